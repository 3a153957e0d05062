"""Running an experiment on every core, with the same result on any number of them.

Each batch has a fixed size and its own dice, and tallies are whole numbers.
"""

import os
from collections.abc import Generator
from contextlib import closing
from functools import partial
from math import ceil
from threading import Event

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.refusal import Refusal
from horsegame.lab.findings import Findings, Tally
from horsegame.lab.workers import in_parallel

MOST_RUNS = 100_000_000
MOST_JOBS = 61


class Experiment:
    batch = 1000
    """Runs that share one stream of dice, since seeding one costs about fifty rolls."""
    batches_a_task = 1
    RUNS = 10_000

    def run(self, count: int, dice: Dice, tally: Tally) -> None:
        raise NotImplementedError

    def findings(self, tally: Tally, runs: int) -> Findings:
        raise NotImplementedError


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


def batch_dice(seed: str, start: int) -> Dice:
    """Return the dice for the batch that begins with this run."""
    return Dice(f"{seed}|lab|{start}")


def _task(experiment: Experiment, seed: str, first: int, last: int) -> Tally:
    tally = Tally()
    for start in range(first, last, experiment.batch):
        experiment.run(min(experiment.batch, last - start), batch_dice(seed, start), tally)
    return tally


def check_runs(runs: int) -> None:
    if not 1 <= runs <= MOST_RUNS:
        raise Refusal("bad-runs", f"Runs must be from 1 to {MOST_RUNS:,}.")


def progress(
    experiment: Experiment,
    runs: int,
    seed: str,
    jobs: int,
    apart: bool = False,
    stop: Event | None = None,
) -> Generator[tuple[int, Tally], None, None]:
    """Yield the runs done and their tally, as they grow. Closing it ends the workers.

    `apart` uses a worker even for one job, to leave a screen responsive. Another thread can end
    the workers by setting `stop`.
    """
    check_runs(runs)
    size = experiment.batch * experiment.batches_a_task
    tally = Tally()
    spans = ((first, min(first + size, runs)) for first in range(0, runs, size))
    task = partial(_task, experiment, seed)
    jobs = min(jobs, MOST_JOBS, ceil(runs / size))
    if jobs == 1 and not apart:
        parts = ((span, task(*span)) for span in spans)
    else:
        parts = in_parallel(task, spans, jobs, stop or Event())
    with closing(parts):
        for (_, done), part in parts:
            tally.update(part)
            yield done, tally
