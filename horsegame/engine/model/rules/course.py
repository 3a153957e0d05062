"""A course as it is written down: sections, laps, a pacer and whoever always rides there."""

from typing import Annotated, Literal

from attrs import frozen

from horsegame.engine.model.limits import Between, Description, HitPoints, Id, Name, Stat

Style = Literal[
    "hold", "late", "chancer", "smart", "front-runner", "stalker", "bruiser", "trickster"
]


@frozen
class Band:
    """The totals that keep a racer in its zone."""

    low: int
    high: int

    @classmethod
    def parse(cls, text: str) -> "Band":
        low, high = map(int, text.split("-"))
        return cls(low, high)

    def __str__(self) -> str:
        return f"{self.low}-{self.high}"


@frozen
class Section:
    kind: Id
    name: Name | None = None
    pace: tuple[Band, ...] = ()
    """One band for each lap, the last repeating. None given: the pacer's own."""
    ambush: tuple[Id, ...] = ()
    """One for each lap, where "none" is a quiet lap."""
    description: Description | None = None


@frozen
class CourseRival:
    name: Name
    movement: Stat = 18
    dexterity: Stat = 10
    constitution: Stat = 10
    species: Id = "horse"
    colour: Id | None = None
    style: Style = "late"
    pacer: bool = False
    side: Name | None = None
    mount: Name | None = None
    """The mount's own name, where `name` is the rider's."""
    gear: Annotated[tuple[Id, ...], Between(0, 20)] = ()
    hit_points: HitPoints | None = None
    """Left out, they are rolled."""


@frozen
class Course:
    name: Name
    sections: Annotated[tuple[Section, ...], Between(1, 20)]
    laps: Annotated[int, Between(1, 5)] = 1
    pacer: Literal["fixed", "rolled"] = "fixed"
    outlaw: bool = False
    rivals: Annotated[tuple[CourseRival, ...], Between(0, 7)] = ()
    description: Description | None = None

    @property
    def rounds(self) -> int:
        return self.laps * len(self.sections)

    @property
    def kinds(self) -> tuple[str, ...]:
        """The kind of section that is ridden in each round."""
        return tuple(section.kind for section in self.sections) * self.laps
