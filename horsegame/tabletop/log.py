"""The evening's log: what has been played at the table since the game was started."""

from collections.abc import Callable, Hashable, Iterable

Telling = Callable[[], Iterable[str]]
"""Gives an entry's title, and then its lines. It is not called until the log is read."""


class EveningLog:
    def __init__(self) -> None:
        self._entries: dict[Hashable, Telling] = {}

    def __len__(self) -> int:
        return len(self._entries)

    def keep(self, subject: Hashable, telling: Telling) -> None:
        """Add an entry, or bring the one on this subject up to date where it stands."""
        self._entries[subject] = telling

    def entries(self) -> list[list[str]]:
        """Return each entry's title and lines, in the order in which they began."""
        return [list(telling()) for telling in self._entries.values()]


def quoted(description: str | None) -> list[str]:
    """Return the lines of a description that was read aloud, or none if there is none."""
    if not description:
        return []
    return [f"  > {paragraph}" for paragraph in description.split("\n")]
