"""A first try as a few lines for a chat window. They hold no card, and nothing like markup."""

from datetime import date

from horsegame.daily.diary import Tries, day_to_ride, days_running, streak_of_rides
from horsegame.engine.model.race import BACK
from horsegame.engine.model.words import counted, ordinal

BARS = "▁▂▄▆█"
"""The five zones, from the back."""


def result_of(day: date, tries: Tries, ascii_only: bool = False) -> str:
    """Return the result of a day's first try, which has been ridden to the line."""
    ridden = tries[day]
    zones = " ".join(f"{zone:+}" if zone else "0" for zone in ridden.zones)
    if not ascii_only:
        bars = "".join(BARS[zone - BACK] for zone in ridden.zones)
        zones = f"{bars} {zones}"
    outcome = "Won!" if ridden.won else f"{ordinal(ridden.place)} of {ridden.runners}."
    lines = (
        f"horsegame daily {day}",
        f"{ridden.deck} deck, under {ridden.rule}",
        f"Zones: {zones}",
        f"{outcome} Streak: {counted(days_running(tries, day), 'day')}",
    )
    return "\n".join(lines)


def standing_of(tries: Tries) -> str:
    """Return a few words on whether the day's race has been ridden, with any streak."""
    ridden = tries.get(day_to_ride(tries))
    if not ridden:
        words = "not ridden yet"
    elif not ridden.finished:
        words = "waiting to be finished"
    elif ridden.won:
        words = "done, and won"
    else:
        words = f"done: {ordinal(ridden.place)} of {ridden.runners}"
    if streak := streak_of_rides(tries).now:
        words += f"; streak of {streak}"
    return words
