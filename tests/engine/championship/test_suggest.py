"""The head lad works towards the contract, rests the tired, and asks for what no job can do."""

import pytest
from attrs import evolve

from horsegame import Assign, EndWeek, Job
from horsegame.engine.model.notices import Intent
from horsegame.engine.model.state import Meet
from horsegame.engine.week import DebtCounted
from tests.support.year import (
    DIVE,
    HORSEBALL,
    POLO,
    YEAR,
    a_flier,
    a_learner,
    a_plodder,
    a_year,
    changed,
)

NO_RACES = changed(customs={"suggest_races": False})
CARD = [POLO, DIVE, HORSEBALL]


def good_at(sport, id="dobbin", **changes):
    """A horse that is a certainty at one sport, and fair at the others."""
    return a_learner(
        id, **{YEAR.sports[sport].attribute: 19, "spirit": 30, "max_spirit": 30} | changes
    )


def errands(stable):
    return [notice for notice in stable.view.notices if notice.errand]


def said(stable):
    return " ".join(notice.detail for notice in errands(stable))


@pytest.mark.parametrize("demand", ["big-meets", "cards"])
def test_a_harder_meet_is_entered_only_if_the_contract_counts_it(demand):
    other = next(
        key
        for key, sport in YEAR.sports.items()
        if sport.attribute != YEAR.sports["polo"].attribute
    )
    stable = a_year(good_at(other), meets=[POLO, Meet(other, "village")], rules=NO_RACES)
    assert stable.view.suggested_jobs() == {"dobbin": Job("compete", other)}
    suggestion = stable.signed(demand, 3).view.week.suggestion({})
    assert suggestion == ({"dobbin": Job("compete", "polo")}, {"dobbin": "for the contract"})


def test_the_familys_meet_is_entered_for_a_contract_to_beat_them():
    meets = [evolve(DIVE, contested=True), POLO, HORSEBALL]
    stable = a_year(good_at("horseball"), meets=meets, rules=NO_RACES).signed("denials", 2)
    assert stable.view.suggested_jobs() == {"dobbin": Job("compete", DIVE.sport)}


def test_a_contract_for_races_sends_a_horse_racing():
    stable = a_year(good_at("polo", rest="10 moxie"), meets=CARD)
    assert stable.view.suggested_jobs()["dobbin"].kind == "compete"
    suggestion = stable.signed("races", 2).view.week.suggestion({})
    assert suggestion.jobs["dobbin"].kind == "race"
    assert suggestion.reasons["dobbin"] == "for the contract"


@pytest.mark.parametrize("demand", ["cups", "cup-places"])
def test_the_best_racer_is_entered_for_the_cup(demand):
    stable = a_year(a_plodder(), a_flier(), week=YEAR.year.cup_turn(1)).signed(demand, 1)
    assert stable.view.suggested_jobs()["flier"] == Job("race", "cup")


def test_lessons_are_spread_over_the_weeks_and_given_to_the_most_tired():
    horses = good_at("polo", "fresh"), good_at("polo", "worn", spirit=2)
    stable = a_year(*horses, week=2, meets=CARD).signed("lessons", 3, due=6)
    jobs = stable.view.suggested_jobs()
    assert [key for key, job in jobs.items() if job.kind == "train"] == ["worn"]
    assert stable.view.why_not(Assign(jobs)) is None


def test_no_fee_is_paid_from_coins_that_are_due():
    def races(owed):
        stable = a_year(a_flier(), week=5, meets=[], balance=500).signed("instalment", owed, due=5)
        return stable.view.suggested_jobs()

    assert races(owed=100)
    assert not races(owed=500)


def test_a_tired_horse_rests_until_the_contract_is_due():
    def suggestion(due):
        stable = a_year(a_learner(spirit=1), week=5, meets=CARD, rules=NO_RACES)
        return stable.signed("meets", 1, due=due).view.week.suggestion({})

    assert suggestion(due=6) == ({}, {"dobbin": "to recover"})
    assert suggestion(due=5).jobs["dobbin"].kind == "compete"


def test_a_tired_horse_works_in_the_week_that_the_bank_would_foreclose():
    stable = a_year(a_learner(spirit=4), week=8, meets=CARD, balance=-20, rules=NO_RACES)
    assert not stable.view.suggested_jobs()
    assert stable.after(DebtCounted(YEAR.debt.forecloses_after - 1)).view.suggested_jobs()


@pytest.mark.parametrize(
    ("demand", "target", "more", "words"),
    [
        ("foals", 1, {}, "Breed a foal by week 6"),
        ("foals", 1, {"balance": 0}, "needs a foal by week 6. Save"),
        ("homebred-wins", 2, {}, "Breed a foal this week"),
        ("rooms", 2, {}, "Hire hands in the Yard and send them to a ruin by week 6"),
        ("lairs", 1, {"hands": 1}, "Send the hands to a ruin by week 6"),
        ("instalment", 600, {}, "Keep 600c back"),
        ("instalment", 1200, {}, "needs 200c more by week 6"),
        ("cards", 9, {}, "needs more cards"),
        ("meets", 9, {}, "needs another horse"),
    ],
)
def test_what_is_not_a_job_is_asked_for_at_once(demand, target, more, words):
    assert words in said(a_year(week=2, **more).signed(demand, target, due=6))


def test_a_full_yard_is_told_to_make_room_for_the_foal():
    stable = a_year(rules=changed(yard={"most_stalls": 1})).signed("foals", 1)
    assert "Sell a horse" in said(stable)


def test_a_horse_with_a_hope_is_entered_for_the_cup():
    stable = a_year(a_flier(), week=5).when(EndWeek()).unasked()
    suggestion = stable.view.week.suggestion({})
    assert suggestion.jobs == {"flier": Job("race", "cup")}
    assert suggestion.reasons["flier"] == "to try the family's champion"


def test_nothing_is_asked_of_a_stable_that_is_on_course():
    assert not errands(a_year(good_at("polo"), meets=CARD).signed("meets", 1))


def test_the_last_week_for_a_foal_is_not_run_without_a_question():
    (early,) = errands(a_year(week=5).signed("foals", 1, due=6))
    (last,) = errands(a_year(week=6).signed("foals", 1, due=6))
    assert early.warning is None
    assert "Breed a foal this week" in last.warning(Intent({})).text


def test_the_match_asks_for_horses_and_hands_in_time():
    week = YEAR.start.turns - 4
    assert "Buy another" in said(a_year(week=week))
    assert "Hire hands" in said(a_year(week=week, family="grimsdyke"))
    pair = a_learner("one"), a_learner("two")
    assert "against 4" in said(a_year(*pair, week=week, family="grimsdyke", hands=1))
    assert not errands(a_year(*pair, week=week, family="grimsdyke", hands=4))
