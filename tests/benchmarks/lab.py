"""`make bench`: the lab against a plain script of one race, and cards against dice."""

import os
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from horsegame.content.rulesets import load_rules
from horsegame.engine.views.racing import CHANCE_RUNS, WinningChance
from horsegame.quick_play import QuickRace
from tests.benchmarks import plain_race
from tests.benchmarks.verdicts import compiled_in, missed

RUNS, TRIES = 100_000, 3
LAB = [sys.executable, "-m", "horsegame", "lab"]
RACE = [*LAB, "race", "--rules", "classic", "--runner", "18/10/10:late", "--runs"]
CHAMPIONSHIP = [*LAB, "race", "--rules", "championship", "--jobs", 1, "--runner"]
CARD_RUNS = 30_000


def measured(command, folder):
    """Seconds, and the peak memory of its largest process."""
    began, environment = perf_counter(), os.environ | compiled_in(folder)
    child = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, env=environment)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0, command
    return perf_counter() - began, usage.ru_maxrss


def medians(commands):
    """Each command's median seconds and memory, start-up included."""
    with TemporaryDirectory() as folder:
        tries = [[measured(command, folder) for command in commands] for _ in range(TRIES)]
    return [
        [median(column) for column in zip(*each, strict=True)] for each in zip(*tries, strict=True)
    ]


def against_the_script():
    commands = (
        [sys.executable, plain_race.__file__, RUNS],
        [*RACE, RUNS, "--jobs", 2],
        [*RACE, RUNS, "--jobs", 1],
        [*RACE, RUNS // 10, "--jobs", 2],
        [*LAB, "campaign", "--bot", "sensible", "--jobs", 2, "--runs", 1000],
    )
    plain, race, one_core, tenth, campaigns = medians(commands)
    print(f"script {plain[0]:.1f} s, lab race {race[0]:.1f} s, campaigns {campaigns[0]:.1f} s")
    print(f"lab race on one core, against the script: {plain[0] / one_core[0]:.3g}")
    return missed(
        ("lab race on two cores, against the script", plain[0] / race[0], ">=", 1.5),
        ("time of 1,000 campaigns, against the script's", campaigns[0] / plain[0], "<=", 6),
        ("memory at ten times the runs", race[1] / tenth[1], "<=", 1.1),
    )


def cards_against_dice():
    commands = (
        [*CHAMPIONSHIP, "18/10/10:smart:dice", "--runs", CARD_RUNS],
        [*CHAMPIONSHIP, "18/10/10:smart", "--runs", CARD_RUNS],
        [*CHAMPIONSHIP, "18/10/10:smart:closer", "--runs", CARD_RUNS],
        [*CHAMPIONSHIP, "18/10/10:smart", "--runs", CARD_RUNS // 10],
    )
    dice, plain, strong, tenth = medians(commands)
    wait = {deck: wait_for_the_chance(deck) for deck in ("dice", "plain", "closer")}
    return missed(
        ("speed of the lab's plain decks, against dice", dice[0] / plain[0], ">=", 0.5),
        ("speed of the lab's decks with moves, against dice", dice[0] / strong[0], ">=", 0.5),
        ("memory at ten times the card races", plain[1] / tenth[1], "<=", 1.1),
        ("wait for the chance, plain decks over dice", wait["plain"] / wait["dice"], "<=", 1.5),
        ("wait for the chance, with moves over dice", wait["closer"] / wait["dice"], "<=", 1.5),
    )


def wait_for_the_chance(deck):
    """Seconds to work out the chance to win at the start of ten quick races."""
    rules = load_rules("championship")
    courses = [rules.courses["lake-sentimental"], None] * 5
    races = [QuickRace(course, rules, str(n), deck=deck).race for n, course in enumerate(courses)]
    began = perf_counter()
    for race in races:
        WinningChance(race, rules).simulate(CHANCE_RUNS)
    return perf_counter() - began


def main():
    return any([against_the_script(), cards_against_dice()])


if __name__ == "__main__":
    sys.exit(main())
