"""The inquiry into a whole run: every hearing, on every core, within a budget."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from functools import partial
from threading import Event

from attrs import frozen

from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.history import Run, Step
from horsegame.inquiry.cases import cases_in
from horsegame.inquiry.evidence import Evidence
from horsegame.inquiry.findings import Finding, findings_of
from horsegame.inquiry.hearings import hearings_of
from horsegame.inquiry.trials import Playouts, Trial
from horsegame.lab.workers import in_parallel

BUDGET = 80_000
"""Commands played by the bot, in all."""
MOST_WEEKS = 48
QUEUED = 16
"""Tasks given out ahead of their results. It is fixed, so that the cores change nothing."""


@frozen
class RunRecord:
    """All that the stewards need, read from the save at once so that they can sit elsewhere."""

    rules: Rules
    weeks: tuple[Sequence[Step], ...]
    last_turn: int
    score: int


@frozen
class RunReview:
    findings: tuple[Finding, ...]
    progress: float
    runs: int


def record_of(run: Run) -> RunRecord:
    if not (ended := run if run.view.over else run.finish):
        raise Refusal("unfinished", "The stewards sit only when the run is over.")
    view = ended.view
    # Only rules that offer a choice of first horse have a turn 0, so the history is asked.
    turns = [week.turn for week in ended.history.weeks(view.turn + 1 - MOST_WEEKS, view.turn)]
    weeks = tuple(steps for turn in turns if (steps := list(ended.history.steps_of(turn))))
    horizon = min(view.last_turn or view.turn, view.turn + view.rules.start.turns)
    return RunRecord(view.rules, weeks, horizon, view.score.total)


def _hear(
    trials: Sequence[Trial], rules: Rules, last_turn: int, n: int, runs: range
) -> tuple[Evidence, int]:
    playouts = Playouts(rules, last_turn)
    return trials[n].run(runs, playouts), playouts.work


def review_run(
    record: RunRecord, jobs: int, stop: Event, budget: int = BUDGET
) -> Generator[RunReview, None, None]:
    """Yield the findings as they firm up. The last has a progress of 1, unless it is stopped."""
    cases = list(cases_in(record.weeks, Playouts(record.rules, record.last_turn)))
    by_case = [hearings_of(case, record.last_turn) for case in cases]
    hearings = [each for group in by_case for each in group]
    work = 0
    trifle = max(5, abs(record.score) / 100)

    def next_tasks() -> Iterator[tuple[int, range]]:
        while work < budget and hearings:
            claims = [each.claim(trifle) for each in hearings]
            if not any(strongest := max(claims)):
                return
            yield (n := claims.index(strongest)), hearings[n].next_runs()

    def review(progress: float) -> RunReview:
        evidence = [[each.evidence for each in group] for group in by_case]
        runs = 2 * sum(each.evidence.runs for each in hearings)
        return RunReview(findings_of(cases, evidence), progress, runs)

    task = partial(_hear, [each.trial for each in hearings], record.rules, record.last_turn)
    with closing(in_parallel(task, next_tasks(), min(jobs, QUEUED), stop, QUEUED)) as results:
        for (n, _), (evidence, done) in results:
            hearings[n].evidence += evidence
            work += done
            yield review(min(0.99, 0.95 * work / budget))
    if not stop.is_set():
        yield review(1)
