"""What a call costs. Run by itself, this runs a command and prints the cost, as `time` does.

A program's peak memory starts at that of its parent, so this imports nothing of the game's.
"""

import json
import resource
import subprocess
import sys
from time import perf_counter
from typing import NamedTuple

MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10
"""In the units of `ru_maxrss`."""


class Cost(NamedTuple):
    seconds: float
    processor: float
    """In seconds."""
    megabytes: float = 0


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / MEGABYTE


def cost_of(command):
    """Run a command to its end, and return what that cost."""
    printed = subprocess.run([sys.executable, __file__, *command], stdout=subprocess.PIPE)
    printed.check_returncode()
    return Cost(*json.loads(printed.stdout))


if __name__ == "__main__":
    began = perf_counter()
    ran = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    seconds = perf_counter() - began
    if ran.returncode:
        sys.exit(ran.stderr)
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(json.dumps(Cost(seconds, used.ru_utime + used.ru_stime, used.ru_maxrss / MEGABYTE)))
