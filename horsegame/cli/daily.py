"""The subcommand for the race of the day."""

from argparse import Namespace

from horsegame.cli.output import report
from horsegame.cli.playing import run_screens
from horsegame.daily.deal import deck_and_family
from horsegame.daily.diary import Tries, day_to_ride, streak_of_rides, today
from horsegame.daily.result import result_of
from horsegame.engine.model.refusal import Refusal
from horsegame.saves_folder import SavesFolder
from horsegame.ui.terminal.capabilities import detect_capabilities, has_terminal


def daily(args: Namespace) -> None:
    """Ride the race of the day, or print how your first try went."""
    folder = SavesFolder(args.saves)
    if args.json or not has_terminal() or _is_done(folder):
        _report(args, folder.progress().dailies)
        return
    run_screens(args, day_to_ride(_tries_in(folder)))
    if _is_done(folder):  # So that the result is left in the terminal, to be selected.
        _report(args, folder.progress().dailies)


def _tries_in(folder: SavesFolder) -> Tries:
    """Return the first tries, or none if the cabinet cannot be read, which the screen will say."""
    try:
        return folder.progress().dailies
    except Refusal:
        return {}


def _is_done(folder: SavesFolder) -> bool:
    """Whether today's first try is over."""
    ridden = _tries_in(folder).get(today())
    return bool(ridden and ridden.finished)


def _report(args: Namespace, tries: Tries) -> None:
    day = day_to_ride(tries)
    ridden = tries.get(day)
    deck, family = deck_and_family(day)
    streak = streak_of_rides(tries)
    data: dict[str, object] = {
        "date": day.isoformat(),
        "deck": ridden.deck if ridden else deck.name,
        "rule": ridden.rule if ridden else family.rule.name,
        "state": "riding" if ridden else "open",
        "zones": ridden.zones if ridden else (),
        "place": None,
        "won": None,
        "streak": streak.now,
        "best_streak": streak.best,
        "result": None,
    }
    if ridden and ridden.finished:
        text = result_of(day, tries, args.ascii or not detect_capabilities(None).unicode)
        data |= {"state": "done", "place": ridden.place, "won": ridden.won, "result": text}
    else:
        so_far = "Your first try is waiting to be finished" if ridden else "Not ridden yet"
        text = (
            f"The race of the day, {day}: {data['deck']} deck, under {data['rule']}.\n"
            f"{so_far}. Run horsegame daily in a terminal to ride it."
        )
    report(args, data, text)
