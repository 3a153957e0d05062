"""Attributes, ground, surges and knacks in a race, and each season's cup."""

from collections import Counter
from itertools import product

import pytest
from attrs import evolve
from pytest import approx

from horsegame import Assign, Decide, EndWeek, Job, Order, Refusal, Ride
from horsegame.engine.model.championship import Contract
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.race import Knacks, Race
from horsegame.engine.race.fixtures import weekly_fixture
from horsegame.engine.race.odds import odds_for
from horsegame.engine.race.riding import run_to_the_line
from horsegame.engine.views.racing import CHANCE_RUNS, WinningChance, win_chances
from tests.support.championship import CHAMPIONSHIP, ROUND, a_dash, a_stable
from tests.support.races import a_field, a_racer, ride
from tests.support.rulesets import STANDARD
from tests.support.stables import a_horse, given

SURGE = Order(surge=True)


def racing(horse, *kinds, perks="", **more):
    stable = a_stable(horse, fixtures=(a_dash(*kinds, **more),), brass=perks and {"perks": perks})
    return stable.when(Assign({horse.id: Job("race", stable.state.fixtures[0].id)}))


def total(stable, order=None, roll=6):
    stable.when(Ride({1: order or Order()}), stride=[roll])
    return stable.state.race.latest.standings[0].total


@pytest.mark.parametrize(("moxie", "edge"), [(4, -2), (7, -1), (8, 0), (12, 0), (13, 1), (19, 3)])
def test_an_attribute_tells_on_its_own_sections_alone(moxie, edge):
    stable = racing(a_horse(moxie=moxie), "straight", "sands")
    assert (total(stable), total(stable)) == (24 + edge, 24)


def test_loved_ground_adds_to_the_attribute():
    assert total(racing(a_horse(moxie=13, ground="straight"), "straight")) == 24 + 1 + 3


def test_a_trick_costs_more_by_its_own_attribute():
    stable = racing(
        a_horse(gumption=16, razzledazzle=4), "fort", "fort", rivals=(a_racer(style="hold"),)
    )
    assert {move.move: move.slows for move in stable.view.race.moves(1)}["shove"] == 3 + 2
    stable.when(Ride({1: Order("hold", "shove", 3)}), nerve=[20], stride=[6, 6])
    assert stable.state.race.latest.standings[2].total == 24 - 5


def test_each_surge_costs_more_and_the_spirit_is_gone_afterwards():
    stable = racing(a_horse(spirit=9), "fort", "fort", "fort")
    assert stable.view.race.surges(1) == (2, 3)  # A third would take its last point.
    assert (total(stable, SURGE), total(stable, SURGE)) == (28, 28)
    with pytest.raises(Refusal, match="too little spirit"):
        total(stable, SURGE)
    assert (total(stable), stable["dobbin"].spirit) == (24, 9 - 5)


def test_there_is_no_surge_on_a_shortcut_or_under_standard():
    assert "shortcut" in racing(a_horse(), "village").view.why_not(
        Ride({1: Order("shortcut", surge=True)})
    )
    stable = given(a_horse(), rules=STANDARD, fixtures=(a_dash(),))
    assert "no surging" in stable.when(Assign({"dobbin": Job("race", "village")})).view.why_not(
        Ride({1: SURGE})
    )


def test_auto_ride_never_surges_or_plays_a_trick():
    stable = racing(a_horse(), "fort", rivals=(a_racer(),))
    stable.state = evolve(stable.state, gear={"lemon": 3})
    assert stable.view.race.advice() == {1: Order("sprint")}


@pytest.mark.parametrize(
    ("perks", "field", "value"),
    [
        ("all-rounder +1", "sections", {"straight": 2, "sands": 5}),
        ("edge +1", "sections", {"straight": 3, "sands": 3}),
        ("ground +6", "sections", {"straight": 2, "sands": 9}),
        ("free-surges +1", "surge_costs", (0, 2, 3, 4)),
        ("surge-cost -2", "surge_costs", (1, 1, 2)),
        ("surge -20", "surge_costs", ()),
        ("spite +4", "tricks", {"melee": 4, "thrown": 4, "dropped": 6, "magic": 6}),
    ],
)
def test_perks_that_change_what_a_mount_brings(perks, field, value):
    stable = racing(a_horse(moxie=16, ground="sands"), "straight", "sands", perks=perks)
    assert getattr(stable.state.race.entrants[0].knacks, field) == value


