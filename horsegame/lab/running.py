"""Running an experiment on every core, with the same result on any number of them.

Each batch has a fixed size and its own dice, and tallies are whole numbers.
"""

import gc
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator
from contextlib import redirect_stderr
from itertools import islice
from typing import ClassVar

from horsegame.engine.dice import Dice
from horsegame.engine.refusal import Refusal
from horsegame.lab.findings import Findings, Tally

MOST_RUNS, MOST_JOBS = 100_000_000, 61


class Experiment:
    BATCH: ClassVar[int] = 1000
    """Runs that share one stream of dice, since seeding one costs about fifty rolls."""
    BATCHES_A_TASK: ClassVar[int] = 1
    RUNS: ClassVar[int] = 10_000

    def run(self, count: int, dice: Dice, tally: Tally) -> None:
        raise NotImplementedError

    def findings(self, tally: Tally, runs: int) -> Findings:
        raise NotImplementedError


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


def _task(experiment: Experiment, seed: str, first: int, last: int) -> Tally:
    tally = Tally()
    for start in range(first, last, experiment.BATCH):
        experiment.run(min(experiment.BATCH, last - start), Dice(f"{seed}|lab|{start}"), tally)
    return tally


_held: list[Experiment] = []


def _start_worker(experiment: Experiment) -> None:
    """The experiment is sent once, so that what is cached against its rules stays cached."""
    from multiprocessing import parent_process

    def die_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=die_with_parent, daemon=True).start()
    gc.freeze()
    gc.set_threshold(20_000)  # The engine makes no cycles, so collecting often is time lost.
    _held[:] = [experiment]


def _held_task(seed: str, first: int, last: int) -> Tally:
    return _task(_held[0], seed, first, last)


def progress(
    experiment: Experiment, runs: int, seed: str, jobs: int, apart: bool = False
) -> Generator[tuple[int, Tally], None, None]:
    """The runs done and their tally, as they grow. Closing it ends the workers.

    `apart` uses a worker even for one job, to leave a screen responsive.
    """
    if not 1 <= runs <= MOST_RUNS:
        raise Refusal("bad-runs", f"Runs must be from 1 to {MOST_RUNS:,}.")
    size, tally = experiment.BATCH * experiment.BATCHES_A_TASK, Tally()
    spans = ((first, min(first + size, runs)) for first in range(0, runs, size))
    jobs = min(jobs, MOST_JOBS, -(-runs // size))
    if jobs == 1 and not apart:
        for first, last in spans:
            tally.update(_task(experiment, seed, first, last))
            yield last, tally
        return

    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    # Forking saves each worker its start-up, but is safe only on Linux and with no other thread.
    context = get_context(
        "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"
    )
    with redirect_stderr(sys.__stderr__):  # Textual's stand-in has no descriptor to pass on.
        pool = ProcessPoolExecutor(jobs, context, _start_worker, (experiment,))
        queued = deque(
            (span[1], pool.submit(_held_task, seed, *span)) for span in islice(spans, 2 * jobs)
        )
    try:
        while queued:
            done, future = queued.popleft()
            tally.update(future.result())
            queued.extend(
                (span[1], pool.submit(_held_task, seed, *span)) for span in islice(spans, 1)
            )
            yield done, tally
    except BrokenExecutor:
        raise Refusal("worker-died", "A worker was stopped from outside the lab.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def conduct(experiment: Experiment, runs: int, seed: str = "0", jobs: int = 1) -> Findings:
    return experiment.findings(deque(progress(experiment, runs, seed, jobs), 1)[0][1], runs)
