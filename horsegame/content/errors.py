"""The error for data that cannot be used, with where the fault is and why."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches

from horsegame.content.text import shown

DataPath = tuple[str | int, ...]


class ContentError(Exception):
    """A problem, at the keys and list positions that lead to it.

    `cause` is a key or id elsewhere that may be to blame, if the file does not mention the place.
    """

    def __init__(self, place: DataPath, problem: str, cause: str = "") -> None:
        self.place, self.problem, self.cause = place, problem, cause

    @property
    def where(self) -> str:
        return " ".join(f"#{n + 1}" if isinstance(n, int) else shown(n) for n in self.place)

    def __str__(self) -> str:
        return f"{self.where}: {self.problem}" if self.place else self.problem


class UnknownName(ContentError):
    """A name that is not known, with the nearest that is."""

    def __init__(self, name: object, known: Collection[str], place: DataPath) -> None:
        near = get_close_matches(str(name)[:100], known, 1)
        hint = f"Choose from: {', '.join(known)}." if known else "These rules have none."
        hint = f"Did you mean '{near[0]}'?" if near else hint
        super().__init__(place, f"'{shown(name)}' is not known. {hint}", str(name))


def one_of(value: object, known: Iterable[str], place: DataPath) -> None:
    if value not in (options := list(known)):
        raise UnknownName(value, options, place)