@pytest.mark.parametrize(
    ("knacks", "zones", "lifts"),
    [
        (Knacks(chase=3), (0, 1), (3, 0)),
        (Knacks(lead=3), (0, 1), (0, 3)),
        (Knacks(company=2), (1, 1), (2, 2)),
        (Knacks(company=2), (0, 1), (0, 0)),
        (Knacks(finish=5), (0, 0), (0, 0)),
    ],
)
def test_a_knack_lifts_a_total_only_when_it_holds(knacks, zones, lifts):
    field = a_field(*[a_racer(knacks=knacks, side="ours")] * 2, zones=zones, rules=ROUND)
    runners = ride(field, strides={1: [6], 2: [6]})
    assert (runners[0].total - 24, runners[1].total - 24) == lifts


def test_finishing_starting_and_fury():
    stable = racing(
        a_horse(exhaustion=2), "fort", "fort", perks="finish +5, head-start +1, fury +1"
    )
    start = stable.state.race.latest
    assert (start.standings[0].zone, start.order) == (1, (1, 2))
    assert (total(stable), total(stable)) == (24, 29)


@pytest.mark.parametrize(("zone", "tired"), [(-1, 0), (0, 1)])
def test_a_second_wind_in_the_last_two_zones(zone, tired):
    field = a_field(a_racer(knacks=Knacks(second_wind=2)), zones=(zone,), rules=ROUND)
    assert ride(field, {1: "sprint"}, {1: [12, 4]})[0].exhaustion == tired


def test_aim_armour_and_going_unseen():
    def shoved(ours, theirs, move="shove", nerves=(1,)):
        field = a_field(a_racer(knacks=ours, gear=("hex",)), a_racer(knacks=theirs), rules=ROUND)
        us, them, _ = ride(field, {1: Order("hold", move, 2)}, {2: [6]}, {1: nerves})
        return them.total < 24, us.out

    assert shoved(Knacks(aim=20), Knacks()) == (True, None)
    assert shoved(Knacks(), Knacks(armour=20), nerves=(20,)) == (False, None)
    assert shoved(Knacks(), Knacks(), "hex") == (True, "disqualified")
    assert shoved(Knacks(unseen=True), Knacks(), "hex", ()) == (True, None)


def test_the_odds_shown_count_every_knack_and_the_surge():
    knacks = Knacks({"straight": 1}, surge=4, surge_costs=(2,), chase=2, fury=1)
    order, steps = Order("sprint", surge=True), Counter()

    def field():
        return a_field(a_racer(15, exhaustion=2, knacks=knacks), zones=(-1,), rules=ROUND)

    for rolls in product(range(1, 13), range(1, 5)):
        steps[ride(field(), {1: order}, {1: rolls})[0].zone + 1] += 1 / 48
    shown = odds_for(start := field(), start.runners[0], {1: order})
    assert shown == approx((steps[1], steps[0], steps[-1]))


def test_a_cup_is_announced_as_its_season_opens_and_run_as_announced():
    stable = a_stable(turn=6).when(EndWeek()).when(Decide(0))
    cup = stable.view.championship.cup
    assert (cup.turn, cup.fixture.course.name) == (12, "The Midsummer Cup")
    assert len(cup.fixture.course.sections) == cup.twist.sections
    stable.state = evolve(stable.state, turn=11, cards=stable.state.cards)
    assert cup.fixture in stable.when(EndWeek()).state.fixtures


def test_winters_cup_is_three_weeks_before_the_final_and_then_gone():
    stable = a_stable(turn=18).when(EndWeek()).when(Decide(0))
    cup, winter, run_in = stable.view.championship.cup, stable.state, []
    for turn in range(19, 24):
        stable.state = evolve(winter, turn=turn).with_championship(contract=None)
        offered = [each for each in stable.when(EndWeek()).state.fixtures if each.id == "cup"]
        run_in += [(turn + 1, each) for each in offered]
        assert (stable.view.championship.cup is None) == (turn + 1 > 21)
    assert cup.turn == 21 and run_in == [(21, cup.fixture)]


