"""The shape of the skirmish rules. The numbers are in assets/rules/."""

from typing import Annotated, Literal

from attrs import field, frozen

from horsegame.engine.model.dice import Roll
from horsegame.engine.model.limits import (
    Between,
    Coins,
    Count,
    Description,
    Id,
    Name,
    Percent,
    Positive,
    Stat,
)

Place = Literal["head", "body", "arms", "legs"]
Harm = Literal["significant-scar", "significant", "minor-scar", "minor"]
Names = Annotated[tuple[Annotated[str, Between(1, 30)], ...], Between(1, 500)]
Ids = Annotated[tuple[Id, ...], Between(1, 100)]
LARGEST_SIDE = 100


@frozen
class Weapon:
    name: Name
    matrix: Annotated[tuple[Harm, ...], Between(4, 4)]
    """Spades, hearts, clubs and diamonds."""
    missile: bool = False
    price: Coins | None = None


@frozen
class Armour:
    name: Name
    covers: Annotated[tuple[Place, ...], Between(1, 4)]
    rating: Annotated[int, Between(1, 5)]
    price: Coins | None = None


@frozen
class Creature:
    name: Name
    strength: Stat
    skill: Count
    morale: Stat
    kit: tuple[Id, ...] = ()
    threat: Positive = 1
    """What it counts for when a gang is made up, and when a bounty is paid."""


@frozen(eq=False)
class Combat:
    to_hit: Stat
    hardest: Stat
    easiest: Stat
    places: Annotated[tuple[Place, ...], Between(13, 13)]
    """Ace to king."""
    most_rounds: Annotated[int, Between(1, 200)]
    death_die: Positive
    unarmed: Id
    weapons: dict[Id, Weapon]
    armour: dict[Id, Armour]
    creatures: dict[Id, Creature]
    volley: bool = False
    pulled_up_by: Id | None = None
    """The matrix on which a mount pulled up in a race draws its card."""
    rear_joins: bool = False
    """When a front falls on the other rear, even those who were holding back join in."""


@frozen
class Troop:
    """So many of one creature, as in `2 villager:sword+leather` or `Ned=villager 4/3:axe`."""

    creature: Id
    count: Annotated[int, Between(1, LARGEST_SIDE)] = 1
    kit: Annotated[tuple[Id, ...], Between(0, 6)] = ()
    name: Annotated[str, Between(1, 30)] | None = None
    strength: Stat | None = None
    skill: Count | None = None
    """Left out, each is the creature's own."""


@frozen
class Hands:
    creature: Id
    most: Annotated[int, Between(1, 6)]
    applicants: Annotated[int, Between(1, 4)]
    every: Positive
    fee: Coins
    wage: Coins
    wage_a_point: Coins
    """For each point of Strength and Skill over a plain villager's."""
    weeks_to_mend: Positive
    names: Names
    bynames: Names
    for_the_season: bool = False
    """A hand goes home as the season ends, and may work for its fee alone."""
    weapon: Id | None = None
    """What each applicant comes with."""


@frozen
class Raids:
    first_turn: Positive
    chance: Percent
    gap: Positive
    """The fewest weeks from one raid to the next."""
    threat: Positive
    wealth_a_threat: Positive
    most_threat: Annotated[int, Between(1, 40)]
    toll_a_threat: Coins
    bounty_a_threat: Coins
    renown: Count
    found_hiding: Percent
    ransom: Coins
    gangs: Annotated[tuple[Annotated[tuple[Troop, ...], Between(1, 10)], ...], Between(1, 30)]
    """Each is dealt from in turn until the raid's threat is spent."""


@frozen
class Room:
    x: Count
    y: Count
    doors: Annotated[tuple[Count, ...], Between(0, 4)]
    name: Name = "An empty room"
    foes: Annotated[tuple[Troop, ...], Between(0, 8)] = ()
    trap: Id | None = None
    coins: Coins = 0
    gear: Annotated[tuple[Id, ...], Between(0, 8)] = ()
    egg: bool = False
    captives: bool = False
    """Any stolen mounts are kept here."""
    description: Description | None = field(default=None, repr=False)
    """Not in the `repr`, by which the bots' dice are keyed."""


@frozen
class Dungeon:
    name: Name
    rooms: Annotated[tuple[Room, ...], Between(2, 100)]
    """The entrance is first."""


@frozen
class Expeditions:
    every: Positive
    """The weeks it takes to hear of another ruin."""
    rooms: Roll
    foes_chance: Percent
    trap_chance: Percent
    coins_chance: Percent
    gear_chance: Percent
    egg_chance: Percent
    coins_a_depth: Roll
    dodge: Stat
    egg: Id
    egg_price: Coins
    renown: Count
    creatures: Ids
    traps: Ids
    room_names: Names
    ruins: Names
    owners: Names
    maps: dict[Id, Dungeon]
