"""What a player is told is coming. The calendar, the board and the week's report all list these."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from attrs import frozen

from horsegame.engine.model.horse import Job


class Intent(NamedTuple):
    """What the player is about to do with the week."""

    jobs: Mapping[str, Job]
    setting_out: bool = False
    """A party of hands is going to a ruin."""


class Oversight(NamedTuple):
    """A reason to ask before a week is run."""

    title: str
    text: str
    fatal: bool = False
    """It could end the run, where the others may well be meant."""


@frozen
class Notice:
    week: int
    text: str
    """A few words for the calendar, which leaves out a notice that has none."""
    page: str = "calendar"
    """The page that has more to say about it."""
    horse: str = ""
    """Or the horse whose page has."""
    stress: Literal["plain", "strong", "gold", "title", "bad"] = "plain"
    major: bool = False
    """It is never crowded out of the calendar."""
    detail: str = ""
    """The same in a sentence or two."""
    reminders: tuple[int, ...] = ()
    """The weeks that open with its detail in the report."""
    errand: bool = False
    """Its detail asks for something that no job can do, so the head lad says it on the board."""
    sport: str = ""
    """The meet that it concerns, which is marked. In its week it has a banner over the board."""
    warning: Callable[[Intent], Oversight | None] | None = None
    """Asked before any week is run, for as long as the notice is given."""


def errand(words: str, page: str, turn: int) -> Notice:
    """A notice of something to be seen to now, on that page."""
    return Notice(turn, "", page, detail=words, errand=True)
