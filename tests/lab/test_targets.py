from pytest import approx

from horsegame.content.courses import load_course
from horsegame.lab.bots import random, sensible
from horsegame.lab.races import parse_runner, race_experiment
from tests.support import CLASSIC, STANDARD, played


def test_a_lone_plain_horse_on_the_lake():
    runner, lake = parse_runner("18/10/10:late", CLASSIC), load_course("lake-sentimental", CLASSIC)
    ours, morgan, manzel = race_experiment(lake, [runner], CLASSIC, 30_000, "0")
    assert (ours.win_rate, ours.pulled_up_rate, manzel.win_rate) == approx(
        (0.238, 0.331, 0.578), abs=0.01
    )
    assert morgan.mean_zones == [0] * 10


def test_smart_wins_a_quarter_more_often_than_late_with_shortcuts():
    smart, chancer = (
        race_experiment(None, [parse_runner(f"18/10/10:{style}", STANDARD)], STANDARD, 4000, "0")[0]
        for style in ("smart", "chancer")
    )
    assert smart.win_rate >= 1.25 * chancer.win_rate


def test_sensible_play_survives_and_random_play_mostly_does_not():
    def busts(bot):
        return sum(list(played(seed, bot))[-1][1].ending != "time" for seed in range(40)) / 40

    assert busts(sensible) <= 0.05
    assert busts(random) > 0.3
