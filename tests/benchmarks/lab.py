"""`make bench`: the lab against a plain script of one race, start-up included."""

import os
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.benchmarks import plain_race
from tests.benchmarks.verdicts import compiled_in, missed

RUNS, TRIES = 100_000, 3
LAB = [sys.executable, "-m", "horsegame", "lab"]
RACE = [*LAB, "race", "--rules", "classic", "--runner", "18/10/10:late", "--runs"]


def measured(command, folder):
    """Seconds, and the peak memory of its largest process."""
    began, environment = perf_counter(), os.environ | compiled_in(folder)
    child = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, env=environment)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0, command
    return perf_counter() - began, usage.ru_maxrss


def main():
    commands = (
        [sys.executable, plain_race.__file__, RUNS],
        [*RACE, RUNS, "--jobs", 2],
        [*RACE, RUNS, "--jobs", 1],
        [*RACE, RUNS // 10, "--jobs", 2],
        [*LAB, "campaign", "--bot", "sensible", "--jobs", 2, "--runs", 1000],
    )
    with TemporaryDirectory() as folder:
        tries = [[measured(command, folder) for command in commands] for _ in range(TRIES)]
    plain, race, one_core, tenth, campaigns = (
        [median(column) for column in zip(*each, strict=True)] for each in zip(*tries, strict=True)
    )
    print(f"script {plain[0]:.1f} s, lab race {race[0]:.1f} s, campaigns {campaigns[0]:.1f} s")
    print(f"lab race on one core, against the script: {plain[0] / one_core[0]:.3g}")
    return missed(
        ("lab race on two cores, against the script", plain[0] / race[0], ">=", 1.2),
        ("time of 1,000 campaigns, against the script's", campaigns[0] / plain[0], "<=", 6),
        ("memory at ten times the runs", race[1] / tenth[1], "<=", 1.1),
    )


if __name__ == "__main__":
    sys.exit(main())
