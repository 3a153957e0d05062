"""The error for data that cannot be used, with where the fault is and why."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from itertools import islice

from horsegame.content.spelling import slug
from horsegame.content.text import shown

DataPath = tuple[str | int, ...]
MOST_FAULTS = 21
"""The search for faults stops here. One fewer are listed, so that it can say there are more."""


class ContentError(Exception):
    """A problem, at the keys and list positions that lead to it.

    `cause` is a key or id elsewhere that may be to blame, if the file does not mention the place.
    """

    def __init__(self, place: DataPath, problem: str, cause: str = "") -> None:
        self.place = place
        self.problem = problem
        self.cause = cause

    @property
    def faults(self) -> Sequence["ContentError"]:
        """Each of the single faults that this error stands for."""
        return [self]

    @property
    def where(self) -> str:
        return " ".join(f"#{n + 1}" if isinstance(n, int) else shown(n) for n in self.place)

    def __str__(self) -> str:
        return f"{self.where}: {self.problem}" if self.place else self.problem


class SeveralErrors(ContentError):
    """Faults that were found together. Where there is room for only one, it reads as the first."""

    def __init__(self, faults: Sequence[ContentError]) -> None:
        super().__init__(faults[0].place, faults[0].problem, faults[0].cause)
        self._faults = faults

    @property
    def faults(self) -> Sequence[ContentError]:
        return self._faults


class UnknownName(ContentError):
    """A name that is not known, with the nearest that is."""

    def __init__(self, name: object, known: Collection[str], place: DataPath) -> None:
        self.nearest = next(iter(get_close_matches(str(name)[:100], known, 1)), "")
        if self.nearest:
            hint = f"Did you mean '{self.nearest}'?"
        elif known:
            hint = f"Choose from: {', '.join(known)}."
        else:
            hint = "These rules have none."
        super().__init__(place, f"'{shown(name)}' is not known. {hint}", str(name))


def given_twice(key: str, earlier: str, place: DataPath) -> ContentError:
    """Return the error for a key that sets what an earlier key has set."""
    if slug(key) == slug(earlier):
        return ContentError(place, "is given twice.")
    problem = f"is given twice: '{shown(earlier)}' and '{shown(key)}' are the same. Keep one."
    return ContentError(place, problem)


def unknown(value: object, known: Iterable[str], place: DataPath) -> Iterator[UnknownName]:
    """Yield a fault if the value is not one of those known."""
    options = list(known)
    if value not in options:
        yield UnknownName(value, options, place)


def one_of(value: object, known: Iterable[str], place: DataPath) -> None:
    """Raise a fault if the value is not one of those known."""
    raise_all(unknown(value, known, place))


def as_one(errors: Iterable[ContentError]) -> ContentError:
    """Return one error that stands for all of these, of which there is at least one."""
    faults = list(islice((fault for error in errors for fault in error.faults), MOST_FAULTS))
    return faults[0] if len(faults) == 1 else SeveralErrors(faults)


def raise_all(errors: Iterable[ContentError]) -> None:
    """Raise the errors as one, if there are any."""
    if found := list(islice(errors, MOST_FAULTS)):
        raise as_one(found)


@contextmanager
def noting(faults: list[ContentError]) -> Iterator[None]:
    """Add any fault in the block to the list, and go on. A full list is raised."""
    try:
        yield
    except ContentError as error:
        faults.extend(error.faults)
        if len(faults) >= MOST_FAULTS:
            raise_all(faults)
