"""Perks and conditions, as a ruleset writes them. docs/files.md says what each word means."""

from typing import Annotated, Literal, NamedTuple

from attrs import frozen

from horsegame.engine.model.limits import Between, Name, Sentence
from horsegame.engine.model.rules.phrases import WORD, one_of, parts_of

Effect = Literal[
    "need", "prize", "renown", "loss", "strain", "consolation", "second-chance", "lesson",
    "movement", "dexterity", "constitution", "purse", "recovery",
    "rest", "comfort", "feed", "nursing", "training", "foal", "debut", "lifespan",
    "income", "fame", "upkeep", "price", "gallop", "toll", "hiding", "mending", "rivals",
    "jackpot", "schooling", "tuition", "quick-change", "plots", "builders", "demand",
    "heirloom", "true-blood", "foal-speed", "kinship", "confinement",
    "edge", "all-rounder", "ground", "surge", "surge-cost", "free-surges", "head-start", "chase",
    "leading", "finish", "fury", "company", "second-wind", "armour", "aim", "spite", "unseen",
    "drill", "shop", "saves", "digs", "drill-limit", "drill-moves", "shelf", "rarities",
    "polish", "dye", "sharing", "sure-cards",
]  # fmt: skip
Measure = Literal[
    "streak", "beaten", "fresh", "glum", "rested", "matched", "markings", "scars", "meets", "wins",
    "races-won", "title", "type", "age", "generation", "quirk", "tried", "best",
    "grade", "attribute", "again", "lead", "gap", "outlaw", "rounds",
    "season", "coins", "horses", "foals", "hands", "building", "renown", "league", "grudge",
    "meets-won", "deed", "strikes", "joined", "brasses",
    "moves", "rares", "suit", "smalls", "practised", "contested", "contest", "won-today",
    "family", "legs",
]  # fmt: skip


class Condition(NamedTuple):
    """Something that must hold, written `[not] MEASURE [ID] [LEAST]`, as in `not coins 150`."""

    measure: Measure
    of: str = ""
    least: int = 1
    negated: bool = False

    @classmethod
    def parse(cls, text: str) -> "Condition":
        pattern = rf"(not )?({WORD})(?: ({WORD}))?(?: ([1-9]\d{{0,5}}))?"
        negated, measure, of, least = parts_of(text, pattern, "not coins 150")
        return cls(one_of(measure, Measure), of, int(least or 1), bool(negated))

    def __str__(self) -> str:
        text = f"not {self.measure}" if self.negated else self.measure
        if self.of:
            text += f" {self.of}"
        if self.least != 1:
            text += f" {self.least}"
        return text


class Perk(NamedTuple):
    """An effect and its size, as in `need +1 per streak max 4`.

    It is written `EFFECT N [if CONDITION | per CONDITION [max M]]`.
    """

    effect: Effect
    by: int
    when: Condition | None = None
    each: bool = False
    most: int = 0

    @classmethod
    def parse(cls, text: str) -> "Perk":
        pattern = rf"({WORD}) ([+-]?\d{{1,3}})(?: (if|per) (.+?))?(?: max (\d{{1,4}}))?"
        effect, by, how, when, most = parts_of(text, pattern, "need +1 per streak max 4")
        condition = Condition.parse(when) if when else None
        return cls(one_of(effect, Effect), int(by), condition, how == "per", int(most or 0))

    def __str__(self) -> str:
        text = f"{self.effect} {self.by:+}"
        if self.when:
            how = "per" if self.each else "if"
            text += f" {how} {self.when}"
        if self.most:
            text += f" max {self.most}"
        return text


Perks = Annotated[tuple[Perk, ...], Between(0, 8)]
Conditions = Annotated[tuple[Condition, ...], Between(0, 8)]


@frozen
class Trait:
    """Anything that has a name and some perks."""

    name: Name
    about: Sentence
    perks: Perks = ()
