from statistics import mean

import pytest
from attrs import evolve

from horsegame.engine.model.dice import Dice, Roll
from horsegame.engine.skirmish.dungeons import depths, generate_dungeon
from horsegame.engine.skirmish.troops import muster, threat_of
from tests.support.skirmishes import COMBAT, TROUBLED

PLANS = TROUBLED.expeditions


def dug(seed, plans=PLANS):
    return generate_dungeon(plans, COMBAT, Dice(str(seed)))


def reached(rooms):
    found = {0}
    for _ in rooms:
        found |= {door for n in found for door in rooms[n].doors}
    return found


@pytest.fixture(scope="module")
def thousand():
    return [dug(seed).rooms for seed in range(1000)]


def test_a_thousand_ruins_are_all_connected(thousand):
    assert all(reached(rooms) == set(range(len(rooms))) for rooms in thousand)


def test_doors_open_both_ways_between_neighbours_and_no_two_rooms_share_a_spot(thousand):
    for rooms in thousand:
        assert len({(room.x, room.y) for room in rooms}) == len(rooms)
        for n, room in enumerate(rooms):
            for other in (rooms[door] for door in room.doors):
                assert n in other.doors
                assert abs(room.x - other.x) + abs(room.y - other.y) == 1


def test_the_way_in_is_safe_and_the_deepest_room_is_a_guarded_lair(thousand):
    for rooms in thousand:
        assert not rooms[0].foes and not rooms[0].trap
        (lair,) = (n for n, room in enumerate(rooms) if room.captives)
        assert rooms[lair].foes and depths(rooms)[lair] == max(depths(rooms).values())


def test_deeper_rooms_hold_worse_foes_and_more_coin(thousand):
    guarded = [
        (d, rooms[n]) for rooms in thousand for n, d in depths(rooms).items() if rooms[n].foes
    ]
    near, far = ([room for d, room in guarded if d == depth] for depth in (1, 5))
    for measure in (lambda r: r.coins, lambda r: threat_of(muster(r.foes, COMBAT), COMBAT)):
        assert mean(map(measure, near)) < mean(map(measure, far))


def test_every_creature_and_trap_turns_up_and_so_do_eggs_and_gear(thousand):
    rooms = [room for each in thousand for room in each]
    assert {troop.creature for room in rooms for troop in room.foes} == set(PLANS.creatures)
    assert {room.trap for room in rooms} == {None, *PLANS.traps}
    assert any(room.egg for room in rooms) and any(room.gear for room in rooms)


def test_a_seed_always_digs_the_same_ruin_and_no_other_seed_does(thousand):
    assert dug(7).rooms == thousand[7]
    assert len(set(thousand)) == 1000


@pytest.mark.parametrize(("asked", "count"), [(0, 2), (500, 28)])
def test_a_ruleset_cannot_ask_for_a_ruin_that_will_not_fit(asked, count):
    assert len(reached(dug(1, evolve(PLANS, rooms=Roll(0, 1, asked))).rooms)) == count
