"""Duels with the Bronzewinds in the last weeks, and the wager on the final."""

import pytest
from attrs import evolve

from horsegame import Assign, CarryOn, Decide, EndWeek, Job, Ride
from horsegame.engine.model.championship import Duel, RunIn
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.rules.championship import RunInTerms, Wager
from tests.support.championship import ROUND, a_stable
from tests.support.stables import a_horse

MORGAN, MANZEL = (rival.name for rival in ROUND.mortgage.course.rivals)
ON_THE_DAY = [26, 25]
"""Speed 20 and 19, with the round rules' gains of 1, 2 and 3."""
WAGERS = Wager("Level", "", 0, 0), Wager("Rash", "", 2, 300)
TERMS = RunInTerms(weeks_before=(4, 1), duels=2, harder=3, stake=1, wagers=WAGERS)
RULES = evolve(ROUND, contracts=None, mortgage=evolve(ROUND.mortgage, run_in=TERMS))
POLO = Assign({"dobbin": Job("compete", "polo")})


def at_polo(turn=23, horse=None, **run_in):
    """Morgan is at the polo, where a plain horse needs 10 less 3."""
    run = {"run_in": RunIn((Duel(turn, "polo", MORGAN, 3, 1),), **run_in)}
    return a_stable(horse or a_horse(), rules=RULES, turn=turn, run=run)


def speeds(stable):
    return [rival.legs.movement for rival in stable.view.final.fixture.rivals]


def in_week(turn, horse=None, **how):
    stable = a_stable(horse or a_horse(), **{"rules": RULES, "turn": 15, "balance": 9000} | how)
    while stable.state.turn < turn:
        stable.when(Decide(0) if stable.view.question else EndWeek())
    return stable


@pytest.mark.parametrize(("roll", "swing"), [(7, -1), (8, 1)])
def test_a_duel_is_harder_to_win_and_moves_that_rivals_speed(roll, swing):
    stable = at_polo().when(POLO, sport=[roll, 10])
    assert speeds(stable) == [ON_THE_DAY[0] + swing, ON_THE_DAY[1]]
    assert stable.view.final.fixture in stable.state.fixtures


def test_a_rival_that_is_not_opposed_wins_even_from_last_weeks_winner():
    winner = a_horse(streak=3, last_job=Job("compete", "polo"))
    assert speeds(at_polo(horse=winner).when(EndWeek()))[0] == ON_THE_DAY[0] + 1


def test_winning_another_meet_does_not_win_the_duel():
    dive = Assign({"dobbin": Job("compete", "high-dive-and-swimming")})
    assert speeds(at_polo().when(dive, sport=[1]))[0] == ON_THE_DAY[0] + 1


def test_duels_add_up_and_show_before_the_day():
    stable = at_polo(20, swings={MORGAN: -2, MANZEL: 1}).when(POLO, sport=[1])
    assert speeds(stable) == [ON_THE_DAY[0] - 3, ON_THE_DAY[1] + 1]


def test_next_weeks_duel_changes_nothing_this_week():
    run = {"run_in": RunIn((Duel(20, "polo", MORGAN, 3, 1),))}
    stable = a_stable(rules=RULES, turn=19, run=run)
    assert stable.view.meet_prospects["dobbin", "polo"][0].need == 10
    assert speeds(stable.when(POLO, sport=[1])) == ON_THE_DAY


def test_duels_are_called_once_as_their_card_is_posted():
    ahead = RULES.card.weeks_ahead
    assert not in_week(20 - ahead - 1).view.run_in.duels
    view = in_week(20).view
    assert [(duel.turn, duel.rival) for duel in view.run_in.duels] == [
        (week, rival) for week in (20, 23) for rival in (MORGAN, MANZEL)
    ]
    assert len(view.duels) == 2 and {*view.duels} <= {meet.sport for meet in view.meets}


def test_a_wager_is_offered_once_as_the_duels_begin():
    assert [week for week in range(16, 25) if in_week(week).view.question] == [20]
    assert len(in_week(20).view.question.options) == len(WAGERS)


@pytest.mark.parametrize(("choice", "start", "points"), [(0, 0, 0), (1, 2, 300)])
def test_a_wager_speeds_both_rivals_and_pays_only_a_winner(choice, start, points):
    stable = in_week(20, a_horse(legs=Legs(60, 10, 20, 99), revealed=True))
    before = stable.view.score.total
    assert speeds(stable.when(Decide(choice))) == [each + start for each in ON_THE_DAY]
    assert stable.view.score.total == before
    while stable.state.turn < 24:
        stable.when(EndWeek())
    stable.when(Assign({"dobbin": Job("race", "final")}))
    while not stable.view.over:
        stable.when(Ride())
    assert stable.view.score.victory == RULES.deeds.victory + points
    assert speeds(stable.when(CarryOn())) == ON_THE_DAY


@pytest.mark.parametrize(
    "how",
    [
        {"rules": evolve(RULES, mortgage=evolve(RULES.mortgage, run_in=None))},
        {"last_turn": None, "run": {"mortgaged": False}},
    ],
    ids=["switched off", "free mode"],
)
def test_there_is_no_run_in(how):
    assert not in_week(20, **how).view.question
    assert speeds(in_week(24, **how)) == ON_THE_DAY
