from pytest import approx

from horsegame.bots.random_bot import random
from horsegame.bots.trainer import sensible
from horsegame.lab.catalogue import set_up
from tests.support.lab import findings_of
from tests.support.rulesets import CLASSIC, STANDARD
from tests.support.runs import played


def runners(rules, course, runner, runs):
    return findings_of(set_up("race", rules, [course, runner]), runs).as_json()["runners"]


def test_a_lone_plain_horse_on_the_lake():
    ours, morgan, manzel = runners(CLASSIC, "lake-sentimental", "18/10/10:late", 15_000)
    assert (ours["win_rate"], ours["pulled_up_rate"], manzel["win_rate"]) == approx(
        (0.238, 0.331, 0.578), abs=0.012
    )
    assert morgan["mean_zones"] == [0] * 10


def test_smart_wins_a_quarter_more_often_than_late_with_shortcuts():
    smart, chancer = (
        runners(STANDARD, "generated", f"18/10/10:{style}", 4000)[0]["win_rate"]
        for style in ("smart", "chancer")
    )
    assert smart >= 1.25 * chancer


def test_sensible_play_survives_and_random_play_mostly_does_not():
    def busts(bot):
        return sum(list(played(seed, bot))[-1][1].ending != "time" for seed in range(40)) / 40

    assert busts(sensible) <= 0.05
    assert busts(random) > 0.3
