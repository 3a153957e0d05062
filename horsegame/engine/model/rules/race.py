"""The shape of the racing rules. The numbers are in assets/rules/."""

from typing import Annotated, Literal

from attrs import frozen

from horsegame.engine.model.dice import Roll
from horsegame.engine.model.limits import (
    Between,
    Coins,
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

Small = Annotated[int, Between(0, 6)]
Die = Annotated[int, Between(0, 20)]
Words = Annotated[tuple[Annotated[str, Between(1, 24)], ...], Between(1, 500)]


@frozen
class Terrain:
    """A kind of section: any mix of these effects."""

    name: Name
    hint: Sentence = ""
    climb: bool = False
    """Everyone checks, or gains one exhaustion."""
    snag: bool = False
    """The leader checks, or falls back."""
    shortcut: Modifier | None = None
    """Added to Constitution for the shortcut's check."""
    width: Annotated[int, Between(1, 8)] | None = None
    """All but this many of each zone check, or fall back."""
    jump: Count = 0
    """Everyone checks, or loses this much from its total."""
    jump_care: Count = 0
    """Easing makes the jump this much easier, and sprinting this much harder."""
    heavy: bool = False
    """Half of current Constitution over or under 10 is added to the total."""
    drag: Small = 1
    """How many times exhaustion counts against the total."""
    wind: Count = 0
    """Taken from the total for each zone ahead of the pacer, added for each behind."""
    sprint_dice: Annotated[int, Between(0, 3)] = 1
    sprint_tires: Small = 1
    breather: bool = False
    """Easing costs nothing, and sheds twice as much."""


@frozen
class Move:
    """Something to do to another racer."""

    name: Name
    reach: Literal["melee", "bow", "thrown", "dropped", "magic"]
    damage: Roll | None = None
    slows: Count = 0
    backfires: Count = 0
    """Taken from the racer's own total on a miss."""
    deadly: bool = False
    natural: bool = False
    """The mount's own attack, for species that have it."""
    price: Coins | None = None
    """Set for gear, which must be bought."""
    spent: bool = False


@frozen
class Ambush:
    name: Name
    kind: Literal["omen", "volley", "swarm"]
    count: Roll = Roll(0, 1, 1)
    bonus: Modifier = 0
    damage: Roll = Roll(1, 6)
    armour: Stat = 10
    hit_dice: Small = 1


@frozen
class Ease:
    costs: Count
    sheds: Small


@frozen
class Sprint:
    dexterity: Stat
    die: Die


@frozen(eq=False)  # Hashed by identity, so that tracks and plans can be cached against it.
class Racing:
    die: Annotated[int, Between(2, 20)]
    band_low: Modifier
    band_high: Modifier
    margin: Stat
    most_exhaustion: Annotated[int, Between(1, 12)]
    hit_die: Annotated[int, Between(1, 20)]
    rider_bonus: Modifier
    bow_penalty: Count
    stewards_catch: Small
    most_entrants: Annotated[int, Between(1, 3)]
    sprints: tuple[Sprint, ...]
    terrains: dict[Id, Terrain]
    moves: dict[Id, Move]
    ambushes: dict[Id, Ambush]
    ease: Ease | None = None
    failed_shortcut_tires: Small = 0
    keeps_exhaustion: bool = False

    def sprint_die(self, dexterity: int) -> int:
        return max((row.die for row in self.sprints if row.dexterity <= dexterity), default=0)


@frozen
class RaceGrade:
    fee: Coins
    purse: Annotated[tuple[Coins, ...], Between(1, 8)]
    renown: Count
    pacer_movement: Stat
    titles: Words
    exceptional: bool = False
    closed_to: Id | None = None
    """Winners of this other grade may not enter."""
    named_rivals: Small = 0
    """How many of the field come from the league's stables. Such races speed up with the league."""
    replaces: Id | None = None
    """Set for the cup, which is run in place of this other grade as a season ends."""
    moves: Annotated[tuple[Annotated[int, Between(0, 12)], ...], Between(1, 12)] = (0,)
    pace: Annotated[tuple[Modifier, ...], Between(1, 12)] = (0,)
    """By season, where horses learn: the moves that a rival knows, and what the paces gain."""


@frozen
class Rider:
    """A rival's way of riding, and what is in the saddlebag."""

    style: Style
    gear: tuple[Id, ...] = ()


@frozen
class Meetings:
    """The weekly races and their generated courses."""

    grades: dict[Id, RaceGrade]
    fewest_rivals: Annotated[int, Between(1, 7)]
    most_rivals: Annotated[int, Between(1, 7)]
    fewest_sections: Annotated[int, Between(1, 20)]
    most_sections: Annotated[int, Between(1, 20)]
    terrains: Annotated[tuple[Id, ...], Between(1, 200)]
    """The deck that sections are dealt from."""
    riders: Annotated[tuple[Rider, ...], Between(1, 50)]
    outlaw_gear: tuple[Id, ...]
    outlaw_chance: Percent
    rolled_pacer_chance: Percent
    ambush_chance: Percent
    ambushes: dict[Id, Id]
    """What may lurk in a terrain."""
    spirit_loss: Roll
    places: Words
    rival_names: Annotated[tuple[Name, ...], Between(8, 500)]
    own_course_chance: Percent = 30
    """Of running one of the ruleset's own courses, if it has any besides the challenge's."""


@frozen
class Rematch:
    most: Count
    movement: Count
    dexterity: Count
    constitution: Count


@frozen
class Challenge:
    """The match for a horse and a purse of gold, against a course's own rivals."""

    course: Id
    every: Positive
    gold: Coins
    fine: Roll
    fine_unit: Coins
    renown: Count = 0
    needs_a_win: bool = False
    rematch: Rematch | None = None
    opponents: Name | None = None
    """Whom it is against, as for the mortgage."""
