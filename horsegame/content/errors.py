"""The error for data that cannot be used, with where the fault is and why."""

from collections.abc import Iterable
from difflib import get_close_matches

from horsegame.content.text import shown

DataPath = tuple[str | int, ...]


class ContentError(Exception):
    """A problem, at the keys and list positions that lead to it."""

    def __init__(self, place: DataPath, problem: str) -> None:
        self.place, self.problem = place, problem

    def __str__(self) -> str:
        steps = (f"#{step + 1}" if isinstance(step, int) else shown(step) for step in self.place)
        return f"{' '.join(steps)}: {self.problem}" if self.place else self.problem


def one_of(value: object, known: Iterable[str], place: DataPath) -> None:
    """Refuse a name that is not known, offering the nearest that is."""
    if value not in (options := list(known)):
        near = get_close_matches(str(value), options, 1)
        hint = f"Did you mean '{near[0]}'?" if near else f"Choose from: {', '.join(options)}."
        raise ContentError(place, f"'{shown(value)}' is not known. {hint}")
