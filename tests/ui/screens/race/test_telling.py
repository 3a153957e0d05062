"""What is said about a race."""

import pytest
from attrs import evolve

from horsegame.content.courses import load_course
from horsegame.engine.model.race import Knacks, Order
from horsegame.engine.views.racing import CHANCE_RUNS
from horsegame.quick_play import QuickRace
from horsegame.ui.screens.race import panels
from horsegame.ui.screens.race.account import Account
from horsegame.ui.screens.race.cast import NAME_ROOM, Cast, cast_of, track_of
from horsegame.ui.screens.race.dangers import dangers
from horsegame.ui.screens.race.orders import OrderSheet
from horsegame.ui.screens.race.playback import Playback
from horsegame.ui.screens.race.report import in_full, report
from horsegame.ui.screens.race.sections import in_plain_words, suiting
from horsegame.ui.screens.race.tags import banner_for, tags_for
from horsegame.ui.screens.race.verdict import at_the_line, turning_point, where_it_turned
from horsegame.ui.text_style import estimate
from tests.support.championship import CHAMPIONSHIP, ROUND, a_dash, a_stable
from tests.support.races import a_race, a_racer, after_a_round, to_the_line
from tests.support.rulesets import STANDARD

LAKE = load_course("lake-sentimental", STANDARD)
LAST = Knacks(head_start=-2)


def told(race, orders=None, rules=STANDARD, **dice):
    race = after_a_round(race, rules, orders, **dice)
    return Account(race, len(race.rounds), rules, cast_of(race, rules))


def shown(race, rules=STANDARD, cast=None):
    return Playback(race, rules, cast or cast_of(race, rules), from_start=True)


def some_races(course):
    for seed in range(30):
        yield to_the_line(QuickRace(course, STANDARD, str(seed)).race, STANDARD, seed)


def test_a_round_is_told_with_its_sum_and_what_was_needed():
    race = a_race(a_racer(19, exhaustion=1, name="Gravity"))
    account = told(race, {1: "sprint"}, strides={1: [8, 3]})
    assert account.sentence(1).plain == (
        "Gravity gained a zone: speed 19 + roll 8 + sprint 3 - tired 1 = 29 (28 to gain)"
    )
    assert account.note(1) == "▲ sprint"


def test_a_long_sum_gives_up_its_trimmings_before_its_names_and_always_adds_up():
    knacks = Knacks({"straight": 2}, lead=3, head_start=1)
    race = a_race(a_racer(21, exhaustion=1, name="Gravity", knacks=knacks))
    race = after_a_round(race, STANDARD, {1: "sprint"}, strides={1: [8, 4]})
    perks = {(1, "movement"): {"Bolter": 1, "A handicap": -2}, (1, "leading"): {"The Peacock": 3}}
    account = Account(race, 1, STANDARD, Cast(("Gravity", "Pacer"), perks, twist="A handicap"))
    assert account.sentence(1).plain == (
        "Gravity gained a zone: speed 22 + roll 8 + Bolter 1 - A handicap 2 + sprint 4"
        " + good ground 2 + The Peacock 3 - tired 1 = 37 (28 to gain)"
    )
    shorter = {
        99: "A handicap 2 + sprint 4 + ground 2 + Peacock 3 - tired 1",
        94: "twist 2 + sprint 4 + ground 2 + Peacock 3 - tired 1",
        82: "twist 2 + sprint 4 + boosts 5 - tired 1",
    }
    for room, rest in shorter.items():
        assert account.sentence(1, room).plain == f"Gravity gained: speed 23 + roll 8 - {rest} = 37"


@pytest.mark.parametrize(("roll", "note"), [(5, "▼ shove"), (2, "▼ rolled 2"), (7, "")])
def test_a_shove_is_blamed_only_if_it_made_the_difference(roll, note):
    race = a_race(a_racer(), rivals=[a_racer()])
    orders = {2: Order(move="shove", target=1)}
    assert told(race, orders, strides={1: [roll], 2: [6]}, nerves={2: [20]}).note(1) == note


def test_a_failed_check_is_told_in_place_of_the_sum():
    account = told(a_race(a_racer(), on=["village"]), {1: "shortcut"}, nerves={1: [15]})
    assert account.sentence(1).plain == (
        "Racer lost a zone: a dead end (rolled 15, needed 10 or under)"
    )


