"""The shape of the stable's rules. The numbers are in assets/rules/."""

from functools import lru_cache
from typing import Annotated, Literal

from horsegame.engine.dice import Roll
from horsegame.engine.horse import Attribute, Legs, LegStat
from horsegame.engine.limits import (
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
from horsegame.engine.perks.rules import Perks, Trait
from horsegame.engine.records import record

Ids = Annotated[tuple[Id, ...], Between(1, 200)]
Words = Annotated[tuple[Annotated[str, Between(1, 24)], ...], Between(2, 500)]
Slump = Literal["pasture", "crushed", "winded", "fine"]


@record
class Start:
    purse: Roll
    purse_unit: Coins
    stalls: Positive
    turns: Positive
    candidates: Annotated[int, Between(1, 3)] = 1
    best_of: Annotated[tuple[Positive, ...], Between(1, 20)] = (1,)
    """By purse roll: the poorer the start, the better the horses to choose from."""


@record
class Stalls:
    price: Coins
    upkeep: Coins
    feed: Roll
    built_on_demand: bool = False


@record
class Horses:
    attribute: Roll
    spirit: Roll
    types: dict[Id, Attribute]
    markings: Annotated[tuple[Id, ...], Between(0, 20)] = ()
    marking_chance: Percent = 0


@record
class Names:
    adjectives: Words
    nouns: Words


@record
class Spirit:
    rest: Count
    loss_divisor: Positive
    table: Annotated[tuple[Slump, ...], Between(1, 20)]
    nursing: Roll
    nursing_unit: Coins
    spares_only_adult: bool = False


@record
class Sport:
    name: Name
    attribute: Attribute
    about: Sentence = ""
    perks: Perks = ()
    """Its twist."""


@record
class Grade:
    meets: Count
    modifier: Modifier
    prize: Coins
    renown: Count
    trophy: bool = False


@record
class Card:
    grades: dict[Id, Grade]
    weeks_ahead: Annotated[int, Between(0, 12)]


@record
class Advancement:
    turns: Positive
    spirit: Roll
    lowest: Stat
    highest: Stat
    takes_the_action: bool = True


@record
class Training:
    turns: Count
    gain: Roll


@record
class Breeding:
    fee: Coins
    debut: Count
    passes_best: bool = False


@record
class Stud:
    species: Id
    fee: Coins
    price_divisor: Positive
    season: Positive


@record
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
        return _legs(self.movement, self.dexterity, self.constitution)


_legs = lru_cache(maxsize=64)(Legs)


@record
class Step:
    gain: Stat
    gold: Coins


Steps = Annotated[tuple[Step, ...], Between(1, 20)]


@record
class Exceptional:
    chance: Percent
    gifts: Annotated[tuple[tuple[LegStat, ...], ...], Between(1, 20)]
    movement: Steps
    dexterity: Steps
    constitution: Steps
    price_percent: Annotated[tuple[Positive, ...], Between(3, 3)]
    """By how many stats are exceptional."""

    def __getitem__(self, stat: LegStat) -> tuple[Step, ...]:
        steps: tuple[Step, ...] = getattr(self, stat)
        return steps


@record
class Dealer:
    mounts: Annotated[int, Between(0, 6)]
    recognises: Percent
    all_exceptional: bool = False
    first_turn: Positive = 1
    every: Positive = 1


@record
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


@record
class Quirk(Trait):
    earned: tuple[Occasion, ...] = ()


@record
class Character:
    """How horses come by their quirks."""

    most: Annotated[int, Between(1, 6)]
    born: Percent
    inherited: Percent
    earned: dict[Id, Percent]
    """The chance on each kind of occasion."""


@record
class Ageing:
    year: Positive
    age: Roll
    """A grown mount's, when it is first met."""
    declines: Positive
    retires: Positive


@record
class Bloodlines:
    """From the second generation, the stat that is passed on whole also grows."""

    gain: Count
    highest: Stat


@record
class Building(Trait):
    price: Coins = 0
    upkeep: Coins = 0
    first_turn: Positive = 1
    stages: Positive = 1
    """Each adds the perks and the upkeep again. The nth costs n times the price."""
    league: Count = 0


@record
class Debt:
    forecloses_after: Positive


@record
class Rank:
    points: Coins
    title: Name


@record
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
