"""Rivals and happenings as they are saved."""

from attrs import frozen

from horsegame.engine.model.horse import Legs


@frozen
class RivalMount:
    name: str
    colour: str
    talent: int
    """Its best attribute, which is the only one that it uses."""
    legs: Legs
    type: str = ""
    markings: tuple[str, ...] = ()
    dam: str = ""


@frozen
class RivalStable:
    mounts: tuple[RivalMount, ...]
    """The eldest first."""
    points: int = 0
    grudge: int = 0
    """Below zero, they owe you one."""
    memory: str = ""
    """The last thing that you did to them, or for them."""


@frozen
class Dilemma:
    """A happening, and whom it concerns."""

    happening: str
    horse: str
    rival: str = ""
    turn: int = 0
    """For a sequel, the first turn on which it may come."""
