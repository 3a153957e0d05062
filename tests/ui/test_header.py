"""The header's second line: the one thing to aim for, with no date that misleads."""

import pytest

from horsegame import EndWeek
from horsegame.ui.widgets.status import aims
from tests.support.rulesets import STANDARD
from tests.support.stables import a_horse
from tests.support.year import YEAR, a_year, at_leg, changed

PATIENT = changed(debt={"forecloses_after": 3}, fate=None)


def aim_of(stable):
    return aims(stable.view, 78).plain


@pytest.mark.parametrize("rules", [PATIENT, changed(STANDARD, fate=None, raids=None)])
def test_the_bank_forecloses_in_the_week_that_the_header_names(rules):
    stable = a_year(a_horse(), week=8, rules=rules, balance=-500, family="")
    said = []
    while not stable.view.over:
        said.append(aim_of(stable).partition(",")[0])
        stable.unasked().when(EndWeek())
    assert said == ["Get out of debt by week 10"] * 2 + ["Get out of debt this week"]
    assert (stable.view.turn, stable.view.ending) == (10, "foreclosed")


def test_no_foreclosure_is_threatened_for_a_week_in_which_the_bank_waits():
    winter = YEAR.start.turns - YEAR.year.weeks_a_season + 1
    assert "debt" in aim_of(a_year(week=winter - 3, rules=PATIENT, balance=-500))
    assert "debt" not in aim_of(a_year(week=winter - 2, rules=PATIENT, balance=-500))


def test_no_foreclosure_is_threatened_for_after_the_last_week():
    stable = a_year(a_horse(), week=23, rules=STANDARD, balance=-500, family="")
    assert aim_of(stable).startswith("Score ")


def test_a_contract_is_a_sentence():
    assert "Win 3 meets by week 6: 0 so far" in aim_of(a_year().signed("meets", 3, due=6))


@pytest.mark.parametrize(
    ("won", "words"),
    [
        ((True, False), "Win the 3rd leg this week. You have won 1 and lost 1"),
        ((True, True), "The Match is yours. Win the 3rd leg this week for a sweep, and their"),
        ((False, False), "The Match is lost. Win the 3rd leg this week, for a foal in a later run"),
    ],
)
def test_the_last_leg_says_what_hangs_on_it(won, words):
    assert words in aim_of(at_leg(3, won=won))
