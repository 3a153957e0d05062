"""A mount. Every species is a `Horse` here, with apologies to the orns."""

from typing import Literal, get_args

from attrs import evolve, field, frozen
from rich.cells import cell_len

from horsegame.engine.model.attributes import ATTRIBUTES as ATTRIBUTES
from horsegame.engine.model.attributes import Attribute as Attribute
from horsegame.engine.model.rules.strides import Stride

LegStat = Literal["movement", "dexterity", "constitution"]
LEG_STATS: tuple[LegStat, ...] = get_args(LegStat)
LOOSE_ENDS = ("Of", "The", "Much", "Bought", "Them", "Eat", "Very", "Own")
"""Words that a shortened name should not start with."""


@frozen
class Legs:
    """The racing stats, which stay hidden until the mount is revealed."""

    movement: int
    dexterity: int
    constitution: int
    hit_points: int = 0

    def __getitem__(self, stat: LegStat) -> int:
        value: int = getattr(self, stat)
        return value

    def plus(self, more: "Legs") -> "Legs":
        """These legs with more added to each racing stat, none of which falls below 1."""
        movement, dexterity, constitution = (max(1, self[s] + more[s]) for s in LEG_STATS)
        return Legs(movement, dexterity, constitution, self.hit_points)

    def __str__(self) -> str:
        return f"{self.movement}/{self.dexterity}/{self.constitution}"


@frozen
class Ancestor:
    name: str
    species: str
    colour: str
    parents: tuple["Ancestor", ...] = ()


@frozen
class Job:
    """A mount's work for the week: a sport's id, what to train, or a race's id."""

    kind: Literal["compete", "train", "race", "contest"]
    what: str


@frozen
class OwnCard:
    """One of a horse's twelve cards, and where it came from."""

    stride: Stride
    source: str = ""
    """Where it was first got, as in "at Polo". Empty for a card that a horse was born with."""
    week: int = 0
    by: str = ""
    """When that was, and the name of the horse that got it."""
    parent: str = ""
    """The name of the parent that passed it on, if one did."""
    generations: int = 0
    """How many times it has been passed on."""
    by_id: str = ""
    """The id of the horse that first passed it on, so that it can follow a change of name."""
    of_an_earlier_run: bool = False
    """It came into this run with the foal of an old champion."""


@frozen
class Horse:
    id: str
    """Where it came from (`dealer/7/2`), so that its luck is the same on every branch."""
    name: str
    species: str
    colour: str
    razzledazzle: int
    gumption: int
    moxie: int
    spirit: int
    max_spirit: int
    legs: Legs
    type: str = ""
    revealed: bool = False
    parents: tuple[Ancestor, ...] = ()
    joined: int = 0
    debut: int = 0
    """The first turn on which it is an adult."""
    evolves: int = 0
    """The first turn on which it may evolve."""
    trained: Attribute | None = None
    slump: Literal["crushed", "winded"] | None = None
    exhaustion: int = 0
    foaled: int = 0
    """The turn of its latest foal."""
    last_job: Job | None = None
    meets: int = 0
    meets_won: int = 0
    races: int = 0
    races_won: int = 0
    titles: tuple[str, ...] = ()
    """The grades of race it has won."""
    profit: int = 0
    scars: tuple[str, ...] = ()
    markings: tuple[str, ...] = ()
    quirks: tuple[str, ...] = ()
    age: int = 0
    birthday: int = 0
    """Its week of the year, under rules in which horses age."""
    generation: int = 0
    """How many generations of this stable's breeding are behind it."""
    streak: int = 0
    """Meets won in a row; below zero, lost."""
    worked: int = 0
    """The last turn on which it competed or raced."""
    fame: int = 0
    """The renown that it has won at sports, and where deeds are counted, in races."""
    ground: str = ""
    """The kind of section that it loves."""
    schooling: dict[str, int] = field(factory=dict, hash=False)
    """The weeks of lessons that it has had in each stat."""
    kin: tuple[str, ...] = ()
    """Its two parents' ids and then any grandparents', where close kin make weaker foals."""
    cards: tuple[OwnCard, ...] = ()
    """Its deck, where horses learn. A card's id is its place here, counted from 1."""

    @property
    def deck(self) -> tuple[Stride, ...]:
        return tuple([card.stride for card in self.cards])

    def __getitem__(self, attribute: Attribute) -> int:
        value: int = getattr(self, attribute)
        return value

    def with_spirit(self, spirit: int, max_spirit: int) -> "Horse":
        """The horse with new spirit. That stops at the maximum, where being crushed ends."""
        slump = self.slump
        if slump == "crushed" and spirit >= max_spirit:
            slump = None
        return evolve(self, spirit=min(spirit, max_spirit), max_spirit=max_spirit, slump=slump)

    @property
    def talent(self) -> int:
        """The sum of its attributes."""
        return self.razzledazzle + self.gumption + self.moxie


def short_name(name: str, room: int = 24) -> str:
    """What the yard calls a horse, in so many cells: the end of its name, where the noun is."""
    words = name.split()
    while len(words) > 1 and cell_len(" ".join(words)) > room:
        words.pop(0)
    while len(words) > 1 and len(" ".join(words)) < len(name) and words[0] in LOOSE_ENDS:
        words.pop(0)
    short = " ".join(words)
    if cell_len(short) <= room:
        return short
    while short and cell_len(short) >= room:
        short = short[:-1]
    return short + "…"
