"""Contracts, strikes, the mortgage and the endings of a Championship that was begun with dice."""

from typing import get_args

import pytest
from attrs import evolve

from horsegame import Assign, CarryOn, Decide, EndWeek, Job, Refusal, Ride
from horsegame.engine import game
from horsegame.engine.championship.mortgage import InterestPaid
from horsegame.engine.model.championship import Contract
from horsegame.engine.model.rules.championship import Deed
from tests.support.championship import ROUND, a_dash, a_stable, events_of
from tests.support.stables import a_horse

POLO = Assign({"dobbin": Job("compete", "polo")})
PATRONS = ROUND.contracts.patrons


def under(demand="meets", target=1, due=6, turn=2, run=None, **state):
    contract = Contract("oats", demand, target, due, reward=70)
    return a_stable(turn=turn, run={"contract": contract, **(run or {})}, **state)


@pytest.mark.parametrize(("turn", "season", "due"), [(6, 1, 12), (12, 2, 18), (18, 3, 23)])
def test_a_season_opens_with_three_different_demands_and_winters_is_due_before_the_final(
    turn, season, due
):
    stable = a_stable(turn=turn).when(EndWeek())
    offered = stable.state.championship.draft.contracts
    assert stable.state.phase == "deciding" and len({each.demand for each in offered}) == 3
    for each in offered:
        assert (each.target, each.due) == (PATRONS[each.patron].targets[season], due)
    stable.when(Decide(2))
    assert (stable.state.phase, stable.state.championship.contract) == ("stable", offered[2])


@pytest.mark.parametrize("seed", "abcdef")
def test_only_what_is_done_after_signing_counts(seed):
    stable = a_stable(turn=6, seed=seed, renown=50, run={"deeds": dict.fromkeys(get_args(Deed), 9)})
    contract = stable.when(EndWeek()).when(Decide(0)).view.contract
    assert contract.progress == (stable.state.balance if contract.demand == "instalment" else 0)


def test_a_contract_is_rewarded_in_the_week_that_meets_it_with_coins_and_a_draft():
    stable = under().when(POLO, sport=[3])
    run = stable.state.championship
    assert (stable.paid("patrons"), run.contract, run.deeds["contracts"]) == (70, None, 1)
    assert (stable.state.turn, run.draft.KIND, len(run.draft.cards)) == (3, "brass", 3)


def test_an_instalment_is_taken_only_when_it_is_due():
    assert under("instalment", 400, turn=5).when(EndWeek()).paid("patrons") == 0
    assert under("instalment", 400, turn=6).when(EndWeek()).paid("patrons") == 70 - 400
    short = under("instalment", 400, turn=6, balance=399).when(EndWeek())
    assert (short.paid("patrons"), short.view.championship.strikes) == (0, 1)


def test_the_first_miss_is_a_strike_and_the_second_ends_the_run():
    first = under(turn=6).when(EndWeek())
    assert (first.view.championship.strikes, first.view.over) == (1, False)
    second = under(turn=12, due=12, run={"strikes": 1}).when(EndWeek())
    assert (second.state.ending, second.view.won) == ("struck-out", False)
    with pytest.raises(Refusal, match="no carrying on"):
        second.when(CarryOn())


def test_missing_winters_contract_shuts_a_stable_out_with_no_strike_before():
    assert under(turn=23, due=23).when(EndWeek()).state.ending == "shut-out"


def test_free_mode_has_no_mortgage_and_no_strikes():
    assert not game.start("s", False, ROUND)[1].championship.mortgaged
    stable = under(turn=6, last_turn=None, run={"mortgaged": False}).when(EndWeek())
    assert (stable.view.championship.strikes, events_of(stable, InterestPaid)) == (0, [])


def test_interest_is_paid_each_week_by_the_season_and_is_in_the_forecast():
    for turn, interest in ((5, 10), (6, 50), (20, 50)):
        stable = a_stable(turn=turn)
        least, most = stable.view.money.upkeep
        stable.when(EndWeek())
        assert [each.amount for each in events_of(stable, InterestPaid)] == [-interest]
        assert least <= -stable.paid("upkeep") <= most


def test_the_bronzewinds_are_on_show_as_they_will_be_on_the_day():
    first = ROUND.mortgage.course.rivals[1]
    final = a_stable(turn=1).view.old_final.final
    legs = final.fixture.rivals[1].legs
    assert final.turn == 24
    assert (legs.movement - first.movement, legs.dexterity - first.dexterity) == (6, 2)


def test_the_lake_is_run_in_week_24_and_not_in_week_12():
    for turn, races in ((11, ["village", "cup"]), (23, ["village", "county", "final"])):
        assert [each.id for each in a_stable(turn=turn).when(EndWeek()).state.fixtures] == races


def the_final(roll):
    stable = a_stable(turn=24, fixtures=(a_dash(id="final"),))
    return stable.when(Assign({"dobbin": Job("race", "final")})).when(Ride(), stride=[roll])


def test_winning_the_final_wins_the_run_and_losing_it_or_staying_home_loses():
    won, lost, absent = the_final(12), the_final(1), a_stable(turn=24).when(EndWeek())
    assert [(each.state.ending, each.view.won) for each in (won, lost, absent)] == [
        ("won", True),
        ("beaten", False),
        ("beaten", False),
    ]
    assert "dobbin" in lost.state.horses


def test_a_winner_carries_on_with_no_interest_under_rising_demands_until_it_falls():
    stable = the_final(12).when(CarryOn())
    assert stable.view.won and not events_of(stable, InterestPaid)
    for each in stable.state.championship.draft.contracts:
        assert each.target == PATRONS[each.patron].targets[3] * (100 + ROUND.contracts.rise) // 100
    fallen = under(
        turn=30, due=30, last_turn=None, run={"mortgaged": False, "won": True, "strikes": 1}
    )
    assert (fallen.when(EndWeek()).state.ending, fallen.view.won) == ("struck-out", True)


def test_any_win_scores_above_any_loss():
    famous = a_stable(a_horse(fame=9000), turn=24, balance=10**6, renown=9000).when(EndWeek())
    poor = the_final(12)
    poor.state = evolve(poor.state, balance=-(10**6))
    assert poor.view.score.total > famous.view.score.total


def test_winters_contract_is_on_the_calendar_once_whether_or_not_it_is_signed():
    for stable in (a_stable(turn=15), under(turn=19, due=23)):
        weeks = [each.week for each in stable.view.notices if "or no final" in each.text]
        assert weeks == [23]
