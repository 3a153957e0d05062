import pytest

from horsegame.engine.race.riding import why_not_pace
from horsegame.engine.race.tactics import TACTICS
from tests.support.races import a_field, a_racer, ride
from tests.support.rulesets import STANDARD


@pytest.mark.parametrize(("roll", "zone"), [(3, -1), (4, 0), (9, 0), (10, 1)])
def test_movement_plus_a_d12_against_the_band(roll, zone):
    racer, pacer = ride(a_field(), strides={1: [roll]})
    assert (racer.total, racer.zone, racer.stride.asked) == (18 + roll, zone, [12])
    assert (pacer.zone, pacer.total, pacer.stride.asked) == (0, 24.5, [])


@pytest.mark.parametrize(("roll", "zone"), [(3, -1), (4, 0), (8, 0), (9, 1)])
def test_three_above_or_below_a_rolled_pacer(roll, zone):
    assert ride(a_field(pacer="rolled"), strides={1: [roll], 2: [6]})[0].zone == zone


def test_one_zone_a_round_and_two_from_the_pacer_at_most():
    field = a_field(a_racer(30), a_racer(30), a_racer(5), zones=(0, 2, -2))
    assert [runner.zone for runner in ride(field)] == [1, 2, -2, 0]


def test_order_is_by_zone_and_then_by_total():
    field = a_field(a_racer(), a_racer(), a_racer(), zones=(0, 0, 1))
    ride(field, strides={1: [6], 2: [7], 3: [4]})
    assert [runner.number for runner in field.order] == [3, 2, 4, 1]


@pytest.mark.parametrize(("dexterity", "die"), [(10, 4), (12, 6), (14, 8), (16, 10), (18, 12)])
def test_a_sprint_adds_its_die_and_tires_afterwards(dexterity, die):
    racer = ride(a_field(a_racer(dexterity=dexterity)), {1: "sprint"}, {1: [5, 3]})[0]
    assert (racer.stride.asked, racer.total, racer.exhaustion) == ([12, die], 26, 1)


@pytest.mark.parametrize("racer", [a_racer(dexterity=8), a_racer(exhaustion=6)])
def test_dexterity_8_and_full_exhaustion_cannot_sprint(racer):
    field = a_field(racer)
    assert why_not_pace(field, field.runners[0], "sprint")


@pytest.mark.parametrize(
    ("start", "roll", "end"), [(0, 10, 0), (0, 11, 1), (2, 8, 2), (2, 9, 3), (6, 20, 6)]
)
def test_the_hill_checks_constitution_less_exhaustion_before_the_gallop(start, roll, end):
    racer, pacer = ride(a_field(a_racer(exhaustion=start), on="hill"), None, {1: [6]}, {1: [roll]})
    assert (racer.exhaustion, racer.total, pacer.nerve.asked) == (end, 24 - end, [])


def test_the_briars_catch_only_the_leader_whose_sprint_still_tires_it():
    field = a_field(a_racer(), a_racer(), on="briars", zones=(2, 1))
    leader, second, _ = ride(field, {1: "sprint"}, nerves={1: [11]})
    assert (leader.zone, leader.total, leader.exhaustion, second.nerve.asked) == (1, None, 1, [])


def test_nobody_checks_in_the_briars_behind_the_pacer():
    assert not any(runner.nerve.asked for runner in ride(a_field(on="briars", zones=(-1,))))


@pytest.mark.parametrize(("roll", "zone"), [(10, 1), (11, -1)])
def test_the_shortcut_replaces_the_roll(roll, zone):
    racer = ride(a_field(on="village"), {1: "shortcut"}, nerves={1: [roll]})[0]
    assert (racer.zone, racer.stride.asked, racer.exhaustion) == (zone, [], 0)


def test_a_racer_without_a_total_is_last_in_its_zone():
    field = a_field(on="village", zones=(-1,))
    ride(field, {1: "shortcut"}, nerves={1: [1]})
    assert [runner.number for runner in field.order] == [2, 1]


def test_the_bridge_checks_all_but_each_zones_fastest_two_counting_the_pacer():
    field = a_field(*[a_racer()] * 4, on="bridge", zones=(0, 0, 0, 1))
    runners = ride(field, strides={1: [8], 2: [6], 3: [5], 4: [4]}, nerves={2: [10], 3: [11]})
    assert [len(runner.nerve.asked) for runner in runners] == [0, 1, 1, 0, 0]
    assert [runner.zone for runner in runners] == [0, 0, -1, 1, 0]


def test_standard_easing_costs_3_and_sheds_one():
    racer = ride(a_field(a_racer(exhaustion=2), rules=STANDARD), {1: "ease"}, {1: [12]})[0]
    assert (racer.total, racer.exhaustion) == (25, 1)
    field = a_field()
    assert why_not_pace(field, field.runners[0], "ease")


def test_standard_tires_a_failed_shortcut():
    assert (
        ride(a_field(on="village", rules=STANDARD), {1: "shortcut"}, nerves={1: [20]})[0].exhaustion
        == 1
    )


@pytest.mark.parametrize(
    ("on", "pace", "zone", "nerve", "total", "exhaustion"),
    [
        ("fence", "hold", 0, [13], 22 - 6, 2),
        ("fence", "hold", 0, [12], 22, 2),
        ("fence", "ease", 0, [18], 22 - 3, 1),
        ("fence", "sprint", 0, [7], 22 + 2 - 6, 3),
        ("ford", "hold", 0, [], 24 - 6, 2),
        ("downhill", "sprint", 0, [], 22 + 2 + 2, 3),
        ("bog", "sprint", 0, [], 22 + 2 + 1, 4),
        ("moor", "hold", 2, [], 22 - 2, 2),
        ("moor", "hold", -1, [], 22 + 1, 2),
        ("meadow", "ease", 0, [], 22, 0),
        ("sands", "sprint", 0, [], 22 + 2, 2),
        ("forest", "shortcut", 0, [9], None, 2),
        ("forest", "shortcut", 0, [10], None, 3),
    ],
)
def test_the_new_terrains(on, pace, zone, nerve, total, exhaustion):
    """Constitution 14 and exhaustion 2, rolling 6 on the d12 and 2 on each sprint die."""
    field = a_field(a_racer(constitution=14, exhaustion=2), on=on, zones=(zone,), rules=STANDARD)
    racer = ride(field, {1: pace}, nerves={1: nerve})[0]
    assert (racer.total, racer.exhaustion) == (total, exhaustion)


@pytest.mark.parametrize(
    ("style", "paces"),
    [
        ("hold", ["hold", "hold", "hold"]),
        ("late", ["hold", "sprint", "sprint"]),
        ("chancer", ["shortcut", "sprint", "sprint"]),
    ],
)
def test_the_fixed_tactics(style, paces):
    field = a_field(on="village")
    for pace in paces:
        assert TACTICS[style](field, field.runners[0]).pace == pace
        ride(field)


def test_smart_takes_a_shortcut_only_with_the_constitution_for_it():
    for constitution, takes in ((18, True), (6, False)):
        field = a_field(a_racer(constitution=constitution), on="village", rules=STANDARD)
        assert (TACTICS["smart"](field, field.runners[0]).pace == "shortcut") == takes
