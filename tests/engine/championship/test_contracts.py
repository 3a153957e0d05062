"""Contracts: when they are offered, what they ask, and what a miss costs."""

import pytest
from attrs import evolve

from horsegame import Assign, Breed, CarryOn, Decide, EndWeek, GoHome, Job, Refusal, Sell
from horsegame.engine.championship.contracts import ContractMissed
from horsegame.engine.championship.mortgage import InterestPaid
from horsegame.engine.model.rules.strides import Stride
from tests.support.year import HORSEBALL, POLO, YEAR, a_flier, a_learner, a_year, at_leg, changed

AT_POLO = Assign({"dobbin": Job("compete", "polo")})
NO_FIRST_BRASS = changed(strap={"first_pick": 0})


def offers_in(stable):
    draft = stable.state.draft
    return draft.contracts if draft and draft.KIND == "contract" else ()


def patrons(rules=YEAR, **targets):
    """The rules with one patron for each of these demands, who asks the same in every season."""
    any_patron = next(iter(YEAR.contracts.patrons.values()))
    few = {
        demand: evolve(
            any_patron, demand=demand.replace("_", "-"), targets=(target,), rewards=(70,)
        )
        for demand, target in targets.items()
    }
    return changed(rules, contracts={"patrons": few, "offers": 4})


def demands_in(stable):
    return {contract.demand for contract in offers_in(stable)}


# The offers.


def test_the_first_offers_come_once_a_meet_and_a_race_have_been_seen():
    stable = a_year(week=1, meets=[HORSEBALL], rules=NO_FIRST_BRASS, asked=True)
    assert not offers_in(stable)
    assert not offers_in(stable.when(Assign({"dobbin": Job("compete", "horseball")}), sport=[1]))
    assert [contract.due for contract in offers_in(stable.races("dobbin"))] == [6, 6, 6]
    assert not offers_in(stable.when(Decide(0)).when(EndWeek()))


def test_they_come_in_week_four_whatever_has_been_seen():
    stable = a_year(week=1, rules=NO_FIRST_BRASS)
    assert [bool(offers_in(stable.when(EndWeek()))) for _ in range(3)] == [False, False, True]


@pytest.mark.parametrize(("week", "due"), [(7, 12), (13, 18)])
def test_summer_and_autumn_open_with_three_different_demands(week, due):
    stable = a_year(week=week, asked=True)
    assert [contract.due for contract in offers_in(stable)] == [due] * 3
    assert len(demands_in(stable)) == 3


def test_winter_has_none():
    assert not offers_in(a_year(week=19, asked=True))


@pytest.mark.parametrize("seed", "abcdefgh")
def test_the_first_offer_is_one_that_any_stable_can_work_at_and_it_is_selected(seed):
    stable = a_year(week=7, seed=seed, asked=True)
    assert offers_in(stable)[0].demand in ("meets", "big-meets", "renown")
    assert stable.view.question.advised == 0


@pytest.mark.parametrize(("gumption", "target"), [(20, 3), (14, 2), (1, 1)])
def test_it_asks_at_most_half_of_what_the_stable_could_expect_and_at_least_one(gumption, target):
    card = [HORSEBALL]
    horse = a_learner(gumption=gumption)
    stable = a_year(horse, week=7, meets=card, next_meets=card, rules=patrons(meets=9), asked=True)
    assert [contract.target for contract in offers_in(stable)] == [target]


@pytest.mark.parametrize(
    ("rules", "left"),
    [
        (changed(), {"cups", "denials", "rooms"}),
        (changed(cups=None), {"denials", "rooms"}),
        (changed(match={"entries": 0}), {"cups", "rooms"}),
        (changed(expeditions=None, lairs=None), {"cups", "denials"}),
        (changed(start={"turns": 12}), {"denials", "rooms"}),
    ],
)
def test_nothing_is_asked_that_could_not_be_done(rules, left):
    rules = patrons(rules, cups=1, denials=1, rooms=1, races=7)
    assert demands_in(a_year(week=7, rules=rules, asked=True)) == left


def test_nothing_is_offered_that_would_fall_due_after_the_run():
    assert not offers_in(a_year(week=7, rules=changed(start={"turns": 11}), asked=True))


# Meeting one.


def test_a_contract_is_rewarded_in_the_week_that_meets_it_with_coins_and_a_brass():
    stable = a_year(week=8, meets=[HORSEBALL]).signed("meets", 1, reward=70)
    stable.when(Assign({"dobbin": Job("compete", "horseball")}), sport=[1])
    assert (stable.paid("patrons"), stable.view.contract) == (70, None)
    assert stable.state.draft.KIND == "brass"


def test_an_instalment_is_taken_only_when_it_is_due():
    def paid(week, balance):
        stable = a_year(week=week, balance=balance, rules=patrons(instalment=1))
        stable.signed("instalment", 400, reward=0).when(EndWeek())
        return stable.paid("patrons"), stable.state.championship.strikes

    assert [paid(11, 0), paid(11, 400), paid(12, 400), paid(12, 399)] == [
        (0, 0),
        (0, 0),
        (-400, 0),
        (0, 1),
    ]


def test_a_card_that_is_won_in_the_last_week_counts_though_it_is_learnt_in_the_next():
    stable = a_year(week=12, meets=[POLO], rules=patrons(cards=1)).signed("cards", 1, reward=70)
    assert stable.when(AT_POLO, sport=[1]).paid("patrons") == 70


