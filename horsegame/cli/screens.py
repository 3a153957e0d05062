"""The subcommands that open the game's screens. Only they pay for importing Textual."""

from __future__ import annotations

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from horsegame.campaign import Campaign, seed_from
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.refusal import Refusal
from horsegame.store.folder import Folder
from horsegame.ui.terminal import lifetime

if TYPE_CHECKING:
    from argparse import Namespace

    from horsegame.quick_play import Playable, QuickRace


@contextmanager
def _starting() -> Iterator[None]:
    """Starting makes no garbage, so looking for it waits until the app is ready."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _run(args: Namespace, start: Playable | QuickRace | None = None) -> None:
    if not lifetime.has_terminal():
        raise Refusal(
            "no-terminal", "The game needs a terminal. See horsegame --help for the rest."
        )
    folder = Folder(args.saves)
    # A thread writes each frame, and by default would wait 5 ms behind the work that follows it.
    sys.setswitchinterval(0.0002)
    try:
        from horsegame.ui.app import HorseGame

        app = HorseGame(folder, start)
        with lifetime.watching(app.stop):
            app.run()
        if app.failure:
            raise app.failure
    except Exception as error:
        sys.exit(lifetime.apology(error, folder.path))
    if app.return_code:
        sys.exit(app.return_code)


@_starting()
def title(args: Namespace) -> None:
    _run(args)


@_starting()
def play(args: Namespace) -> None:
    """Play a campaign."""
    _run(args, Campaign.open(args.name, saves=args.saves))


@_starting()
def race(args: Namespace) -> None:
    """Ride a quick race, with no campaign."""
    from horsegame.content.courses import course_called
    from horsegame.quick_play import QuickRace

    rules = load_rules(args.rules)
    course = course_called(args.course or "lake-sentimental", rules)
    _run(args, QuickRace(course, rules, seed_from(args.seed)))


@_starting()
def explore(args: Namespace) -> None:
    """Explore a ruin, with no campaign."""
    from horsegame.quick_play import Outing, dungeon_called

    rules = load_rules(args.rules)
    _run(
        args, Outing(dungeon_called(args.map or "ruined-fort", rules), rules, seed_from(args.seed))
    )
