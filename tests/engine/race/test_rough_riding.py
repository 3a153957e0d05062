import pytest

from horsegame import Order
from horsegame.engine.race.rough import moves_of, targets_of
from horsegame.engine.race.tactics import TACTICS
from tests.support.races import a_field, a_racer, ride
from tests.support.rulesets import CLASSIC, STANDARD


def attack(move, *rolls, zones=(0, 0), by="horse", victim=None, **course):
    attacker = a_racer(species=by, gear=(move,), side="ours")
    field = a_field(attacker, victim or a_racer(), a_racer(side="ours"), zones=zones, **course)
    return ride(field, {1: Order("hold", move, 2)}, nerves={1: rolls})


@pytest.mark.parametrize(
    ("move", "reach"), [("shove", 0), ("sword", 0), ("lemon", 1), ("javelin", 1), ("bow", 4)]
)
def test_reach(move, reach):
    field = a_field(*[a_racer()] * 6, zones=(-2, -2, -1, 0, 1, 2))
    reached = set(targets_of(field, field.runners[0], CLASSIC.racing.moves[move])) - {7}
    assert reached == set(range(2, 3 + reach))


@pytest.mark.parametrize(
    ("move", "zones", "need"),
    [("sword", (0, 0), 11), ("javelin", (0, 1), 11), ("bow", (-1, 1), 15)],
)
def test_a_rider_has_plus_1_and_a_bow_minus_2_a_zone(move, zones, need):
    attacker, victim, *_ = attack(move, need, 5, zones=zones)
    assert (victim.hit_points, attacker.nerve.asked) == (4, [20, 6])
    assert attack(move, need - 1, zones=zones)[1].hit_points == 9


def test_a_gorolisk_is_harder_to_hit():
    assert attack("sword", 12, victim=a_racer(species="gorolisk"))[1].hit_points == 9


@pytest.mark.parametrize(
    ("species", "move", "need", "die"),
    [("warhorse", "kick", 9, 6), ("orn", "peck", 10, 8), ("gorolisk", "bite", 10, 6)],
)
def test_a_mount_attacks_with_its_hit_dice(species, move, need, die):
    attacker, victim, *_ = attack(move, need, die, by=species)
    assert (victim.hit_points, attacker.nerve.asked) == (9 - die, [20, die])
    assert attack(move, need - 1, by=species)[1].hit_points == 9


def test_a_plain_horse_will_not_kick():
    field = a_field()
    assert moves_of(field, field.runners[0]) == ["shove", "punch"]


def test_trying_to_kill_disqualifies_the_whole_side_even_on_a_miss():
    assert [runner.out for runner in attack("sword", 1)] == [
        "disqualified",
        None,
        "disqualified",
        None,
    ]


def test_an_outlaw_race_disqualifies_nobody():
    assert not any(runner.out for runner in attack("sword", 20, 1, outlaw=True))


@pytest.mark.parametrize(("move", "zones"), [("shove", (0, 0)), ("lemon", (0, 1))])
def test_a_shove_or_a_lemon_costs_3_and_is_fair(move, zones):
    attacker, victim, *_ = attack(move, 11, zones=zones)
    assert (victim.total, attacker.out) == (24 - 3, None)


def test_a_missed_shove_costs_2_in_standard():
    assert attack("shove", 10, rules=STANDARD)[0].total == 24 - 2


def test_peel_trips_those_in_the_zone_behind_who_fail_a_check():
    field = a_field(a_racer(gear=("peel",)), *[a_racer()] * 3, zones=(2, 1, 1, 0))
    runners = ride(field, {1: Order("hold", "peel")}, nerves={2: [11], 3: [10]})
    assert [runner.total for runner in runners[:4]] == [24, 21, 24, 24]
    assert "peel" not in moves_of(field, runners[0])


@pytest.mark.parametrize(("watch", "out"), [(2, "disqualified"), (3, None)])
def test_a_hex_costs_6_and_is_caught_on_1_or_2(watch, out):
    attacker, victim, *_ = attack("hex", watch)
    assert (victim.total, attacker.out) == (24 - 6, out)


def test_at_0_hit_points_a_mount_is_pulled_up_and_unplaced():
    field = a_field(a_racer(), a_racer(hit_points=4))
    ride(field, {1: Order("hold", "punch", 2)}, nerves={1: [20, 4]})
    assert field.runners[1].out == "pulled-up"
    assert field.runners[1] not in field.order


def test_the_pacer_never_falls():
    field = a_field(a_racer(species="orn"), outlaw=True)
    field.pacer.hit_points = 1
    ride(field, {1: Order("hold", "peck", 2)}, nerves={1: [20, 8]})
    assert (field.pacer.out, field.pacer.total) == (None, 24.5)


def test_the_campfire_men_do_nothing_yet():
    field = a_field(ambush=("campfire",))
    assert ride(field)[0].hit_points == 9
    assert [beat.what for beat in field.beats] == ["campfire"]


def test_brigands_shoot_three_different_racers_at_plus_1_for_a_d6():
    field = a_field(*[a_racer()] * 4, ambush=("brigands",))
    runners = ride(field, course=[1, 1, 1, 11, 6, 10, 20, 1])
    assert [runner.hit_points for runner in runners[:4]] == [3, 9, 8, 9]


def test_a_d3_of_bats_bite_the_back_zone_until_killed_and_killing_them_is_fair():
    field = a_field(a_racer(5, gear=("sword",)), a_racer(), ambush=("dire-bats",), zones=(-2, -1))
    straggler, other, _ = ride(field, course=[1, 2, 3, 1, 10, 4])
    assert field.dice.asked == [3, 8, 8, 1, 20, 6]
    assert (field.bats, straggler.hit_points, other.hit_points) == ([5], 5, 9)
    assert TACTICS["smart"](field, straggler).move == "sword"
    ride(field, course=[1, 9])
    assert straggler.hit_points == 5
    ride(field, {1: Order("hold", "sword", -1)}, nerves={1: [11, 5]})
    assert (field.bats, field.dice.asked, straggler.out) == ([0], [], None)
