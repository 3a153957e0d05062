"""What the header, the drafts and the calendar say of winter's contract and the final."""

import pytest
from horsegame.ui.widgets.form import form_change

from horsegame import EndWeek
from horsegame.engine.championship.contract_offers import ContractDraft
from horsegame.engine.championship.contracts import ContractMissed
from horsegame.engine.championship.strap import BrassDraft, BrassHung
from horsegame.engine.model.championship import Contract
from horsegame.engine.model.drafts import Owed
from horsegame.ui.widgets.diary import coming_up
from horsegame.ui.widgets.prospects import contract_part, final_part, strap_part
from horsegame.ui.widgets.race_chances import RaceChances
from horsegame.ui.widgets.status import aims
from tests.support.championship import ROUND, a_stable, with_brass
from tests.support.stables import a_horse

SPRING, WINTER = (Contract("governess", "lessons", 1, due=due) for due in (6, 23))


def header(stable):
    return aims(stable.view, 78, RaceChances()).plain


def test_winters_contract_is_told_of_from_week_1():
    view = a_stable(turn=1, run={"draft": ContractDraft(contracts=(SPRING,))}).view
    assert "In winter one miss ends it" in view.question.text
    assert "Winter's contract, weeks 19-23, is your way" in contract_part(view, 78).plain
    assert "Week 23  Winter's contract, or no final" in [row.plain for row in coming_up(view, 1)]


@pytest.mark.parametrize(
    ("run", "says"),
    [
        ({"draft": ContractDraft(contracts=(WINTER,))}, "Needed for final"),
        ({"draft": BrassDraft(("owl", "bat")), "owed": (Owed("contract"),)}, "Needed for final"),
        ({"contract": WINTER}, "Needed for final"),
        ({}, "Through to the final"),
    ],
)
def test_winter_has_no_talk_of_strikes(run, says):
    stable = a_stable(turn=19, run=run)
    assert says in header(stable)
    assert "strike" not in (header(stable) + contract_part(stable.view, 78).plain).lower()


@pytest.mark.parametrize(("contract", "a_strike"), [(SPRING, True), (WINTER, False)])
def test_missing_winters_contract_is_not_called_a_strike(contract, a_strike):
    state = a_stable(turn=contract.due, run={"contract": contract}).state
    assert ("strike 1" in ContractMissed(1).narrate(state, ROUND).text) == a_strike


def test_the_header_counts_a_brass_and_not_tiredness_in_the_form_for_the_final():
    horse = a_horse(revealed=True, exhaustion=2, spirit=1)
    stable = a_stable(horse, brass={"perks": "movement +3"})
    # A point for its rider, and three surges of 4 (for 2, 3 and 4 spirit) over ten rounds.
    assert stable.view.old_final.form_guide.best[:5] == ("dobbin", 21, 1, 1, 2)
    assert "form 23, par" in header(stable)


def test_the_chance_in_the_final_outlasts_the_rest_of_a_crowded_header(monkeypatch):
    monkeypatch.setattr(RaceChances, "with_surges", lambda *_: 0.44)
    stable = a_stable(a_horse(revealed=True), turn=18).when(EndWeek())
    assert "Cup in 2 weeks" in header(stable)
    assert "44% to win" in header(stable) and " par " not in header(stable)


@pytest.mark.parametrize(("turn", "par"), [(1, 19), (12, 23), (24, 27)])
def test_par_runs_straight_from_a_plain_horse_to_the_bronzewinds(turn, par):
    # Manzel ends on speed 25 and sprint 1-6, with stamina 12 and a good rider: 26.9.
    guide = a_stable(turn=turn).view.old_final.form_guide
    assert (guide.theirs, guide.par, guide.best) == (27, par, None)


@pytest.mark.parametrize(
    ("perks", "says"), [("movement +2", "Form +2 today."), ("need +2", "Adds no form")]
)
def test_an_offer_says_what_it_would_add_to_form(perks, says):
    stable = a_stable(a_horse(revealed=True), rules=with_brass(perks=perks))
    assert says in form_change(stable.view, BrassHung("odd")).plain


@pytest.mark.parametrize(("balance", "offered"), [(1200, True), (1199, False)])
def test_a_stable_is_told_what_form_its_money_would_buy(balance, offered):
    stable = a_stable(a_horse(revealed=True), balance=balance, run={"plans": ("forge", "hayloft")})
    assert ("Yard: Forge +1 for 1,200c." in final_part(stable.view, 78).plain) == offered


@pytest.mark.parametrize(("turn", "says"), [(20, "a faster mount"), (21, "too late for a new")])
def test_advice_on_catching_up_suits_the_weeks_that_are_left(turn, says):
    assert says in final_part(a_stable(a_horse(revealed=True), turn=turn).view, 78).plain


def test_a_brass_that_counts_says_how_far_the_count_has_got():
    stable = a_stable(run={"brasses": ("green-man", "bandstand"), "deeds": {"lairs": 1}}, renown=7)
    words = strap_part(stable.view, 78).plain
    assert "So far: 1 lair." in words and "So far: 7 renown." in words
