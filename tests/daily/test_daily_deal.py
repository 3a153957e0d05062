"""The day's race is the same for everybody, and is one that riding decides."""

import os
import subprocess
import sys
from datetime import date, timedelta
from hashlib import sha256
from itertools import pairwise

import pytest

from horsegame.daily.deal import daily_rules, deal_of, deck_and_family
from tests.support.dailies import place_of_rider

DAYS = date(2027, 1, 1), date(2027, 6, 15), date(2028, 2, 29), date(2040, 12, 31)


@pytest.mark.parametrize("day", DAYS, ids=str)
def test_searching_wins_and_smart_loses_under_a_familys_rule(day):
    assert place_of_rider("searching", day) == 1
    assert place_of_rider("smart", day) > 1
    rules = [family.rule for family in daily_rules().families.values()]
    assert deal_of(day).start.fixture.rule in rules


def test_the_deck_and_the_rule_change_daily_and_every_pairing_comes_round():
    days = [DAYS[0] + timedelta(n) for n in range(72)]
    terms = [tuple(each.name for each in deck_and_family(day)) for day in days]
    assert len(set(terms)) == 8 * 6
    for (deck, family), (next_deck, next_family) in pairwise(terms):
        assert deck != next_deck
        assert family != next_family


def test_another_process_in_another_zone_with_other_saves_has_the_same_race(tmp_path):
    script = (
        "import datetime, hashlib; from horsegame.daily.deal import deal_of; "
        f"print(hashlib.sha256(ascii(deal_of({DAYS[0]!r})).encode()).hexdigest())"
    )
    elsewhere = {"PYTHONHASHSEED": "7", "TZ": "XXX-14", "HORSEGAME_SAVES": str(tmp_path)}
    theirs = subprocess.check_output([sys.executable, "-c", script], env=os.environ | elsewhere)
    assert theirs.decode().strip() == sha256(ascii(deal_of(DAYS[0])).encode()).hexdigest()
