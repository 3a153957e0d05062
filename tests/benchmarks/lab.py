"""`make bench`: the lab against a plain script of one race, start-up included."""

import os
import subprocess
import sys
from time import perf_counter

from tests.benchmarks import plain_race
from tests.benchmarks.verdicts import missed

RUNS = 100_000
LAB = [sys.executable, "-m", "horsegame", "lab"]
RACE = [*LAB, "race", "--rules", "classic", "--runner", "18/10/10:late", "--jobs", "2", "--runs"]


def measured(command):
    """Seconds, and the peak memory of its largest process."""
    began = perf_counter()
    child = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0, command
    return perf_counter() - began, usage.ru_maxrss


def main():
    commands = (
        [sys.executable, plain_race.__file__, RUNS],
        [*RACE, RUNS],
        [*RACE, RUNS // 10],
        [*LAB, "campaign", "--bot", "sensible", "--jobs", 2, "--runs", 1000],
    )
    tries = [[measured(command) for command in commands] for _ in range(2)]
    plain, race, tenth, campaigns = map(min, zip(*tries, strict=True))
    print(f"script {plain[0]:.1f} s, lab race {race[0]:.1f} s, campaigns {campaigns[0]:.1f} s")
    return missed(
        ("lab race on two cores, against the script", plain[0] / race[0], ">=", 1.2),
        ("time of 1,000 campaigns, against the script's", campaigns[0] / plain[0], "<=", 4),
        ("memory at ten times the runs", race[1] / tenth[1], "<=", 1.1),
    )


if __name__ == "__main__":
    sys.exit(main())
