"""A leg at the family's sport: marks, saves, bows, and its exact chance."""

from fractions import Fraction

import pytest
from attrs import evolve

from horsegame import Assign, Decide, Job
from horsegame.engine.championship.family import ChampionLearnt
from horsegame.engine.model.horse import OwnCard
from horsegame.engine.model.match import Contest
from horsegame.engine.model.rules.perks import Perk, Trait
from horsegame.engine.model.rules.strides import Stride
from tests.support.year import a_learner, at_leg, changed, with_family

ENTRY = Assign({"dobbin": Job("contest", "chariot-racing")})
GO_ON, BOW = Decide(0), Decide(1)
TARGET = 6 + 1
"""The rules' six, and one for the champion's two cards of Chariot Racing."""


def contest(cards="", **horse):
    return at_leg(2, a_learner(cards=cards, razzledazzle=14, **horse)).when(ENTRY)


def rolling(stable, *rolls):
    for roll in rolls:
        stable.when(GO_ON, contest=[roll])
    return stable


def standing(stable):
    now = stable.match.contest
    return now.banked, now.marks, now.rounds_left


def test_it_begins_as_the_week_is_run_needing_the_sports_attribute():
    stable = contest()
    assert (stable.state.turn, stable.state.phase) == (23, "deciding")
    assert stable.match.contest == Contest("dobbin", 14, TARGET, saves=0, rounds_left=3)


def test_the_need_or_under_is_a_mark_and_each_makes_the_next_roll_one_harder():
    assert standing(rolling(contest(), 14, 13, 12)) == (0, 3, 3)
    assert standing(rolling(contest(), 14, 14)) == (0, 0, 2)


def test_a_bow_banks_the_rounds_marks_and_the_next_round_starts_afresh():
    stable = rolling(contest(), 1, 1).when(BOW)
    assert standing(stable) == (2, 0, 2)
    assert standing(rolling(stable, 14)) == (2, 1, 2)
    assert standing(rolling(stable, 20)) == (2, 0, 1)


def test_there_is_no_bow_with_nothing_to_bank_or_in_the_last_round():
    assert contest().view.why_not(BOW)
    assert rolling(contest(), 20, 20, 1).view.why_not(BOW)


def test_each_card_of_that_sport_saves_one_miss_in_the_whole_contest():
    stable = rolling(contest("laurels, whip-crack, lemon"), 1, 20)
    assert (standing(stable), stable.match.contest.saves) == ((0, 1, 3), 1)
    assert standing(rolling(stable.when(BOW), 20, 1, 20)) == (1, 0, 1)


def test_reaching_the_target_wins_at_once_with_the_purse():
    stable = rolling(rolling(contest(), 1, 1, 1).when(BOW), 1, 1, 1, 1)
    assert (stable.match.legs[1].won, stable.match.legs[1].horse) == (True, "dobbin")
    assert (stable.paid("prizes"), stable.state.turn) == (500, 24)


def test_a_miss_in_the_last_round_loses():
    stable = rolling(rolling(contest(), *[1] * 6).when(BOW), 20, 20)
    assert (stable.match.legs[1].won, stable.paid("prizes"), stable.state.turn) == (False, 0, 24)


def test_the_target_rises_with_the_family_and_with_what_its_champion_learns():
    assert at_leg(2, rules=with_family("bronzewind", marks=2)).view.match.target == TARGET + 2
    learnt = (
        ChampionLearnt(key, OwnCard(Stride(9, "razzledazzle", "whip-crack"))) for key in (1, 2)
    )
    assert at_leg(2).after(*learnt).view.match.target == TARGET + 1


def test_it_is_played_on_the_terms_that_were_shown_before_the_week_was_run():
    bored = Trait("Bored", "", (Perk.parse("need -4 if again"),))
    horse = a_learner(razzledazzle=14, last_job=Job("compete", "chariot-racing"))
    stable = at_leg(2, horse, rules=changed(rungs=(bored,)))
    shown = stable.view.match.contest_for("dobbin")
    assert shown.need == 10 and stable.when(ENTRY).match.contest == shown


def test_a_card_that_is_won_that_week_waits_until_the_contest_is_over():
    stable = at_leg(2, a_learner(), a_learner("mare"), timed=False)
    meet = next(meet for meet in stable.state.cards[0] if meet.moves)
    stable.when(Assign({**ENTRY.jobs, "mare": Job("compete", meet.sport)}), sport=[1])
    assert rolling(stable, 20, 20).state.draft.KIND == "contest"
    assert (rolling(stable, 20).state.turn, stable.state.draft.moves) == (24, meet.moves)


def test_the_head_lad_bows_once_a_round_has_done_its_share():
    advice = [rolling(contest(), *[1] * marks).view.question.advised for marks in range(4)]
    assert advice == [0, 0, 0, 1]


def by_brute_force(need, harder, wanted, saves, rounds, marks=0):
    """Try each face of the die, and both choices, straight from the rules."""
    if marks >= wanted:
        return Fraction(1)
    if not rounds:
        return Fraction(0)
    hits = sum(face <= need - harder * marks for face in range(1, 21))
    going_on = Fraction(0)
    if hits:
        going_on += Fraction(hits, 20) * by_brute_force(
            need, harder, wanted, saves, rounds, marks + 1
        )
    if saves:
        after_a_miss = by_brute_force(need, harder, wanted, saves - 1, rounds, marks)
    else:
        after_a_miss = by_brute_force(need, harder, wanted, 0, rounds - 1)
    going_on += Fraction(20 - hits, 20) * after_a_miss
    if marks and rounds > 1:
        return max(going_on, by_brute_force(need, harder, wanted - marks, saves, rounds - 1))
    return going_on


@pytest.mark.parametrize("harder", [1, 4])
@pytest.mark.parametrize("saves", [0, 2])
@pytest.mark.parametrize("need", [-1, 3, 12, 19, 23])
def test_the_chance_that_is_shown_is_exact(need, saves, harder):
    rules = changed(match={"contest": evolve(changed().match.contest, harder=harder)})
    view = at_leg(2, rules=rules).view.match
    for banked, marks, rounds in ((0, 0, 3), (1, 2, 2), (3, 1, 1)):
        now = Contest("dobbin", need, 5, saves, rounds, banked, marks)
        exact = by_brute_force(need, harder, 5 - banked, saves, rounds, marks)
        assert view.chance_in(now) == pytest.approx(float(exact))


def test_the_chance_of_one_round_for_two_marks_is_the_product_of_its_rolls():
    view = at_leg(2).view.match
    assert view.chance_in(Contest("dobbin", 14, 2, 0, 1)) == pytest.approx(14 / 20 * 13 / 20)
