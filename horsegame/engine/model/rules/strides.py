"""The shape of the rules for racing with cards. docs/files.md says what each word means."""

from typing import Annotated, Literal, NamedTuple

from attrs import frozen

from horsegame.engine.model.attributes import Attribute
from horsegame.engine.model.limits import Between, Count, Id, Name, Sentence, printable
from horsegame.engine.model.rules.phrases import WORD, BadPhrase, one_of, parts_of

DECK_SIZE = 12
HAND_SIZE = 3
HIGHEST_NUMBER = 12
MOST_COPIES = 2
"""Of one move, in one deck."""
SMALL = 4
"""A small card has this number or less."""
LONGEST_MOVE_NAME = 15
CARD_WIDTH = 19
CARD_LINES = 3
"""The room for a move's text on a card, on the smallest screen."""

Does = Literal[
    "add", "flip", "match", "echo", "pair", "wild",
    "steady", "sure-footed", "dodge", "reach", "sprint-dice", "sure-sprint", "free-sprint",
    "next", "double", "tow", "shed", "tire",
    "keep", "recall", "fetch", "dump", "redraw", "digs",
    "pace", "set-pace", "swap-paces", "finish-pace", "set-ground",
    "slow", "force-low", "weary", "snatch", "unshelter",
]  # fmt: skip
AIMED: tuple[Does, ...] = ("slow", "force-low", "weary", "snatch", "unshelter")
Test = Literal[
    "number", "small", "ground", "run", "flush", "smalls", "after-small", "after-move",
    "pace", "early", "late", "last", "round",
    "ahead", "behind", "leading", "company", "sheltered", "gained", "dropped",
    "tired", "sprinting", "hindered", "tricks", "dug",
]  # fmt: skip
Aim = Literal["leader", "beside", "near", "behind", "ahead", "all"]


class Clause(NamedTuple):
    """One thing that a move does, as in `add +2 per run max 6`.

    It is written `EFFECT [N] [if [not] TEST [LEAST] | per TEST [max M]]`.
    """

    does: Does
    by: int = 1
    test: Test | None = None
    least: int = 1
    negated: bool = False
    each: bool = False
    most: int = 0

    @classmethod
    def parse(cls, text: str) -> "Clause":
        when = rf"(?: (if|if not|per) ({WORD})(?: ([1-9]\d?))?)?"
        pattern = rf"({WORD})(?: ([+-]?\d{{1,2}}))?{when}(?: max ([1-9]\d?))?"
        does, by, how, test, least, most = parts_of(text, pattern, "add +2 per run max 6")
        return cls(
            does=one_of(does, Does),
            by=int(by or 1),
            test=one_of(test, Test) if test else None,
            least=int(least or 1),
            negated=how == "if not",
            each=how == "per",
            most=int(most or 0),
        )

    def __str__(self) -> str:
        words = [self.does, f"{self.by:+}"]
        if self.test:
            words.append("per" if self.each else "if")
            if self.negated:
                words.append("not")
            words.append(self.test)
            if self.least != 1:
                words.append(str(self.least))
        if self.most:
            words.append(f"max {self.most}")
        return " ".join(words)


class Stride(NamedTuple):
    """A card, written as its number, its suit and any move: `7 moxie`, `2 moxie deep-breath`.

    A line's own move ends with its founder, as in `2 moxie deep-breath of Cake`.
    """

    number: int
    suit: Attribute
    move: str | None = None
    founder: str = ""
    """The nickname of the horse that its move is named for. No rule of a race reads it."""

    @classmethod
    def parse(cls, text: str) -> "Stride":
        pattern = rf"(1[0-2]|[1-9]) ({WORD})(?: ([\w-]{{1,40}})(?: of (.{{1,99}}))?)?"
        number, suit, move, founder = parts_of(text, pattern, "7 moxie")
        if not printable(founder):
            raise BadPhrase("7 moxie")
        return cls(int(number), one_of(suit, Attribute), move or None, founder)

    def __str__(self) -> str:
        text = f"{self.number} {self.suit}"
        if self.move:
            text += f" {self.move}"
        if self.founder:
            text += f" of {self.founder}"
        return text

    @property
    def plain(self) -> "Stride":
        """The card without any move."""
        return Stride(self.number, self.suit)


def named_for(founder: str, move: str) -> str:
    """A move's name, after that of any founder, as in "Cake's Tuck In"."""
    return f"{founder}'s {move.removeprefix('The ')}" if founder else move


@frozen
class StrideMove:
    name: Annotated[str, Between(1, LONGEST_MOVE_NAME)]
    number: Annotated[int, Between(1, HIGHEST_NUMBER)]
    text: Sentence
    does: Annotated[tuple[Clause, ...], Between(1, 4)]
    sport: Id | None = None
    """The sport that teaches it, whose attribute is its suit."""
    suit: Attribute | None = None
    """Given for a rare move, which no sport teaches."""
    aim: Aim | None = None
    lasting: bool = False
    """Its clauses hold for each later card of the race, and not for itself."""


@frozen
class Bylaw:
    """A rule that bears on every card of a race, as a move that lasts would."""

    name: Name
    about: Sentence
    does: Annotated[tuple[Clause, ...], Between(0, 4)] = ()
    ground: Attribute | None = None
    """The suit that every section takes. Only a family's rule may have one."""


@frozen
class Deck:
    """A ready-made deck, for a quick race, the table and the lab."""

    name: Name
    about: Sentence
    moves: Annotated[tuple[Id, ...], Between(0, DECK_SIZE)] = ()
    plain: Annotated[tuple[Stride, ...], Between(0, DECK_SIZE)] = ()
    """The rest of its twelve cards."""


@frozen(eq=False)  # Hashed by identity, so that decks can be cached against it.
class Strides:
    grounds: dict[Id, Attribute]
    """The suit of each kind of section. One that is left out has none."""
    own_ground: Count
    slipstream: Count
    care: Count
    """A card passes a test of Stamina if its number is this far under Stamina, less tiredness."""
    stumble: Count
    """What a card loses for failing at a fence."""
    tailing_off: Count
    """The tiredness that comes of losing a zone from the last one."""
    digs: Annotated[int, Between(0, 6)]
    dig_cost: Count
    spirit: Count
    """What a mount has where it has none of its own: a rival, or one that is borrowed."""
    paces: Annotated[tuple[Count, ...], Between(1, 40)]
    """The pacer's deck."""
    pace_a_point: Count
    """What each point of the pacer's Speed over a plain mount's adds to its cards."""
    pips_a_point: Count
    """What each such point adds to a mount's deck, a pip at a time, from its lowest card."""
    most_rivals: Annotated[int, Between(1, 7)]
    """In a generated field, the pacer included."""
    moves: dict[Id, StrideMove]
    decks: dict[Id, Deck]
    strong_pace: Count = 0
    """What the pacer's cards gain in a quick race between decks that have moves."""
