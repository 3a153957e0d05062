"""A year's Match as it is saved: the family's champion, the three legs, and any contest."""

from typing import Literal

from attrs import Factory, evolve, frozen

from horsegame.engine.model.horse import Horse
from horsegame.engine.model.race import Fixture

LegKind = Literal["race", "contest", "fight"]
ContestStep = Literal["mark", "saved", "missed", "bow"]
LEGS = 3
LEGS_TO_WIN = 2


@frozen
class Leg:
    kind: LegKind
    week: int
    fixture: Fixture | None = None
    """A race's course, pacer and paces. The family's horses join it as they are on the day."""
    won: bool | None = None
    """None until it has been settled."""
    horse: str = ""
    name: str = ""
    """The id and the name of the stable's horse that took part, if one did."""


@frozen
class Contest:
    """A horse's turn before the judges, as it stands."""

    horse: str
    need: int
    """What the first roll of a round needs."""
    target: int
    saves: int
    """How many more misses it can get away with."""
    rounds_left: int
    """Counting this one."""
    banked: int = 0
    marks: int = 0
    """Those of this round, which a miss would lose."""
    step: ContestStep | None = None
    roll: int = 0
    """What has just happened, and the roll if there was one."""

    @property
    def won(self) -> bool:
        return self.banked + self.marks >= self.target

    @property
    def over(self) -> bool:
        return self.won or not self.rounds_left


@frozen
class Result:
    """How a year's Match stands, or how it ended."""

    family: str
    legs: tuple[bool, ...] = ()
    """Whether each leg that has been settled was won."""

    @property
    def won(self) -> bool:
        return self.legs.count(True) >= LEGS_TO_WIN

    @property
    def lost(self) -> bool:
        return self.legs.count(False) >= LEGS_TO_WIN

    @property
    def swept(self) -> bool:
        return self.legs.count(True) == LEGS

    @property
    def had_a_decider(self) -> bool:
        """Whether it stood at one leg each."""
        return sorted(self.legs[:2]) == [False, True]


@frozen
class Match:
    family: str
    champion: Horse
    legs: tuple[Leg, ...]
    under_way: bool = False
    """A contest or a fight has begun, and is not settled."""
    contest: Contest | None = None
    """The contest that is entered or under way, or else the latest one."""

    @property
    def result(self) -> Result:
        return Result(self.family, tuple(leg.won for leg in self.legs if leg.won is not None))

    def leg_in(self, week: int) -> Leg | None:
        """The leg of that week, unless it has none or it is settled."""
        for leg in self.legs:
            if leg.week == week and leg.won is None:
                return leg
        return None

    def has_used(self, horse: str) -> bool:
        """Whether one of the stable's horses has taken part in a leg."""
        return any(leg.horse == horse for leg in self.legs)

    def with_leg(self, number: int, leg: Leg) -> "Match":
        """The Match with the leg of this number, counted from 1, replaced."""
        return evolve(self, legs=(*self.legs[: number - 1], leg, *self.legs[number:]))


@frozen
class Bloodstock:
    """The horses that the families can breed from."""

    champions: dict[str, Horse] = Factory(dict)
    """Each family's last champion, as it was when its Match ended."""
    won: Horse | None = None
    """The horse that the stable gave up for losing the latest Match."""
    bought: Horse | None = None
    """The best that the stable has sold this year."""
