"""`lab race` with cards."""

import pytest

from horsegame import Refusal
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.rules.course import Course, Section
from horsegame.lab.catalogue import set_up, suggestions
from horsegame.lab.findings import as_report
from horsegame.lab.races import RaceExperiment
from horsegame.lab.runners import parse_runner
from tests.support.lab import findings_of
from tests.support.rulesets import STANDARD

CARDS = load_rules("championship")


def report(runners, rules=CARDS, runs=60, course="generated", jobs=1):
    findings = findings_of(set_up("race", rules, [course, runners]), runs, jobs=jobs)
    return as_report([findings], [rules.name])


def test_the_best_of_three_plain_cards_gains_as_often_as_the_deck_says():
    """A card gains a zone if it beats the pace by 3, with 2 more on its own ground."""
    strides = CARDS.strides
    dash = Course("Dash", (Section("straight"),))
    experiment = RaceExperiment(CARDS, dash, [parse_runner("18/10/10:hold", CARDS)])
    gained = findings_of(experiment, 4000).shape[1][1] / 4000
    # The ground's suit is on the even cards, or on every fourth from the 1 or from the 3.
    suited = range(2, 13, 2), range(1, 13, 4), range(3, 13, 4)
    chances = []
    for own in suited:
        totals = [n + strides.own_ground if n in own else n for n in range(1, 13)]
        for pace in strides.paces:
            short = sum(total < pace + 3 for total in totals)
            chances.append(1 - short * (short - 1) * (short - 2) / (12 * 11 * 10))
    assert gained == pytest.approx(sum(chances) / len(chances), abs=0.025)


def test_cards_are_reported_under_the_same_keys_as_dice():
    cards = report("18/10/10:random, 18/10/10:highest, 18/10/10:late:closer")
    dice = report("18/10/10:late", STANDARD)
    assert cards.keys() == dice.keys()
    assert cards["runners"][0].keys() == dice["runners"][0].keys()
    assert cards["runners"][2]["name"] == "18/10/10:late:closer"


def test_a_ready_made_deck_beats_a_plain_one():
    plain, closer, *_ = report("18/10/10, 18/10/10::closer", runs=300)["runners"]
    assert closer["win_rate_ci"][0] > plain["win_rate_ci"][1]


def test_looking_ahead_gives_the_same_on_any_number_of_cores():
    dash = Course("Dash", (Section("straight"), Section("hill")))
    experiment = RaceExperiment(CARDS, dash, [parse_runner("18/10/10:searching", CARDS)])
    assert findings_of(experiment, 120, jobs=2) == findings_of(experiment, 120)


def test_one_runner_may_ask_for_dice_and_then_speed_is_added_to_every_roll():
    """With cards, no Speed raises a card above 12."""
    lake = {"course": "lake-sentimental", "runs": 200}
    assert report("40/10/10:hold:dice, 1/10/10", **lake)["runners"][0]["mean_zones"][0] == 1
    assert report("40/10/10:hold, 1/10/10", **lake)["runners"][0]["mean_zones"][0] < 1


@pytest.mark.parametrize(
    ("runners", "rules", "why"),
    [
        ("18/10/10:searching", STANDARD, "'searching' plays cards, and the standard rules race"),
        ("18/10/10:smart:closer", STANDARD, "The standard rules have no cards"),
        ("18/10/10:highest:dice", CARDS, "highest:dice needs cards"),
        ("18/10/10:late:dice, 18/10/10:late:closer", CARDS, "late:closer needs cards"),
        ("18/10/10:smart:closr", CARDS, "closer"),
    ],
)
def test_cards_and_dice_are_not_mixed(runners, rules, why):
    with pytest.raises(Refusal, match=why):
        set_up("race", rules, ["generated", runners])


@pytest.mark.parametrize("rules", [STANDARD, CARDS], ids=["dice", "cards"])
def test_every_pair_of_runners_on_offer_can_be_run(rules):
    for runners in suggestions("Runners", rules):
        assert report(runners, rules, runs=1)["runs"] == 1
