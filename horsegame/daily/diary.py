"""Which day's race is the player's to ride, and the streaks that their first tries make."""

from collections.abc import Collection, Mapping
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from horsegame.saves_folder import FirstTry

A_DAY = timedelta(days=1)
Tries = Mapping[date, FirstTry]


class Streak(NamedTuple):
    now: int
    best: int
    total: int


def today() -> date:
    """Return the date by UTC, which the whole world shares."""
    return datetime.now(UTC).date()


def day_to_ride(tries: Tries) -> date:
    """Return today, or yesterday if its first try was left half way and today's is not begun."""
    day = today()
    left = tries.get(day - A_DAY)
    if left and not left.finished and day not in tries:
        return day - A_DAY
    return day


def days_running(tries: Tries, last: date) -> int:
    """Count the days in a row, up to this one, whose first tries were ridden to the line."""
    return _run_to(last, {day for day, each in tries.items() if each.finished})


def streak_of_rides(tries: Tries) -> Streak:
    return _streak({day for day, each in tries.items() if each.finished}, tries)


def streak_of_wins(tries: Tries) -> Streak:
    return _streak({day for day, each in tries.items() if each.won}, tries)


def _streak(days: Collection[date], tries: Tries) -> Streak:
    """Sum up the days that count. One whose race can still be finished breaks nothing."""
    last = day_to_ride(tries)
    if last not in tries or not tries[last].finished:
        last -= A_DAY
    best = max((_run_to(day, days) for day in days if day + A_DAY not in days), default=0)
    return Streak(_run_to(last, days), best, len(days))


def _run_to(last: date, days: Collection[date]) -> int:
    length = 0
    while last - length * A_DAY in days:
        length += 1
    return length
