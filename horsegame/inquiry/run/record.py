"""A finished run, read from its save at once so that it can be reviewed on another thread."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from attrs import frozen

from horsegame.engine.assign import JobsGiven
from horsegame.engine.championship.match_view import LegShown
from horsegame.engine.model.events import Event
from horsegame.engine.model.horse import Job
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.state import State
from horsegame.engine.view import View
from horsegame.history import Run, Step, Verdict, verdict_on

MOST_WEEKS = 48

E = TypeVar("E", bound=Event)


@frozen
class PlayedWeek:
    turn: int
    preparing: Sequence[Step]
    """Its answers and dealings."""
    running: Sequence[Step]
    """The command that ran it, and those of any race, contest, fight or ruin."""

    @property
    def steps(self) -> list[Step]:
        return [*self.preparing, *self.running]

    @property
    def ready(self) -> State:
        """The state as the week was about to be run."""
        return self.running[0].before

    @property
    def closed(self) -> State:
        """The state as the next week opened, or as the run ended."""
        return self.running[-1].after

    @property
    def jobs(self) -> dict[str, Job]:
        return next((given.jobs for given in events_in(self.running, JobsGiven)), {})

    def entered_for(self, leg: LegShown) -> str:
        """Return the id of the horse that took a leg, or "" if none did."""
        return next((key for key, job in self.jobs.items() if job == leg.job), "")

    @property
    def riding(self) -> list[Step]:
        """The commands of its race, if it had one."""
        return [step for step in self.running if step.before.phase == "racing"]


@frozen
class RunRecord:
    weeks: tuple[PlayedWeek, ...]
    view: View
    """The stable as the run ended."""
    verdict: Verdict
    way_back: int | None
    """The row that opens the week in which the verdict says that the run went wrong."""


def record_of(run: Run) -> RunRecord:
    """Read a run's last weeks: against a family, those of its last year."""
    if not (ended := run if run.view.over else run.finish):
        raise Refusal("unfinished", "The stewards sit only when the run is over.")
    view, history = ended.view, ended.history
    first = max(1, view.turn + 1 - MOST_WEEKS)
    if view.match:
        first = max(first, view.match.called_in)
    weeks = (_week_of(turn, list(history.steps_of(turn))) for turn in range(first, view.turn + 1))
    verdict = verdict_on(ended)
    way_back = history.opening_of(verdict.week) if verdict.week else None
    return RunRecord(tuple(week for week in weeks if week.running), view, verdict, way_back)


def _week_of(turn: int, steps: list[Step]) -> PlayedWeek:
    for n, step in enumerate(steps):
        after = step.after
        if after.out_for_the_week or after.turn > turn or after.ending:
            return PlayedWeek(turn, steps[:n], steps[n:])
    return PlayedWeek(turn, steps, ())


def events_in(steps: Sequence[Step], kind: type[E]) -> Iterator[E]:
    """Yield the events of one kind."""
    return (event for step in steps for event in step.events if isinstance(event, kind))


def row_before(step: Step) -> int:
    """Return the row from which to branch, to give that command again."""
    return step.row.parent or 1
