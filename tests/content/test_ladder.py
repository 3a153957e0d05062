import json

import pytest

from horsegame import Campaign, Erect, Refusal
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import views_of
from horsegame.cli import main
from horsegame.content.ignored import ignored_in_rules
from horsegame.content.ladder import ladder, on_rung
from horsegame.history import run_of, yearbook
from tests.support.championship import CHAMPIONSHIP, a_dash, a_stable
from tests.support.stables import a_horse

TOP = on_rung(CHAMPIONSHIP, 10)


def test_each_of_ten_rungs_keeps_those_below_and_says_nothing_that_is_ignored():
    assert len(ladder()) == 10
    assert [on_rung(CHAMPIONSHIP, n).rungs for n in range(11)] == [ladder()[:n] for n in range(11)]
    assert not list(ignored_in_rules(TOP))


@pytest.mark.parametrize(
    ("rung", "worked", "wins", "speed"),
    [(0, 4, 8, 18), (1, 4, 8, 16), (1, 3, 8, 18), (8, 3, 4, 17)],
)
def test_a_rungs_perks_hold_from_that_rung_up(rung, worked, wins, speed):
    horse = a_horse(worked=worked, races_won=wins)
    view = a_stable(horse, rules=on_rung(CHAMPIONSHIP, rung), turn=5).view
    assert view.races.as_racer("dobbin", a_dash()).legs.movement == speed


@pytest.mark.parametrize(("rung", "turn", "open_"), [(2, 19, True), (3, 18, True), (3, 19, False)])
def test_a_rungs_rules_are_laid_over_the_ruleset(rung, turn, open_):
    rules, run = on_rung(CHAMPIONSHIP, rung), {"plans": ("hayloft",)}
    view = a_stable(rules=rules, run=run, turn=turn).view
    assert (view.why_not(Erect("hayloft")) is None) == open_


def test_the_top_rung_is_played_to_a_final_of_three_laps_against_three():
    runs = ([*views_of(BOTS["expert"], TOP, str(seed))][-1] for seed in range(20))
    race = next(view for view in runs if view.ending in ("won", "beaten")).race.race
    assert (race.course.rounds, len(race.fixture.rivals)) == (15, 3)


def test_a_rung_is_saved_and_is_no_house_rule(capsys):
    assert main(["new", "Up", "--rung", "7", "--seed", "1", "--json"]) == 0
    shown = json.loads(capsys.readouterr().out)
    assert (shown["rules"], shown["rung"]) == ("championship", 7)
    with Campaign.open("Up") as campaign:
        assert campaign.view.rules.yard.most_stalls == 5
        assert not run_of(campaign).marks and "--rung=7" in yearbook(run_of(campaign))


def test_the_lab_plays_on_a_rung(capsys):
    def median(*flags):
        assert main(["lab", "campaign", "--runs=5", "--jobs=1", "--json", *flags]) == 0
        return json.loads(capsys.readouterr().out)["median_score"]

    assert median("--rung=10") != median("--rules=championship")


@pytest.mark.parametrize(
    ("rules", "rung", "cause"),
    [
        ("championship", 11, "1 to 10"),
        ("championship", -1, "1 to 10"),
        ("standard", 1, "no ladder"),
        ("extends = 'championship'\nstart.stalls = 7", 6, "most_stalls"),
    ],
)
def test_a_rung_that_cannot_be_played_is_refused_with_the_cause(rules, rung, cause, written):
    with pytest.raises(Refusal, match=cause):
        Campaign.create("Up", rules=written(rules) if "=" in rules else rules, rung=rung)