def test_a_swarm_from_house_rules_goes_by_its_own_name_from_warning_to_pulling_up():
    geese = evolve(STANDARD.racing.ambushes["dire-bats"], name="cross geese")
    rules = evolve(STANDARD, racing=evolve(STANDARD.racing, ambushes={"geese": geese}))
    race = a_race(a_racer(hit_points=4, knacks=LAST), on=["fort"] * 2, ambush=("geese",))
    warning = next(dangers(race, 1, rules, cast_of(race, rules)))
    assert warning.sentence == "Racer has 4 health: the cross geese could pull it up."
    playback = shown(after_a_round(race, rules, course=[1, 8, 8, 1, 20, 5]), rules)
    playback.advance(10)
    assert banner_for(playback).text == "CROSS GEESE!"
    playback.catch_up()
    said = " ".join(playback.said).lower()
    assert "cross geese" in said and "bat" not in said
    assert playback.account.sentence(1).plain == (
        "Racer was pulled up: the cross geese took its last 4 health."
    )
    assert tags_for(playback)[1].text == "pulled up: cross geese"


def test_a_swarm_is_warned_of_while_there_is_time_to_keep_clear():
    race = a_race(a_racer(), on=["straight", "fort"])
    fort = evolve(race.course.sections[1], ambush=("dire-bats",))
    course = evolve(race.course, sections=(race.course.sections[0], fort))
    race = evolve(race, fixture=evolve(race.fixture, course=course))
    (warning,) = dangers(race, 1, STANDARD, cast_of(race, STANDARD))
    assert "dire bats in the next section" in warning.sentence


def test_a_brass_is_announced_when_it_first_fires_and_is_named_in_every_sum():
    race = a_race(a_racer(19, knacks=Knacks(head_start=-1, chase=3)), on=["straight"] * 3)
    for _ in range(2):
        race = after_a_round(race, STANDARD, strides={1: [2]})
    perks = {(1, "chase"): {"The Carrot": 3}, (1, "movement"): {"Bolter": 1}}
    playback = shown(race, cast=Cast(("Racer", "Metronome"), perks))
    announced = [(cue.round, cue.fired[1].name) for cue in playback.cues if cue.fired]
    assert announced == [(1, "The Carrot"), (1, "Bolter")]
    assert "speed 18 + roll 2 + Bolter 1 + The Carrot 3 = 24" in playback.accounts[1].sentence(1)
    playback.finish_round()
    assert tags_for(playback)[1].text == "★ The Carrot"


def test_a_twist_is_announced_for_each_mount_and_credited_with_a_zone_that_it_won():
    race = a_race(a_racer(19, name="Gravity"), a_racer(20, name="Apple"))
    race = after_a_round(race, STANDARD, strides={1: [9], 2: [5]})
    perks = {(1, "movement"): {"On looks": 1}, (2, "movement"): {"On looks": 2}}
    playback = shown(race, cast=Cast(("Gravity", "Apple", "Pacer"), perks, twist="On looks"))
    first, second = (cue.text for cue in playback.cues if cue.fired)
    assert all(words in first for words in ("On looks", "Gravity", "+1 Speed"))
    assert all(words in second for words in ("On looks", "Apple", "+2 Speed"))
    assert playback.accounts[0].note(1) == "▲ On looks"  # 18 + 9 is one short of 28.


def test_a_warning_never_displaces_either_mounts_sentence():
    ours = (a_racer(name=name, side="player") for name in ("Gravity", "Apple"))
    race = a_race(*ours, rivals=[a_racer(name="Grim", style="bruiser")], on=["straight"] * 2)
    race = after_a_round(race, STANDARD, strides={1: [7], 2: [7], 3: [9]})
    playback = shown(race)
    playback.catch_up()
    sheet = OrderSheet(race, STANDARD, playback.cast)
    for height, starts in ((2, ["Gravity", "Apple"]), (3, ["Gravity", "Apple", "!"])):
        rows = report(playback, sheet, 79, height).plain.splitlines()
        assert [row.split()[0] for row in rows] == starts
    assert "Grim has a shove ready" in in_full(playback, sheet)


@pytest.mark.parametrize("twist", CHAMPIONSHIP.cups.twists)
def test_a_twist_is_told_whole_before_the_first_order(twist):
    race = a_race(a_racer(side="player"), rivals=[a_racer(style="bruiser")])
    race = evolve(race, fixture=evolve(race.fixture, twist=twist))
    playback = shown(race, CHAMPIONSHIP)
    told = report(playback, OrderSheet(race, CHAMPIONSHIP, playback.cast), 79, 2).plain
    assert CHAMPIONSHIP.cups.twists[twist].about in " ".join(told.split())


def test_no_share_of_the_runs_is_shown_as_a_certainty():
    assert not {"0%", "100%"} & {estimate(wins / CHANCE_RUNS) for wins in range(CHANCE_RUNS + 1)}


