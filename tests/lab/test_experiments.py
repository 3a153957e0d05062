from collections import Counter

import pytest
from attrs import evolve
from pytest import approx

from horsegame import FightOn, Job, Ride
from horsegame.bots.catalogue import BOTS
from horsegame.content.rulesets import load_rules
from horsegame.content.troops import parse_side
from horsegame.engine import game
from horsegame.engine.model.commands import CommandContext
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.race import Race
from horsegame.engine.model.rules.course import Course, Section
from horsegame.engine.model.skirmish import Encounter, Fight
from horsegame.engine.race.fixtures import own_fixture
from horsegame.engine.skirmish.troops import muster
from horsegame.engine.views.racing import RaceView
from horsegame.lab.bot_comparison import BotComparison
from horsegame.lab.catalogue import CATALOGUE, set_up, suggestions
from horsegame.lab.findings import Tally, binned, group_rate, mean, median, rate
from horsegame.lab.races import RaceExperiment
from horsegame.lab.runners import parse_runner
from tests.support.lab import findings_of
from tests.support.rulesets import CLASSIC, STANDARD
from tests.support.runs import played
from tests.support.stables import a_horse, given


def holds(figure, exact):
    """Within twice the 95% interval, which chance alone misses once in ten thousand."""
    return abs(figure.value - exact) <= figure.high - figure.low


@pytest.mark.parametrize("attribute", [5, 13, 19])
def test_a_sport_comes_out_at_the_odds_on_the_card(attribute):
    view = given(a_horse(moxie=attribute)).view
    job = Job("compete", "horsegammon")
    shown = next(each.prospect for each in view.openings("dobbin") if each.job == job)
    found = findings_of(set_up("sport", CLASSIC, [str(attribute)]), 20_000).figures
    assert shown.win == attribute / 20
    assert holds(found["win_rate"], shown.win)
    assert holds(found["mean_prize"], shown.prize)
    assert holds(found["mean_spirit_loss"], shown.spirit_loss)


@pytest.mark.parametrize("kind", ["straight", "hill", "fence"])
@pytest.mark.parametrize(("tactic", "pace"), [("hold", "hold"), ("late", "sprint")])
def test_a_round_comes_out_at_the_odds_shown_in_the_saddle(kind, tactic, pace):
    course, runner = Course("Dash", (Section(kind),)), parse_runner(f"18/10/10:{tactic}", STANDARD)
    race = Race(own_fixture("lab", course, STANDARD, Dice("")), (runner.racer,))
    shown = next(each.odds for each in RaceView(race, STANDARD).paces(1, {}) if each.pace == pace)
    zones = Counter(findings_of(RaceExperiment(STANDARD, course, [runner]), 4000).shape[1])
    for zone, chance in zip((1, 0, -1), shown, strict=True):
        assert holds(rate(zones[zone], 4000), chance)


@pytest.mark.parametrize(("weapon", "grave", "scars"), [("sword", 2, 2), ("axe", 3, 4)])
def test_wounds_come_out_by_the_suits_of_the_matrix(weapon, grave, scars):
    found = findings_of(set_up("wounds", CLASSIC, [weapon]), 10_000).figures
    assert holds(found["significant_rate"], grave / 4)
    assert holds(found["scar_rate"], scars / 4)
    assert holds(found["head_rate"], 2 / 13)


def one_stream(dice):
    """In place of the game's luck, which has separate dice for each purpose."""
    return lambda *_: dice


@pytest.mark.parametrize("seed", "abcdefgh")
def test_the_game_and_the_lab_run_the_same_race_from_the_same_dice(seed):
    runner, lake = parse_runner("18/10/10:smart", CLASSIC), CLASSIC.courses["lake-sentimental"]
    RaceExperiment(CLASSIC, lake, [runner]).run(1, Dice(seed), tally := Tally())

    # The lab sets out its field, and then rolls hit points for all but the pacer.
    fixture = own_fixture("lab", lake, CLASSIC, dice := Dice(seed))
    ours, manzel = (
        evolve(racer, legs=evolve(racer.legs, hit_points=dice.d(8) + dice.d(8)))
        for racer in (evolve(runner.racer, horse="dobbin"), fixture.rivals[1])
    )
    race = Race(evolve(fixture, rivals=(fixture.rivals[0], manzel)), (ours,))
    context = CommandContext(given(a_horse(), race=race).state, CLASSIC, one_stream(dice))
    while not context.state.race.finished:
        game.decide(context, Ride(RaceView(context.state.race, CLASSIC).advice()))

    rounds = context.state.race.rounds
    assert len(rounds) == 10
    for n, run in enumerate(rounds):
        assert [tally["zones", who, n] for who in range(3)] == [s.zone for s in run.standings]
    assert tally["won", rounds[-1].order[0] - 1] == 1