def test_winters_cup_has_a_faster_field_than_the_season():
    def speeds(pace):
        rules = evolve(ROUND, cups=evolve(ROUND.cups, pace=pace))
        cup = a_stable(rules=rules, turn=18).when(EndWeek()).view.championship.cup
        return [each.legs.movement for each in cup.fixture.rivals]

    assert speeds((0, 0, 0, 4)) == [speed + 4 for speed in speeds((0,))]


def test_a_cup_is_never_run_before_its_season_opens():
    assert evolve(ROUND.year, weeks_a_season=2).cup_turn(8) == 7


def test_a_twist_holds_in_its_cup_alone():
    assert racing(a_horse(), id="cup", twist="temperance").view.race.surges(1) == ()
    assert racing(a_horse()).view.race.surges(1) == (2, 3, 4)


def test_a_cup_win_earns_a_draft_and_a_place_meets_a_contract():
    stable = racing(a_horse(), id="cup", twist="mud").when(Ride(), stride=[12])
    assert stable.state.championship.deeds == {"cup-places": 1, "races": 1, "cups": 1}
    assert stable.view.question.draft.KIND == "brass"
    second = racing(a_horse(), id="cup", twist="mud")
    second.state = second.state.with_championship(
        contract=Contract("colonel", "cup-places", 1, 6, 50)
    )
    assert second.when(Ride(), stride=[1]).paid("patrons") == 50


def test_no_raid_falls_in_the_week_of_a_cup():
    rules = evolve(ROUND, raids=evolve(CHAMPIONSHIP.raids, chance=100))
    assert a_stable(rules=rules, turn=9).when(EndWeek()).state.rumour
    assert not a_stable(rules=rules, turn=10).when(EndWeek()).state.rumour
    for turn in (19, 21, 22):
        assert not a_stable(rules=rules, turn=turn).when(EndWeek()).state.rumour


def test_the_fields_and_the_racing_dealer_get_faster_with_the_seasons():
    state = a_stable(turn=8).when(EndWeek()).state
    county = ROUND.meetings.grades["county"].pacer_movement
    assert [each.rivals[0].legs.movement for each in state.fixtures] == [18, county + 2]
    assert min(o.horse.legs.movement for o in state.offers if o.dealer == "racing") >= 18 + 2


@pytest.mark.parametrize("movement", [18, 21, 24])
def test_the_head_lads_estimate_is_near_what_auto_ride_wins(movement):
    dice, estimated, won = Dice("form"), 0, 0
    view = a_stable(a_horse(legs=Legs(movement, 12, 12, 9), revealed=True)).view
    for _ in range(25):
        fixture = weekly_fixture("county", ROUND.meetings, ROUND, dice)
        estimated += view.races.race_prospects(fixture)["dobbin"].win / 25
        race = Race(fixture, (view.races.as_racer("dobbin", fixture),))
        won += sum(run_to_the_line(race, ROUND, dice).order[0].number == 1 for _ in range(12)) / 300
    assert estimated == approx(won, abs=0.1)


@pytest.mark.parametrize("tried", [True, False])
def test_the_chance_beside_a_job_is_the_race_cards(tried):
    fixture = weekly_fixture("village", ROUND.meetings, ROUND, Dice("form"))
    view = a_stable(a_horse(revealed=tried), fixtures=(fixture,)).view
    card = win_chances(
        *view.races.race_card("village", ["dobbin"]), ROUND, CHANCE_RUNS, CHANCE_RUNS
    )
    assert 0 < view.races.race_chance(fixture, "dobbin") == next(card)[0]


def test_in_its_week_the_final_on_show_is_the_one_that_is_run():
    view = a_stable(turn=23).when(EndWeek()).view
    assert view.old_final.final.fixture in view.races.fixtures


def test_the_chance_during_the_final_counts_surges_and_in_any_other_race_does_not():
    def wins(race, spirit):
        horse = a_horse(legs=Legs(26, 10, 10), revealed=True, spirit=spirit, max_spirit=10)
        view = a_stable(horse, turn=24).view
        fixture = evolve(view.old_final.final.fixture, id=race)
        chance = WinningChance(Race(fixture, (view.races.as_racer("dobbin", fixture),)), ROUND)
        chance.simulate(100)
        return chance.wins

    assert wins("final", 10) > wins("final", 1)
    assert wins("county", 10) == wins("county", 1)
