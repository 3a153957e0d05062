"""The shape of the stable's rules. The numbers are in assets/rules/."""

from typing import Annotated, Literal

from attrs import frozen

from horsegame.engine.model.dice import Roll
from horsegame.engine.model.horse import Attribute, Legs, LegStat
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
from horsegame.engine.model.rules.perks import Perks, Trait

Ids = Annotated[tuple[Id, ...], Between(1, 200)]
Words = Annotated[tuple[Annotated[str, Between(1, 24)], ...], Between(2, 500)]
Slump = Literal["pasture", "crushed", "winded", "fine"]


@frozen
class Start:
    purse: Roll
    purse_unit: Coins
    stalls: Positive
    turns: Positive
    candidates: Annotated[int, Between(1, 3)] = 1
    best_of: Annotated[tuple[Positive, ...], Between(1, 20)] = (1,)
    """By purse roll: the poorer the start, the better the horses to choose from."""


@frozen
class Stalls:
    price: Coins
    upkeep: Coins
    feed: Roll
    built_on_demand: bool = False


@frozen
class Horses:
    attribute: Roll
    spirit: Roll
    types: dict[Id, Attribute]
    markings: Annotated[tuple[Id, ...], Between(0, 20)] = ()
    marking_chance: Percent = 0


@frozen
class Names:
    adjectives: Words
    nouns: Words


@frozen
class Spirit:
    rest: Count
    loss_divisor: Positive
    table: Annotated[tuple[Slump, ...], Between(1, 20)]
    nursing: Roll
    nursing_unit: Coins
    spares_only_adult: bool = False


@frozen
class Sport:
    name: Name
    attribute: Attribute
    about: Sentence = ""
    perks: Perks = ()
    """Its twist."""


@frozen
class Grade:
    meets: Count
    modifier: Modifier
    prize: Coins
    renown: Count
    trophy: bool = False
    teaches: Annotated[int, Between(0, 3)] = 0
    """How many cards its meets carry, where horses learn."""


@frozen
class Card:
    grades: dict[Id, Grade]
    weeks_ahead: Annotated[int, Between(0, 12)]


@frozen
class Advancement:
    turns: Positive
    spirit: Roll
    lowest: Stat
    highest: Stat
    takes_the_action: bool = True


@frozen
class Training:
    turns: Count
    gain: Roll


@frozen
class Breeding:
    fee: Coins
    debut: Count
    passes_best: bool = False


@frozen
class Stud:
    species: Id
    fee: Coins
    price_divisor: Positive
    season: Positive


@frozen
class Species:
    name: Name
    breed: Id
    """Mounts of one breed can have a foal together."""
    hit_dice: Annotated[int, Between(1, 20)]
    armour: Stat
    movement: Stat
    dexterity: Stat
    constitution: Stat
    price_percent: Positive
    colours: Ids
    typed: bool = False
    attack: Id | None = None
    only_exceptional: LegStat | None = None

    @property
    def plain(self) -> Legs:
        """The legs of one that is not exceptional."""
        return Legs(self.movement, self.dexterity, self.constitution)


@frozen
class Premium:
    gain: Stat
    gold: Coins


Premiums = Annotated[tuple[Premium, ...], Between(1, 20)]


@frozen
class Exceptional:
    chance: Percent
    gifts: Annotated[tuple[tuple[LegStat, ...], ...], Between(1, 20)]
    movement: Premiums
    dexterity: Premiums
    constitution: Premiums
    price_percent: Annotated[tuple[Positive, ...], Between(3, 3)]
    """The per cent of its price that is asked with one, two or three exceptional stats."""

    def __getitem__(self, stat: LegStat) -> tuple[Premium, ...]:
        steps: tuple[Premium, ...] = getattr(self, stat)
        return steps


@frozen
class Dealer:
    mounts: Annotated[int, Between(0, 6)]
    recognises: Percent
    all_exceptional: bool = False
    first_turn: Positive = 1
    every: Positive = 1
    moves: Annotated[tuple[Annotated[int, Between(0, 12)], ...], Between(1, 12)] = (1,)
    """By season, how many moves each of its mounts knows, where horses learn."""

    def next_call(self, turn: int) -> int:
        """The week in which it is next at the market, which may be this one."""
        return max(self.first_turn, turn + (self.first_turn - turn) % self.every)


@frozen
class Market:
    coins_per_gold: Positive
    plain_gold: Coins
    usual: Id
    others: tuple[Id, ...]
    others_die: Positive
    unseen_price: Coins
    trial_gallop: Coins
    sale_divisor: Positive
    dealers: dict[Id, Dealer]
    worth_needs_a_win: bool = False
    worth_of_fame: Coins = 0
    """What each point of renown won at sports adds to a horse's worth."""


Occasion = Literal["win", "loss", "slump", "race", "injury", "evolving"]


@frozen
class Quirk(Trait):
    earned: tuple[Occasion, ...] = ()


@frozen
class Character:
    """How horses come by their quirks."""

    most: Annotated[int, Between(1, 6)]
    born: Percent
    inherited: Percent
    earned: dict[Id, Percent]
    """The chance on each kind of occasion."""


@frozen
class Ageing:
    year: Positive
    age: Roll
    """A grown mount's age when it is first met."""
    declines: Positive
    retires: Positive
    at_new_year: bool = False
    """Every horse has its birthday in the year's first week, as racehorses do."""


@frozen
class Bloodlines:
    """How the stat that is passed on whole also grows, from the second generation."""

    gain: Count
    highest: Stat


@frozen
class Building(Trait):
    price: Coins = 0
    upkeep: Coins = 0
    first_turn: Positive = 1
    stages: Positive = 1
    """Each stage adds the perks and the upkeep again. The nth costs n times the price."""
    league: Count = 0


@frozen
class Debt:
    forecloses_after: Positive


@frozen
class Rank:
    points: Coins
    title: Name


@frozen
class Scoring:
    worth_divisor: Positive
    attribute_over: Stat
    attribute_points: Count
    pasture_divisor: Positive
    stall_divisor: Positive
    renown_points: Count
    cash_divisor: Positive
    ranks: Annotated[tuple[Rank, ...], Between(1, 30)]
    building_divisor: Positive = 20
