import pytest

from horsegame import Assign, Buy, ClaimPrize, EndWeek, Job, Order, Ride
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.race import Race
from horsegame.engine.race.field import Field
from horsegame.engine.race.fixtures import challenge_fixture, weekly_fixture
from tests.support.rulesets import CLASSIC, QUIET, STANDARD
from tests.support.stables import a_horse, given

FLYER = {"legs": Legs(40, 10, 40, 99)}
PLODDER = {"legs": Legs(1, 10, 10, 999)}


def entered(race, *horses, rules=CLASSIC, **state):
    """The Lake is in week 12, and week 10 is neither its week nor a cup's."""
    turn = 11 if race == "lake" else 9
    stable = given(*horses, rules=rules, turn=turn, **state).when(EndWeek())
    return stable.when(Assign({horse.id: Job("race", race) for horse in horses}))


def finish(stable, pace="hold"):
    while stable.state.phase == "racing":
        paces = {each.pace: each.closed for each in stable.view.race.paces(1, {})}
        stable.when(Ride({1: Order("hold" if paces[pace] else pace)}))
    return stable


def test_the_lake_as_printed():
    race = entered("lake", a_horse()).state.race
    stretches = Field(race, CLASSIC).track.stretches
    assert [s.kind for s in stretches] == ["hill", "briars", "village", "bridge", "fort"] * 2
    assert [str(s.band) for s in stretches] == ["22-27"] * 5 + ["21-26"] * 3 + ["23-28", "21-26"]
    assert stretches[-1].par == 23.5
    ambushes = {n: s.ambush for n, s in enumerate(stretches, 1) if s.ambush}
    assert ambushes == {2: "campfire", 5: "dire-bats", 7: "brigands"}
    assert [(r.name, r.colour, str(r.legs), r.pacer) for r in race.fixture.rivals] == [
        ("Morgan Bronzewind", "black", "19/10/10", True),
        ("Manzel Bronzewind", "white", "19/10/12", False),
    ]


def test_classic_races_only_every_twelfth_turn():
    stable = given(a_horse())
    assert [stable.state.turn for _ in range(25) if stable.when(EndWeek()).state.fixtures] == [
        12,
        24,
    ]


def test_starting_a_race_reveals_a_mount():
    assert entered("lake", a_horse()).view.horses[0].legs == Legs(18, 10, 10, 9)


def test_the_winner_takes_700g_and_a_destrier_building_a_stall_for_it():
    stable = finish(entered("lake", a_horse(**FLYER)))
    assert stable.paid("racing") == 2100
    black, white = stable.view.choices
    assert (black.colour, str(white.legs)) == ("black", "19/10/12")
    assert stable.when(ClaimPrize(white.id)).paid("building") == -100
    assert (len(stable.state.horses), stable.state.turn) == (2, 13)


def test_the_winner_may_take_the_sale_price_instead():
    stable = finish(entered("lake", a_horse(**FLYER)))
    assert stable.when(ClaimPrize(stable.view.choices[0].id, sell=True)).paid("dealing") == 250


def test_the_loser_forfeits_only_the_dearest_entrant():
    dear = a_horse("dear", legs=Legs(1, 16, 10, 999))
    assert list(finish(entered("lake", a_horse(**PLODDER), dear)).state.horses) == ["dobbin"]


def test_the_shortcut_brings_the_town_guard_to_the_next_deal_only():
    stable = finish(entered("lake", a_horse(**FLYER), stalls=4), "shortcut")
    stable.when(ClaimPrize(stable.view.choices[0].id, sell=True))
    assert stable.when(Buy(), guard=[4]).paid("racing") == -40
    assert stable.when(Buy()).paid("racing") == 0


def test_standard_lake_needs_a_win_and_remounts_manzel_twice_at_most():
    stable = given(a_horse(), rules=QUIET, turn=11).when(EndWeek())
    assert "won a race" in stable.view.why_not(Assign({"dobbin": Job("race", "lake")}))
    manzels = [
        challenge_fixture(STANDARD.challenge, n, STANDARD, Dice("")).rivals[1] for n in range(4)
    ]
    assert [str(each.legs) for each in manzels] == ["19/10/12", "20/12/14", "21/14/16", "21/14/16"]
    won = finish(entered("lake", a_horse(**FLYER), rules=QUIET, races_won=1))
    assert won.state.renown == STANDARD.challenge.renown


@pytest.mark.parametrize("grade", ["village", "county"])
def test_weekly_races(grade):
    terms = STANDARD.meetings.grades[grade]
    stable = entered(grade, a_horse(**FLYER), rules=QUIET)
    assert stable.paid("racing") == -terms.fee
    finish(stable, "sprint")
    assert (stable.paid("racing"), stable.state.renown) == (terms.purse[0], terms.renown)
    assert stable["dobbin"].exhaustion == stable.state.race.latest.standings[0].exhaustion // 2 > 0
    barred = stable.view.why_not(Assign({"dobbin": Job("race", "village")}))
    assert bool(barred) == (grade == "county")
    assert stable.when(EndWeek())["dobbin"].exhaustion == 0


def test_finishing_out_of_the_money_costs_a_roll_of_spirit():
    stable = entered("village", a_horse(**PLODDER), rules=QUIET)
    for _ in range(stable.state.race.course.rounds - 1):
        stable.when(Ride())
    assert stable.when(Ride(), also_ran=[3])["dobbin"].spirit == 7


def test_one_race_a_week_and_two_mounts_in_it():
    view = given(*map(a_horse, "abc"), rules=QUIET).when(EndWeek()).view
    village, county = Job("race", "village"), Job("race", "county")
    assert "only one race" in view.why_not(Assign({"a": village, "b": county}))
    assert "at most" in view.why_not(Assign(dict.fromkeys("abc", village)))


def test_gear_thrown_in_a_race_is_gone():
    stable = entered("lake", a_horse(), gear={"lemon": 1})
    throw = Ride({1: Order("hold", "lemon", 3)})
    assert stable.when(throw).state.gear == {}
    assert "no lemon" in stable.view.why_not(throw)


def test_generated_races():
    dice = Dice("fixtures")
    fixtures = [weekly_fixture("village", STANDARD.meetings, STANDARD, dice) for _ in range(200)]
    courses = [fixture.course for fixture in fixtures]
    meetings = STANDARD.meetings
    lengths = range(meetings.fewest_sections, meetings.most_sections + 1)
    fields = range(meetings.fewest_rivals, meetings.most_rivals + 1)
    assert {course.rounds for course in courses} == set(lengths)
    assert {len(Race(fixture, ()).racers) for fixture in fixtures} == set(fields)
    assert {(c.outlaw, c.pacer) for c in courses} == {
        (o, p) for o in (False, True) for p in ("fixed", "rolled")
    }
    assert {section.kind for c in courses for section in c.sections} == set(
        STANDARD.racing.terrains
    )
