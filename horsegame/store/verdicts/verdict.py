"""What every verdict is made of."""

from typing import NamedTuple

from horsegame.engine.assign import JobsGiven
from horsegame.engine.championship.match import FightCalled
from horsegame.engine.view import View
from horsegame.store.log import Step
from horsegame.store.run import Run


class Verdict(NamedTuple):
    words: str
    """Two or three sentences."""
    week: int | None = None
    """The week in which a lost run went wrong, which is the one to go back to."""
    advice: str = ""
    """One thing to try after a loss, to follow "Next time,"."""


def sentences(*parts: str) -> str:
    """The parts that have anything to say, one after another."""
    return " ".join(filter(None, parts))


def a_chance(chance: float) -> str:
    """A chance with its article, such as "an 80% chance". None is called certain or hopeless."""
    percent = round(100 * chance)
    if percent < 1:
        return "almost no chance"
    if percent > 99:
        return "every chance"
    article = "an" if percent in (8, 11, 18) or 80 <= percent < 90 else "a"
    return f"{article} {percent}% chance"


def running_of(week: int, run: Run) -> list[Step]:
    """The commands of a week from the one that ran it, or from its last if none gave jobs."""
    steps = list(run.history.steps_of(week))
    for n, step in enumerate(steps):
        if any(isinstance(event, JobsGiven | FightCalled) for event in step.events):
            return steps[n:]
    return steps[-1:]


def view_before(step: Step, run: Run) -> View:
    """The stable as its owner saw it, just before a command."""
    return View(step.before, run.view.rules)
