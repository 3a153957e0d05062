"""A second contract, for a stable that has met the season's with weeks in hand."""

import pytest
from attrs import evolve

from horsegame import Assign, Decide, EndWeek, Job
from horsegame.engine.model.championship import Contract, Owed
from horsegame.engine.model.rules.championship import Patron
from tests.support.championship import ROUND, a_stable

POLO = Assign({"dobbin": Job("compete", "polo")})
NO_BRASS = Decide(3)


def asking(**targets):
    patrons = {key: Patron(key, "", key, (target,), (50,)) for key, target in targets.items()}
    return evolve(ROUND, contracts=evolve(ROUND.contracts, patrons=patrons))


RULES = asking(meets=20, cups=1, instalment=1000)


def met_in(turn, due, rules=RULES, encore=False, strikes=0, **run):
    run |= {"contract": Contract("meets", "meets", 1, due, encore=encore), "strikes": strikes}
    return a_stable(turn=turn, rules=rules, run=run).when(POLO, sport=[3]).when(NO_BRASS)


def under_an_encore(turn, due):
    contract = Contract("meets", "meets", 1, due, encore=True)
    return a_stable(turn=turn, rules=RULES, run={"contract": contract})


@pytest.mark.parametrize(
    ("turn", "due", "meets", "coins"),
    [(10, 12, 8, 400), (9, 12, 12, 600), (7, 12, 20, 1000), (21, 23, 10, 480)],
)
def test_it_asks_a_fifth_more_than_the_season_would_in_the_weeks_left(turn, due, meets, coins):
    offered = met_in(turn, due).view.question.draft.contracts
    targets = {each.demand: each.target for each in offered}
    assert targets == {"meets": meets, "cups": 1, "instalment": coins}
    assert {(each.due, each.reward, each.encore) for each in offered} == {(due, 0, True)}


def test_it_may_be_signed_or_declined():
    signed, declined = met_in(10, 12).when(Decide(0)), met_in(10, 12).when(Decide(3))
    assert (signed.view.contract.encore, signed.view.contract.fatal) == (True, False)
    assert (declined.view.contract, declined.state.phase) == (None, "stable")
    assert len(met_in(10, 12).view.question.options) == 4


@pytest.mark.parametrize(
    "how",
    [
        {"turn": 11, "due": 12},
        {"turn": 2, "due": 6},
        {"turn": 9, "due": 12, "encore": True},
        {"turn": 9, "due": 12, "strikes": 1},
        {
            "turn": 9,
            "due": 12,
            "rules": evolve(RULES, contracts=evolve(RULES.contracts, encores=None)),
        },
    ],
    ids=["one week left", "spring", "after an encore", "on a last chance", "switched off"],
)
def test_there_is_none(how):
    assert met_in(**how).state.phase == "stable"


def test_meeting_one_earns_a_pick_of_brasses_and_no_coins():
    stable = under_an_encore(11, 12).when(POLO, sport=[3])
    assert (stable.view.question.draft.kind, stable.paid("patrons")) == ("brass", 0)


def test_missing_one_is_a_strike_but_does_not_bar_the_way_into_the_final():
    stable = under_an_encore(23, 23)
    assert not stable.view.contract.opens_the_final
    stable.when(EndWeek())
    assert (stable.view.strikes, stable.state.turn, stable.view.over) == (1, 24, False)


@pytest.mark.parametrize(("explored", "demands"), [(8, {"lairs", "meets"}), (9, {"meets"})])
def test_nobody_asks_for_a_ruin_that_will_not_be_found_in_time(explored, demands):
    rules = evolve(asking(lairs=1, meets=6), expeditions=evolve(ROUND.expeditions, every=4))
    run = {"owed": (Owed("contract", encore=True),)}
    stable = a_stable(turn=10, rules=rules, run=run, explored={"new": explored}).when(EndWeek())
    assert {each.demand for each in stable.view.question.draft.contracts} == demands