@pytest.mark.parametrize("seed", "abcdefgh")
def test_the_game_and_the_lab_fight_the_same_fight_from_the_same_dice(seed):
    sides = "2 villager:sword, 1 villager:bow", "5 hill-goblin"
    set_up("fight", STANDARD, sides).run(1, Dice(seed), tally := Tally())

    ours, foes = (muster(parse_side(side, STANDARD.combat), STANDARD.combat) for side in sides)
    hands = {f"hand/{n}": evolve(hand, id=f"hand/{n}") for n, hand in enumerate(ours)}
    fight = Fight((*hands.values(), *foes), len(ours))
    yard = given(a_horse(), hands=hands, encounter=Encounter("raid", foes), fight=fight)
    context = CommandContext(yard.state, STANDARD, one_stream(Dice(seed)))
    while not context.state.fight.outcome:
        game.decide(context, FightOn())

    fight = context.state.fight
    assert tally[fight.outcome] == tally["rounds", sum(not b.volley for b in fight.bouts)] == 1
    hits = (blow for bout in fight.bouts for blow in bout.blows if blow.hit)
    landed = Counter()
    for blow in hits:
        landed["weapon", blow.weapon, "hits"] += 1
        landed["weapon", blow.weapon, "significant"] += blow.hit.severity == "significant"
        landed["weapon", blow.weapon, "scars"] += blow.hit.scar
    assert landed == {key: n for key, n in tally.items() if key[0] == "weapon"}
    assert tally[0, "dead", sum(n < len(ours) for n in fight.bouts[-1].dead)] == 1


def test_a_rematch_is_each_bots_own_run_on_that_seed():
    rows = findings_of(BotComparison(CLASSIC, "clover", "", ""), 1).groups["bots"]
    assert [row.name for row in rows] == [
        name for name in BOTS if name not in ("autopilot", "expert")
    ]
    for row in rows:
        end = given()
        end.state = list(played("clover", BOTS[row.name], CLASSIC))[-1][1]
        assert row.figures["score"].value == end.view.score.total
        assert row.more["bust"] == (end.state.ending != "time")


@pytest.mark.parametrize("rules", [CLASSIC, STANDARD], ids=lambda rules: rules.name)
@pytest.mark.parametrize("name", CATALOGUE)
def test_every_suggested_value_can_be_set_up(name, rules):
    examples = CATALOGUE[name].examples
    for setting in examples:
        values = suggestions(setting, rules)
        assert values
        implied = load_rules("championship") if setting == "Family" else rules
        for value in values:
            set_up(name, implied, list((examples | {setting: value}).values()))


def test_the_intervals_are_the_textbook_ones():
    assert rate(50, 100) == approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert rate(0, 10) == approx((0, 0, 0.2775), abs=1e-4)
    assert mean({1: 2, 3: 2}) == approx((2, 2 - 1.96 / 3**0.5, 2 + 1.96 / 3**0.5))
    assert median(dict.fromkeys(range(1, 101), 1)) == approx((50.5, 40, 61), abs=1)


def test_an_interval_holds_only_what_could_be():
    assert mean({0: 9, 12: 1}) == approx((1.2, 0, 1.2 + 1.96 * 1.2))
    assert group_rate({0: 1, 3: 1}, 3) == (0.5, 0, 1)
    assert group_rate({1: 2, 3: 2}, 4) == approx([each / 4 for each in mean({1: 2, 3: 2})])
    assert group_rate({0: 10}, 3) == approx((0, 0, 0.2775), abs=1e-4)
    assert group_rate({3: 10}, 3) == approx((1, 0.7225, 1), abs=1e-4)


def test_bins_are_shared_round_and_no_comb():
    assert binned([{0: 1, 12: 1, 24: 2}], 10) == [("0", [0.25]), ("12", [0.25]), ("24", [0.5])]
    assert binned([{3: 1, 14: 1}, {27: 1}], 3) == [
        ("0+", [0.5, 0]),
        ("10+", [0.5, 0]),
        ("20+", [0, 1]),
    ]
    assert binned([{-2: 5}], 3) == [("-2", [1])]
