"""The front and the rear. Fighters are numbered from 0, ours first."""

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from horsegame.content.converter import unstructure
from horsegame.engine.model.dice import Dice
from horsegame.engine.skirmish.melee import Melee
from horsegame.store.rules_codec import decode_rules
from tests.support.rulesets import STANDARD
from tests.support.skirmishes import COMBAT, HIT, HOLDS, MISS, a_fight, draw, fought, side

VOLLEYING = STANDARD.combat


def attacks(fight):
    return [(blow.who, blow.weapon, blow.target) for blow in fight.bouts[-1].blows]


def test_fronts_fight_fronts_and_rears_shoot_at_rears():
    fight = fought(a_fight("villager:sword, villager:bow", "brigand, goblin:sling"), *[MISS] * 4)
    assert attacks(fight) == [(0, "sword", 2), (1, "bow", 3), (2, "sword", 0), (3, "sling", 1)]


def test_a_rear_with_nobody_to_shoot_at_moves_up_and_uses_its_other_weapon():
    fight = fought(a_fight("villager, villager:axe+bow+rear", "brigand"), MISS, MISS, 1, MISS)
    assert fight.bouts[0].moved_up == (1,)
    assert (1, "axe", 2) in attacks(fight)


def test_an_archer_with_nothing_else_holds_back_and_never_shoots_into_the_melee():
    fight = fought(a_fight("villager, villager:bow", "brigand"), MISS, MISS)
    assert attacks(fight) == [(0, "fists", 2), (2, "sword", 0)]


def test_a_bold_archer_moves_up_with_its_fists():
    fight = fought(a_fight("villager, villager:bow+bold", "brigand"), MISS, MISS, 1, MISS)
    assert (1, "fists", 2) in attacks(fight)


def test_a_rear_that_wins_its_duel_joins_the_melee():
    theirs = side("brigand") + side("brigand:bow", wounds=2)
    fight = a_fight("villager, villager:sword+bow+rear", theirs)
    fight = fought(fight, MISS, HIT, draw("A♠"), MISS, MISS, HOLDS)
    assert attacks(fought(fight, MISS, MISS, 1, MISS))[1] == (1, "sword", 2)


def test_a_front_that_wins_attacks_the_other_rear_and_its_own_rear_joins_in():
    theirs = side("brigand", wounds=2) + side("brigand:bow")
    fight = a_fight("villager:sword, villager:staff+sling+rear", theirs)
    fight = fought(fight, HIT, draw("A♠"), MISS, MISS, MISS, HOLDS)
    fight = fought(fight, MISS, MISS, 1, MISS)
    assert attacks(fight) == [(0, "sword", 3), (1, "staff", 3), (3, "fists", 0)]


@pytest.mark.parametrize(
    ("joins", "rolls", "blows"),
    [
        (True, [MISS, MISS, 1, MISS], [(0, "sword", 3), (1, "fists", 3), (3, "fists", 0)]),
        (False, [MISS, MISS], [(0, "sword", 3), (3, "fists", 0)]),
    ],
)
def test_an_archer_who_held_back_joins_a_front_that_wins_if_the_rules_say_so(joins, rolls, blows):
    theirs = side("brigand", wounds=2) + side("brigand:bow")
    fight = a_fight("villager:sword, villager:bow", theirs)
    fight = fought(fight, HIT, draw("A♠"), MISS, MISS, MISS, HOLDS)
    assert attacks(fought(fight, *rolls, combat=evolve(COMBAT, rear_joins=joins))) == blows


def test_saved_rules_that_lack_joining_in_have_it_off():
    saved = unstructure(STANDARD)
    assert saved["combat"].pop("rear_joins") is True
    assert not decode_rules(saved).combat.rear_joins


def test_an_empty_front_has_lost_the_melee_even_if_its_archers_would_hold_back():
    fight = fought(a_fight("villager:bow", "brigand"), MISS, MISS)
    assert attacks(fight) == [(0, "fists", 1), (1, "sword", 0)]


def test_a_rear_with_no_front_and_no_missile_moves_up():
    fight = fought(a_fight("villager:sword+rear", "brigand:bow"), MISS, MISS)
    assert attacks(fight) == [(0, "sword", 1), (1, "fists", 0)]


def test_a_swordsman_in_the_rear_is_shot_at_and_cannot_answer():
    fight = fought(a_fight("villager, villager:sword+rear", "brigand, brigand:bow"), *[MISS] * 3)
    assert attacks(fight) == [(0, "fists", 2), (2, "sword", 0), (3, "bow", 1)]


def test_archers_against_archers_shoot_it_out():
    fight = fought(a_fight("villager:bow", "villager:sling"), MISS, MISS)
    assert attacks(fight) == [(0, "bow", 1), (1, "sling", 0)]


def test_standard_gives_anyone_with_a_missile_one_volley_at_the_other_front():
    fight = a_fight("villager:sword+sling, villager:axe, villager:bow", "brigand, brigand:bow")
    fight = fought(fight, MISS, MISS, 2, MISS, combat=VOLLEYING)
    assert attacks(fight) == [(0, "sling", 3), (2, "bow", 3), (4, "bow", 1)]
    fight = fought(fight, MISS, MISS, MISS, 1, MISS, MISS, combat=VOLLEYING)
    assert [bout.volley for bout in fight.bouts] == [True, False]
    assert [weapon for _, weapon, _ in attacks(fight)] == ["sword", "axe", "bow", "sword", "bow"]


@pytest.mark.parametrize(("ours", "combat"), [("villager:bow", COMBAT), ("villager", VOLLEYING)])
def test_there_is_no_volley_in_classic_nor_without_a_missile(ours, combat):
    assert not fought(a_fight(ours, "brigand"), MISS, MISS, combat=combat).bouts[0].volley


def test_the_volley_is_not_one_of_the_fifty_rounds():
    fight = a_fight("villager:bow", "villager:bow")
    while not fight.outcome:
        fight = fought(fight, MISS, MISS, combat=VOLLEYING)
    assert (len(fight.bouts), fight.outcome) == (51, "draw")


KITS = ["fists", "bow", "bow+bold", "sling+front", "sword+rear", "axe+bow+rear", "staff+mail"]
SIDES = st.lists(st.sampled_from(KITS), min_size=1, max_size=4).map(
    lambda kits: ", ".join(f"villager:{kit}" for kit in kits)
)


@given(SIDES, SIDES, st.integers(0, 99))
def test_every_round_has_a_blow_and_a_saved_fight_goes_as_the_labs_does(ours, theirs, seed):
    start = fight = a_fight(ours, theirs)
    dice = Dice(str(seed))
    while not fight.outcome:
        fight = fight.after(Melee(fight, VOLLEYING, recording=True).fight_round(dice))
    unbroken = Melee(start, VOLLEYING)
    assert all(bout.blows for bout in fight.bouts)
    assert unbroken.to_the_end(Dice(str(seed))) == evolve(fight.bouts[-1], blows=())
    assert [each.standing for each in unbroken.everyone] == [not f.out for f in fight.fighters]
