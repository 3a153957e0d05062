"""The shape of the world's rules. The numbers and words are in assets/rules/."""

from typing import Annotated, Literal, NamedTuple

from attrs import frozen

from horsegame.engine.model.horse import Attribute
from horsegame.engine.model.limits import (
    Between,
    Count,
    Id,
    Modifier,
    Name,
    Percent,
    Positive,
    Sentence,
    Stat,
)
from horsegame.engine.model.rules.course import Style
from horsegame.engine.model.rules.perks import Conditions, Trait
from horsegame.engine.model.rules.phrases import WORD, one_of, parts_of
from horsegame.engine.model.rules.strides import Clause

Kind = Literal[
    "coins", "renown", "spirit", "morale", "heart", "razzledazzle", "gumption", "moxie", "best",
    "movement", "constitution", "lesson", "quirk", "cure", "scar", "reveal", "away", "sell", "gift",
    "gear", "hand", "building", "boon", "grudge", "points", "later", "school", "pardon",
    "card", "improve", "pawn", "deck", "setback", "steal",
]  # fmt: skip
Trigger = Literal[
    "win", "loss", "race", "race-won", "race-lost", "rest", "lesson", "evolving", "foal", "arrival",
    "sale", "fight-won", "lair", "contract", "season",
]  # fmt: skip


class Change(NamedTuple):
    """Something that happens once, written `KIND [ID] [N]`, as in `boon good-hay 6`."""

    kind: Kind
    of: str = ""
    by: int = 1

    @classmethod
    def parse(cls, text: str) -> "Change":
        pattern = rf"({WORD})(?: ({WORD}))?(?: ([+-]?\d{{1,4}}))?"
        kind, of, by = parts_of(text, pattern, "coins -80")
        return cls(one_of(kind, Kind), of, int(by or 1))

    def __str__(self) -> str:
        text: str = self.kind
        if self.of:
            text += f" {self.of}"
        if self.by != 1:
            text += f" {self.by}"
        return text


Changes = Annotated[tuple[Change, ...], Between(0, 8)]


@frozen
class Season:
    id: Id
    cup: Name | None = None
    """With none, the season ends on whatever else is run that week."""
    weeks_after_cup: Count = 0


@frozen
class League(Trait):
    outings: Count = 6
    """The meets that a rival enters each week."""
    talent: Stat = 16
    """The best that a rival's mount can be."""
    pace: Annotated[int, Between(0, 10)] = 0
    """Added to the Movement of the field, in races that the league's stables enter."""


@frozen
class Year:
    weeks_a_season: Positive
    seasons: Annotated[tuple[Season, ...], Between(1, 12)]
    leagues: Annotated[tuple[League, ...], Between(1, 12)]
    renown: Annotated[tuple[Count, ...], Between(0, 12)]
    """By place in the final table."""
    promoted: Count
    goals: Annotated[int, Between(0, 5)]

    @property
    def weeks(self) -> int:
        return self.weeks_a_season * len(self.seasons)

    def season_number(self, turn: int) -> int:
        """The number of a week's season, from 0 and on through the years."""
        return max(0, turn - 1) // self.weeks_a_season

    def opens_a_season(self, turn: int) -> bool:
        return (turn - 1) % self.weeks_a_season == 0

    def cup_turn(self, turn: int) -> int:
        """The week of the cup in this week's season. In too short a season, it is the first."""
        after = min(self.season_at(turn).weeks_after_cup, self.weeks_a_season - 1)
        weeks_left = -turn % self.weeks_a_season
        return turn + weeks_left - after

    def season_at(self, turn: int) -> Season:
        return self.seasons[self.season_number(turn) % len(self.seasons)]

    def season_of(self, turn: int) -> str:
        """The id of a week's season."""
        return self.season_at(turn).id


@frozen
class Rival:
    name: Name
    about: Sentence
    prefix: Annotated[str, Between(1, 12)]
    """Every mount's name starts with it."""
    style: Style
    outings: Modifier = 0
    holds_the_lake: bool = False


@frozen
class Goal:
    name: Name
    about: Sentence
    needs: Conditions
    """Met by the stable, or by any one horse."""
    renown: Count
    first_turn: Positive = 1


@frozen(kw_only=True)
class Power(Trait):
    """A brass or a background. With `on`, it makes its changes whenever that happens."""

    on: Trigger | None = None
    needs: Conditions = ()
    """What must hold for it to fire, or with no `on`, for a racer to have what it `does`."""
    then: Changes = ()
    to: Literal["itself", "stablemate", "best", "everyone"] = "itself"
    does: Annotated[tuple[Clause, ...], Between(0, 4)] = ()
    """What it does for every card that the stable's racers play."""


@frozen
class Background(Power):
    start: Changes = ()


@frozen
class Choice:
    label: Annotated[str, Between(1, 34)]
    says: Sentence
    then: Changes = ()
    test: Attribute | None = None
    """Rolled against on a d20. Failing it, or the chance, leads to `otherwise`."""
    chance: Percent = 100
    or_says: Sentence = ""
    otherwise: Changes = ()


@frozen
class Happening:
    title: Name
    text: Annotated[str, Between(1, 400)]
    choices: Annotated[tuple[Choice, ...], Between(2, 4)]
    needs: Conditions = ()
    rival: Literal["any", "foe", "friend"] | None = None
    first_turn: Positive = 1
    sequel: bool = False
    """It comes only of an earlier choice."""


@frozen
class Fate:
    """How often something happens."""

    first_turn: Positive
    gap: Positive
    chance: Percent
    remembered: Count
