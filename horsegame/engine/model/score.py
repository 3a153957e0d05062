"""A score, as the named parts that add up to it."""

from typing import NamedTuple

from attrs import frozen


class ScorePart(NamedTuple):
    name: str
    working: str
    points: int
    horse: str = ""
    """The id of the horse that scores them, if one does."""
    for_winning: bool = False


@frozen
class Score:
    parts: tuple[ScorePart, ...]
    ceiling: int | None = None
    """The most that it can be, while the run could be won and has not been."""

    @property
    def total(self) -> int:
        return sum(part.points for part in self.parts)

    @property
    def victory(self) -> int:
        """The points that it has for winning."""
        return sum(part.points for part in self.parts if part.for_winning)

    def led_by(self, *parts: ScorePart) -> "Score":
        """The score with more parts, which are listed first."""
        return Score((*parts, *self.parts), self.ceiling)
