import pytest
from attrs import evolve

from horsegame.engine.skirmish.melee import Melee
from tests.support.dice import Scripted
from tests.support.skirmishes import (
    BREAKS,
    COMBAT,
    DIES,
    HIT,
    HOLDS,
    LIVES,
    MISS,
    a_fight,
    draw,
    fought,
    side,
)

FELLS = HIT, draw("A♠")
"""A sword's blow that puts out anyone on their last point of Strength."""


def failing(text):
    return side(text, wounds=2)


def test_a_villager_as_printed():
    (villager,) = side("villager")
    assert (villager.strength, villager.skill, villager.morale) == (3, 2, 14)


@pytest.mark.parametrize(
    ("changes", "needs"),
    [
        ({}, [8, 8]),
        ({"skill": 5}, [11, 5]),
        ({"wounds": 1}, [7, 9]),
        ({"tally": 3}, [8, 8]),
        ({"strength": 30}, [18, 2]),
    ],
)
def test_to_hit_is_8_and_the_difference_kept_within_2_and_18(changes, needs):
    fight = fought(a_fight(side("villager", **changes), "villager"), MISS, MISS)
    assert [blow.need for blow in fight.bouts[0].blows] == needs


def test_rolling_the_number_exactly_hits():
    blows = fought(a_fight("villager", "villager"), 8, draw("3♦"), 9).bouts[0].blows
    assert [bool(blow.hit) for blow in blows] == [True, False]


def test_targets_are_random_among_those_still_standing():
    theirs = side("villager") + side("villager", wounds=3) + side("villager")
    blows = fought(a_fight("villager", theirs), 2, MISS, MISS, MISS).bouts[0].blows
    assert [(blow.who, blow.target) for blow in blows] == [(0, 3), (1, 0), (3, 0)]


def test_a_fighter_put_out_strikes_back_in_the_same_round_at_full_strength():
    fight = fought(a_fight("villager:sword", failing("villager")), *FELLS, 6, 1, LIVES)
    reply = fight.bouts[0].blows[1]
    assert (fight.outcome, reply.need, fight.fighters[0].tally) == ("won", 8 + 3 - 5, 1)


def test_both_sides_out_at_once_is_a_draw_in_which_nobody_dies():
    fight = fought(a_fight(failing("brigand"), failing("brigand")), *FELLS, *FELLS)
    assert (fight.outcome, fight.bouts[0].dead) == ("draw", ())


def test_fifty_rounds_is_a_draw():
    fight = a_fight("villager", "villager")
    for _ in range(49):
        fight = fought(fight, MISS, MISS)
    assert fight.outcome is None
    assert fought(fight, MISS, MISS).outcome == "draw"


@pytest.mark.parametrize(("roll", "outcome"), [(14, None), (15, "won")])
def test_morale_is_a_d20_at_or_under_the_best_rating_left(roll, outcome):
    theirs = side("villager", wounds=2, morale=19) + side("brigand, villager")
    rolls = [1, *FELLS, MISS, MISS, MISS, roll, *[LIVES] * bool(outcome)]
    assert fought(a_fight("villager:sword", theirs), *rolls).outcome == outcome


@pytest.mark.parametrize(
    ("size", "checked_at"), [(2, [1]), (3, [2, 1]), (4, [3, 2]), (6, [5, 3]), (7, [6, 3])]
)
def test_morale_is_checked_at_the_first_casualty_and_at_half_strength(size, checked_at):
    fight = a_fight("villager:axe", failing(f"{size} villager"))
    for left in range(size - 1, 0, -1):
        fight = fought(fight, 1, *FELLS, *[MISS] * (left + 1), *[HOLDS] * (left in checked_at))
    checks = [size - n for n, bout in enumerate(fight.bouts, 1) for _ in bout.nerves]
    assert checks == checked_at


def test_both_sides_broken_at_once_is_a_draw_in_which_nobody_dies():
    each = [1, *FELLS, 1, MISS]
    fight = fought(a_fight(failing("2 brigand"), failing("2 brigand")), *each * 2, BREAKS, BREAKS)
    assert (fight.outcome, fight.bouts[0].dead) == ("draw", ())


@pytest.mark.parametrize(("roll", "dead"), [(1, (0,)), (2, ())])
def test_one_left_on_a_lost_field_dies_on_a_1(roll, dead):
    fight = fought(a_fight(failing("villager"), "brigand"), MISS, *FELLS, roll)
    assert (fight.outcome, fight.bouts[0].dead) == ("lost", dead)


def test_neither_the_winners_fallen_nor_those_who_flee_risk_death():
    ours = side("villager", wounds=3) + side("villager:sword")
    fight = fought(a_fight(ours, failing("2 villager")), 1, *FELLS, MISS, MISS, BREAKS, DIES)
    assert (fight.outcome, fight.bouts[0].dead) == ("won", (2,))


@pytest.mark.parametrize(("standing", "fallen", "left"), [(2, 0, 0), (2, 2, 0), (1, 3, 2)])
def test_in_a_retreat_each_who_can_walk_carries_one_who_cannot(standing, fallen, left):
    (villager,) = side("villager")
    ours = (villager,) * standing + (evolve(villager, wounds=3),) * fallen
    bout = Melee(a_fight(ours, "lion"), COMBAT).retreat(Scripted(*[DIES] * 9))
    assert (bout.outcome, len(bout.dead)) == ("retreat", left)
