"""Perks and conditions, as a ruleset writes them. docs/effects.md says what each word means."""

from typing import Annotated, Literal, NamedTuple

from horsegame.engine.limits import Between, Name, Sentence
from horsegame.engine.records import record

Effect = Literal[
    "need", "prize", "renown", "loss", "strain", "consolation", "second-chance", "lesson",
    "movement", "dexterity", "constitution", "purse", "recovery",
    "rest", "comfort", "feed", "nursing", "training", "foal", "debut", "lifespan",
    "income", "fame", "upkeep", "price", "gallop", "toll", "hiding", "mending", "rivals",
]  # fmt: skip
Measure = Literal[
    "streak", "beaten", "fresh", "glum", "rested", "matched", "markings", "scars", "meets", "wins",
    "races-won", "title", "type", "age", "generation", "quirk", "tried", "best",
    "grade", "attribute", "again", "lead", "gap", "outlaw", "rounds",
    "season", "coins", "horses", "foals", "hands", "building", "renown", "league", "grudge",
]  # fmt: skip


class Condition(NamedTuple):
    """`[not] MEASURE [ID] [LEAST]`, as in `type pony` or `not coins 150`."""

    measure: Measure
    of: str = ""
    least: int = 1
    negated: bool = False

    def __str__(self) -> str:
        words = "not" * self.negated, self.measure, self.of, str(self.least) * (self.least != 1)
        return " ".join(filter(None, words))


class Perk(NamedTuple):
    """`EFFECT N [if CONDITION | per CONDITION [max M]]`, as in `need +1 per streak max 4`."""

    effect: Effect
    by: int
    when: Condition | None = None
    each: bool = False
    most: int = 0

    def __str__(self) -> str:
        when = f" {'per' if self.each else 'if'} {self.when}" if self.when else ""
        return f"{self.effect} {self.by:+}{when}" + f" max {self.most}" * bool(self.most)


Perks = Annotated[tuple[Perk, ...], Between(0, 8)]
Conditions = Annotated[tuple[Condition, ...], Between(0, 8)]


@record
class Trait:
    """Anything that has a name and some perks."""

    name: Name
    about: Sentence
    perks: Perks = ()
