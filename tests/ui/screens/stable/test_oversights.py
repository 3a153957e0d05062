"""What Run week asks about first, and what the screens say of a debt."""

import pytest

from horsegame.engine.model.championship import Contract
from horsegame.engine.model.horse import Job
from horsegame.engine.model.notices import Intent
from horsegame.engine.model.race import FINAL
from horsegame.ui.screens.stable.oversights import in_one_dialog, oversights
from horsegame.ui.widgets.prospects import debt_part
from horsegame.ui.widgets.status import aims
from tests.support.championship import ROUND, a_dash, a_stable

GRACE = ROUND.debt.forecloses_after
LAST_CHANCE = {"balance": -40, "turns_in_debt": GRACE - 1}
BANK, NOBODY = "The bank forecloses this week", "Nobody is entered for the final"


POLO = {"dobbin": Job("compete", "polo")}


def asked_about(view, plan=None):
    return oversights(view, Intent(plan or {}), jobless=(), risks={})


def titles(view, plan=None):
    return [each.title for each in asked_about(view, plan)]


def test_foreclosure_does_not_hide_an_empty_final():
    view = a_stable(turn=24, fixtures=(a_dash(id=FINAL),), **LAST_CHANCE).view
    assert titles(view) == [NOBODY, BANK]
    assert titles(view, {"dobbin": Job("race", FINAL)}) == [BANK]
    title, text = in_one_dialog(asked_about(view))
    assert title == NOBODY
    assert all(words in text.plain for words in ("take the yard", BANK, "You owe 40c"))


def test_foreclosure_does_not_hide_a_fatal_contract():
    contract = Contract("governess", "lessons", 1, due=23)
    view = a_stable(turn=23, run={"contract": contract}, **LAST_CHANCE).view
    assert titles(view) == ["The contract is due this week", BANK]


@pytest.mark.parametrize(
    ("ended_in_debt", "page", "header"),
    [
        (0, f"week {5 + GRACE - 1}", f"by week {5 + GRACE - 1}"),
        (GRACE - 1, "this week", "this week"),
    ],
)
def test_a_debt_says_when_it_ends_the_run(ended_in_debt, page, header):
    view = a_stable(turn=5, balance=-1200, turns_in_debt=ended_in_debt).view
    assert f"You owe 1,200c. Be out of debt by the end of {page}," in debt_part(view, 78).plain
    assert f"Get out of debt {header}," in aims(view, 78).plain


@pytest.mark.parametrize(
    ("turn", "target", "asked"), [(20, 9, False), (21, 2, True), (22, 1, False), (23, 9, False)]
)
def test_a_fatal_contract_that_the_plan_is_too_slow_for_is_asked_about(turn, target, asked):
    """A plain horse wins half its village meets. The last week has a question of its own."""
    view = a_stable(turn=turn, run={"contract": Contract("oats", "meets", target, due=23)}).view
    found = [each for each in asked_about(view, POLO) if each.title == "The contract is slipping"]
    assert ["2 more in 3 weeks" in each.text for each in found] == [True] * asked


def test_a_stable_that_is_back_in_credit_hears_nothing_from_the_bank():
    view = a_stable(balance=0, turns_in_debt=GRACE - 1).view
    assert view.money.weeks_to_foreclosure is None
    assert not debt_part(view, 78) and BANK not in titles(view)