def test_perks_are_named_only_if_the_stable_that_entered_is_known():
    view = a_stable(brass={"perks": "chase +3"}, fixtures=(a_dash(),)).view
    race, _ = view.races.race_card("village", [view.horses[0].id])
    assert cast_of(race, view.rules, view).perks[1, "chase"] == {"Odd": 3}
    assert cast_of(race, view.rules).source(1, "chase") == ""


def test_no_two_runners_share_a_name():
    names = ["Marmalade", "Bronze Marmalade", "Grim Marmalade", "Marmalade", "Grim Marmalade"]
    race = a_race(a_racer(name="Soupy Marmalade"), rivals=[a_racer(name=name) for name in names])
    short = cast_of(race, STANDARD).names
    assert short[0] == "Marmalade" and short[2] == "Bronze M."
    assert len(set(short)) == len(short) and max(map(len, short)) <= NAME_ROOM


@pytest.mark.parametrize("course", [None, LAKE], ids=["generated", "lake"])
def test_commentary_never_repeats_and_is_the_same_however_far_the_race_has_got(course):
    for race in some_races(course):
        script = shown(race).cues
        said = [cue.text for cue in script if cue.text]
        assert len(said) == len(set(said))
        assert cast_of(race, STANDARD).name(race.latest.order[0]) in script[-1].text
        half = evolve(race, rounds=race.rounds[:3])
        assert shown(half).cues == [cue for cue in script if cue.round <= 3]


@pytest.mark.parametrize("course", [None, LAKE], ids=["generated", "lake"])
def test_every_lost_zone_and_every_wound_has_its_cause_in_the_lane(course):
    losses = 0
    for race in some_races(course):
        playback = shown(race)
        for account in playback.accounts:
            pairs = zip(account.before.standings, account.run.standings, strict=True)
            for number, (before, after) in enumerate(pairs, 1):
                note, hurt = account.note(number), before.hit_points - after.hit_points
                if after.out and not before.out:
                    assert note.startswith(("pulled up: ", "disqualified: "))
                elif not after.out:
                    assert note.startswith("▼ ") == (after.zone < before.zone)
                    assert not hurt or f" -{hurt}" in note
                    losses += after.zone < before.zone
            assert account.sentence(1, 79).cell_len <= 79
    assert losses > 50


def test_a_photo_finish_is_not_given_away():
    race = after_a_round(a_race(a_racer()), STANDARD, strides={1: [7]})
    playback, places = shown(race), {}
    while playback.cue:
        places[playback.cue.kind] = panels.place_of(playback, 1)
        playback.advance(10)
    assert list(places.values()) == ["level", "level", "=1st", "=1st", "1st"]
    assert at_the_line(race, playback.cast).endswith("last totals 25 to 24.5.")


def test_the_turning_point_is_the_largest_swing_towards_the_result():
    assert turning_point([0.3, 0.8, 0.2, 0.1, 0.0]) == 2
    assert turning_point([0.3, 0.8, 0.2, 0.6, 1.0]) == 1
    race = a_race(a_racer(), on=["straight", "ford"])
    for roll in (1, 6):
        race = after_a_round(race, STANDARD, strides={1: [roll]})
    verdict = where_it_turned(race, STANDARD, cast_of(race, STANDARD), [0.5, 0.1, 0.0], 78).plain
    assert verdict.startswith("Lost in round 1, at the Straight, from 50% to 10%.\nRacer lost a")
    sure = where_it_turned(race, STANDARD, cast_of(race, STANDARD), [0.98, 0.96, 1.0], 78).plain
    assert sure == "Won at the entry desk: your chance never fell below 96%."


def test_every_terrain_that_does_something_says_so():
    race = a_race(a_racer(), on=STANDARD.racing.terrains)
    words = {each.kind: in_plain_words(each) for each in track_of(race, STANDARD).stretches}
    assert {kind for kind, said in words.items() if not said} == {"straight", "fort"}
    assert words["ford"] == "Tiredness counts three times over."


def test_a_section_suits_a_mount_for_reasons():
    racer = a_racer(constitution=6, knacks=Knacks({"hill": 3}))
    (hill,) = track_of(a_race(racer, on=["hill"]), ROUND).stretches
    reasons = suiting(racer, hill, ROUND, "", tried=True)
    assert [each[:2] for each in reasons] == [(3, "good gumption"), (-2, "poor stamina")]
    assert [each.words for each in suiting(racer, hill, ROUND, "hill", False)] == ["loved ground"]
