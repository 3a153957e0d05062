"""Riding the race of the day as a player does, from what a player can see."""

from contextlib import contextmanager
from datetime import UTC, datetime, time
from unittest.mock import patch

from horsegame.daily.deal import daily_rules, deal_of
from horsegame.daily.riding import Practice
from horsegame.engine.race.cards.riding import lined_up
from horsegame.engine.race.cards.searching import RIDERS


def give_an_order(ride, rider="smart"):
    field = lined_up(ride.race, daily_rules())
    return ride.ride({1: RIDERS[rider](field, field.runners[0])})


def to_the_line(ride, rider="smart"):
    while not ride.race.finished:
        give_an_order(ride, rider)
    return ride.race


def place_of_rider(rider, day):
    return to_the_line(Practice(deal_of(day)), rider).place_of(1)


@contextmanager
def on(day):
    """Make it noon on this day, by UTC."""
    with patch("horsegame.daily.diary.datetime") as clock:
        clock.now = datetime.combine(day, time(12), UTC).astimezone
        yield