# Missing one.


def missed(*horses, **more):
    return a_year(*horses, week=12, meets=[], **more).signed("meets", 1).when(EndWeek())


def test_a_miss_forfeits_the_best_horses_best_move_for_a_dud_and_the_champion_learns_it():
    star = a_learner("star", "12, 9 gumption tuck-in, lemon", rest="8")
    stable = missed(a_learner(cards="hex"), star)
    assert stable["star"].deck == (star.deck[0], Stride(1, "gumption"), *star.deck[2:])
    assert stable["dobbin"].deck[0].move == "hex"
    assert star.deck[1] in stable.match.champion.deck
    assert (stable.state.championship.strikes, stable.state.ending) == (1, None)


def test_a_horse_with_no_move_forfeits_its_best_card_which_under_the_nuns_is_its_lowest():
    assert missed(a_learner(cards="2, 11"))["dobbin"].deck[1].number == 1
    assert missed(a_learner(cards="2, 11"), family="nuns")["dobbin"].deck[0].number == 12


def test_a_stable_with_no_horse_has_nothing_to_forfeit():
    stable = a_year(week=12).signed("meets", 1).when(Sell("dobbin")).when(EndWeek())
    assert (stable.state.turn, stable.state.championship.strikes) == (13, 1)


def test_no_line_calls_a_miss_a_strike():
    stable = a_year(week=12).signed("meets", 1)
    before = stable.state
    (miss,) = stable.when(EndWeek()).happened(ContractMissed)
    assert "strike" not in miss.narrate(before, YEAR).text


@pytest.mark.parametrize(("earlier", "ending"), [(1, None), (2, "struck-out")])
def test_only_the_third_miss_ends_the_run(earlier, ending):
    stable = a_year(week=18).after(ContractMissed(earlier)).signed("meets", 1)
    assert stable.view.contract.fatal == bool(ending)
    assert stable.when(EndWeek()).state.ending == ending
    if ending:
        with pytest.raises(Refusal, match="no carrying on"):
            stable.when(CarryOn())


def test_a_third_miss_does_not_undo_a_match_that_is_won():
    stable = at_leg(2, a_flier()).after(ContractMissed(2)).signed("meets", 1, due=23)
    assert stable.takes_the_leg("flier").state.ending is None
    assert stable.when(EndWeek()).state.ending == "won"


def test_in_free_mode_a_miss_costs_a_card_and_never_the_run():
    stable = missed(timed=False)
    assert (stable.state.championship.strikes, stable["dobbin"].deck[-1].number) == (0, 1)


@pytest.mark.parametrize(
    ("demand", "most"),
    [
        ("races", 2),
        ("denials", 2),
        ("big-meets", 2 * 3),
        ("meets", 2 * 5),
        ("lessons", 2 * 5),
        ("homebred-wins", 5),
    ],
)
def test_a_contract_is_missed_as_soon_as_it_is_out_of_reach_and_no_sooner(demand, most):
    """Two weeks are left, and the yard could hold five. A foal would be grown for only one."""

    def misses(target):
        stable = a_year(week=10, rules=patrons(**{demand: 1})).signed(demand, target)
        return stable.when(EndWeek()).state.championship.strikes

    assert (misses(most), misses(most + 1)) == (0, 1)


def test_a_foal_that_is_already_bred_keeps_both_weeks_open():
    rules = patrons(homebred_wins=1)
    stable = a_year(a_learner(), a_learner("mare"), week=10, rules=rules)
    stable.signed("homebred-wins", 6).when(Breed("dobbin", "mare"))
    assert stable.when(EndWeek()).view.contract


@pytest.mark.parametrize(("every", "open_"), [(2, True), (3, False)])
def test_rooms_are_out_of_reach_once_no_ruin_will_be_heard_of_in_time(every, open_):
    rules = patrons(changed(expeditions={"every": every, "maps": {}}), rooms=1)
    stable = a_year(week=10, hands=1, rules=rules).signed("rooms", 1)
    stable.when(Assign({}, ("hand/0/1",))).when(GoHome())
    assert bool(stable.view.contract) == open_


def test_a_contract_for_the_cup_stays_open_until_the_cup_is_run():
    stable = a_year(a_flier(), week=11, rules=patrons(cups=1)).signed("cups", 1, reward=70)
    assert stable.when(EndWeek()).races("flier", "cup").paid("patrons") == 70


# The mortgage.


@pytest.mark.parametrize(("week", "interest"), [(5, 10), (6, 50), (20, 50)])
def test_interest_is_paid_each_week_by_the_season_and_is_in_the_forecast(week, interest):
    stable = a_year(week=week)
    least, most = stable.view.money.upkeep
    assert [each.amount for each in stable.when(EndWeek()).happened(InterestPaid)] == [-interest]
    assert least <= -stable.paid("upkeep") <= most


def test_free_mode_pays_none():
    assert not a_year(timed=False).when(EndWeek()).happened(InterestPaid)


def test_a_winner_who_carries_on_is_asked_for_more():
    rules = changed(patrons(instalment=400), contracts={"rise": 25})
    stable = at_leg(3, a_flier(), rules=rules).races("flier").when(CarryOn())
    assert [contract.target for contract in offers_in(stable)] == [500]
