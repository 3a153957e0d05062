"""The subcommands that open the game's screens."""

import sys
from argparse import Namespace

from horsegame.campaign import Campaign, seed_from
from horsegame.content.courses import course_called
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.refusal import Refusal
from horsegame.quick_play import Outing, Playable, QuickRace, dungeon_called
from horsegame.saves_folder import SavesFolder
from horsegame.ui.terminal import shutdown
from horsegame.ui.terminal.capabilities import has_terminal, in_browser


def _run(args: Namespace, start: Playable | QuickRace | None = None) -> None:
    if not (has_terminal() or in_browser()):
        raise Refusal(
            "no-terminal", "The game needs a terminal. See horsegame --help for the rest."
        )
    folder = SavesFolder(args.saves)
    try:
        # An import can swallow a KeyboardInterrupt, or turn it into another error.
        with shutdown.on_ctrl_c(shutdown.exit_interrupted):
            from horsegame.ui.app import HorseGame  # Here, so that only playing imports Textual.

            app = HorseGame(folder, start)
            with shutdown.watch(app.stop):
                app.run()
        if app.failure:
            raise app.failure
    except Exception as error:
        sys.exit(shutdown.crash_report(error, folder.path))
    if app.return_code:
        sys.exit(app.return_code)


def title(args: Namespace) -> None:
    _run(args)


def play(args: Namespace) -> None:
    """Play a campaign."""
    _run(args, Campaign.open(args.name, saves=args.saves))


def race(args: Namespace) -> None:
    """Ride a quick race, with no campaign."""

    rules = load_rules(args.rules)
    course = course_called(args.course, rules)
    _run(args, QuickRace(course, rules, seed_from(args.seed)))


def explore(args: Namespace) -> None:
    """Explore a ruin, with no campaign."""

    rules = load_rules(args.rules)
    dungeon = dungeon_called(args.map, rules)
    _run(args, Outing(dungeon, rules, seed_from(args.seed)))
