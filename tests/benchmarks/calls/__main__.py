"""`make bench`: every command and every screen, at the usual size and at ten times it.

`python -m tests.benchmarks.calls [ROW ...] [--keep DIR] [--seeds WORD] [--repeats N] [--processor]`
"""

import multiprocessing
import os
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import sleep

from horsegame import Campaign
from horsegame.store.folder_cache import SETTLING
from horsegame.ui import preloading
from tests.benchmarks.calls import folders
from tests.benchmarks.calls.commands import CHANGING, COMMANDS, cost_of_command, cost_of_starting
from tests.benchmarks.calls.costs import Cost
from tests.benchmarks.calls.screens import SCREENS, cost_of_screen
from tests.benchmarks.start import BARE
from tests.benchmarks.verdicts import compiled_in, missed

TIMES = 1, 10
"""How many times the usual size each folder is."""
SLOWEST_SCREEN = 0.5
"""As a ratio to a bare app's start."""
WHOLE_FOLDER = "list", "LoadScreen, whole", "HallScreen, whole"
"""The rows that read every save."""
SEEN_FIRST = *WHOLE_FOLDER, "list --json", "LoadScreen", "HallScreen"
"""These are timed once the saves have been seen."""
NO_TARGET = *WHOLE_FOLDER, "DailyScreen, with its deal", "EndingScreen, then its verdict"
"""The screens' rows that go on after the screen has opened."""
BARE_STARTS = 5
"""A bare app is started this many times, and then again after every so many rows."""
LONG = 2
"""A call that takes more seconds than this is not repeated."""


def arguments():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help="default: all of them")
    parser.add_argument("--keep", metavar="DIR", help="make the saves here, or use those there")
    parser.add_argument("--seeds", default="calls", help="another word deals other runs")
    parser.add_argument("--repeats", type=int, default=1, help="the least time is shown")
    parser.add_argument("--processor", action="store_true", help="its time, for a busy machine")
    args = parser.parse_args()
    if unknown := set(args.rows) - {*COMMANDS, *SCREENS}:
        parser.error(f"no row {min(unknown)!r}; there are {'; '.join([*COMMANDS, *SCREENS])}")
    return args


@contextmanager
def scratch_copy(saves, start):
    """Copy a save as `Scratch`, on a branch, so that no call changes what the next one finds."""
    scratch = saves / "Scratch.sqlite"
    try:
        if start:
            name, branch = start
            shutil.copy(saves / f"{name}.sqlite", scratch)
            with Campaign.open("Scratch") as campaign:
                campaign.switch(branch)
        yield
    finally:
        scratch.unlink(missing_ok=True)


def once(row, saves):
    """Make one call in a folder, and return its cost."""
    os.environ["HORSEGAME_SAVES"] = str(saves)
    if row in COMMANDS:
        with scratch_copy(saves, ("Dynasty", "stable") if row in CHANGING else None):
            return cost_of_command(row, saves)
    # A fork of a process that has imported what the game starts with, and nothing more.
    forks = multiprocessing.get_context("forkserver")
    forks.set_forkserver_preload(["horsegame.ui.app", *preloading.STEPS])
    with scratch_copy(saves, SCREENS[row][0]), ProcessPoolExecutor(1, forks) as game:
        return game.submit(cost_of_screen, row, saves).result()


def least_cost(row, saves, repeats):
    if row in SEEN_FIRST:
        once(row, saves)
    costs = [once(row, saves)]
    while len(costs) < repeats and costs[0].seconds < LONG:
        costs.append(once(row, saves))
    return Cost(*map(min, zip(*costs, strict=True)))


def measure(rows, sizes, repeats):
    """Return each row's cost in each folder, and those of a bare app's starts among them."""
    bare = [sys.executable, "-c", BARE], "ready"
    starts = [cost_of_starting(*bare) for _ in range(BARE_STARTS)]
    costs = {}
    for n, row in enumerate(rows, 1):
        try:
            costs[row] = [least_cost(row, saves, repeats) for saves in sizes]
        except Exception as error:  # A run may not lead where a route expects.
            print(f"{row} failed: {error!r:.300}", flush=True)
        if n % BARE_STARTS == 0:  # The machine's speed drifts.
            starts.append(cost_of_starting(*bare))
    return costs, starts


def compile_everything(home):
    """Have every program start from bytecode, as anything installed does."""
    os.environ.update(compiled_in(home), PYTHONPATH=str(Path.cwd()))
    imports = "from tests.support.screens import import_every_screen; import_every_screen()"
    subprocess.run([sys.executable, "-c", f"import horsegame.cli.campaigns; {imports}"], check=True)


def targets(costs, bare, clock):
    """Yield the slowest and the median screen, and how reading a whole folder grows with it."""
    screens = {
        row: max(map(clock, both)) / bare
        for row, both in costs.items()
        if row in SCREENS and row not in NO_TARGET
    }
    if screens:
        slowest = max(screens, key=screens.get)
        yield f"the slowest screen, {slowest}", screens[slowest], "<=", SLOWEST_SCREEN
        yield "the median screen", median(screens.values()), "<=", SLOWEST_SCREEN
    for row in WHOLE_FOLDER:
        if row in costs:
            few, many = costs[row]
            saves = f"{folders.SAVES * TIMES[1]} saves against {folders.SAVES}"
            yield f"{row}, {saves}", clock(many) / clock(few), "<=", 2
            memory = f"its memory, {many.megabytes:.0f} MB against {few.megabytes:.0f}"
            yield memory, many.megabytes / few.megabytes, "<=", 1.1


def main():
    args = arguments()

    def clock(cost):
        return cost.processor if args.processor else cost.seconds

    with TemporaryDirectory() as temporary:
        home = Path(args.keep or temporary).resolve()
        sizes = {times: home / f"{args.seeds}-{times}" for times in TIMES}
        for times, saves in sizes.items():
            if not (saves / folders.EXPORT).exists():
                folders.build(saves, times, args.seeds)
                sleep(SETTLING / 10**9)  # A save that has just been written is always read.
        compile_everything(home)
        rows = args.rows or [*COMMANDS, *SCREENS]
        costs, starts = measure(rows, sizes.values(), args.repeats)
    bare = median(map(clock, starts))
    print(f"Milliseconds, and as ratios to a bare Textual app's start of {bare * 1000:.0f} ms")
    print(f"{'':36}{'usual size':>16}{'ten times':>16}")
    for row, both in costs.items():
        cells = (f"{1000 * clock(cost):9,.0f}{clock(cost) / bare:6.2f}x" for cost in both)
        print(f"{row:36}{''.join(cells)}")
    failures = "rows that failed", len(rows) - len(costs), "<=", 0
    return missed(*targets(costs, bare, clock), failures)


if __name__ == "__main__":
    sys.exit(main())
