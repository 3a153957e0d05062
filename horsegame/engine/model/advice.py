"""What a mechanic tells the head lad, for him to plan the week by."""

from collections.abc import Callable
from typing import NamedTuple

from horsegame.engine.model.horse import Job


class Advice(NamedTuple):
    """What one horse should do this week."""

    job: Job | None
    """None is a rest."""
    why: str
    """A few words, such as "for the contract"."""


class Aim(NamedTuple):
    """Something that makes some jobs worth more than their prizes."""

    why: str
    worth: Callable[[str, Job, float], float]
    """The coins that it adds to a horse's job, given the chance of winning that job."""
    pressing: bool = False
    """It cannot wait for a tired horse to rest."""
