"""Running the game's screens, from the title or from what a subcommand has set up."""

from __future__ import annotations

import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from horsegame.engine.model.refusal import Refusal
from horsegame.listing import Listing
from horsegame.ui.terminal import shutdown
from horsegame.ui.terminal.capabilities import correct_environment, has_terminal, in_browser

if TYPE_CHECKING:
    from horsegame.ui.navigation.navigator import Start


def run_screens(args: Namespace, start: Start | None = None) -> None:
    """Run the game's screens until they are quit. With no `start`, they open at the title."""
    if not (has_terminal() or in_browser()):
        raise Refusal(
            "no-terminal", "The game needs a terminal. See horsegame --help for the rest."
        )
    saves = Listing(args.saves)
    correct_environment()
    try:
        # An import can swallow a KeyboardInterrupt, or turn it into another error.
        with shutdown.on_ctrl_c(shutdown.exit_interrupted):
            from horsegame.ui.app import HorseGame  # Here, so that only playing needs Textual.

            app = HorseGame(saves, start)
            with shutdown.watch(app.stop):
                app.run()
        if app.failure:
            raise app.failure
    except Exception as error:
        sys.exit(shutdown.crash_report(error, saves.path))
    if app.return_code:
        sys.exit(app.return_code)


def title(args: Namespace) -> None:
    run_screens(args)
