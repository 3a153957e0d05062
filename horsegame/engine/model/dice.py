"""Dice that give the same rolls on every machine and every branch."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from hashlib import blake2b
from itertools import islice
from math import floor
from random import Random
from struct import unpack
from typing import TypeVar

from attrs import frozen

MOST_DICE, MOST_SIDES = 20, 100
T = TypeVar("T")
Spread = dict[int, float]
"""The chance of each result."""


class Dice:
    """A seeded stream of rolls.

    Everything is built on `random()`, the one sequence that Python keeps across versions.
    """

    def __init__(self, seed: str) -> None:
        self.random = Random(seed).random

    def d(self, sides: int) -> int:
        """Roll one die."""
        return floor(self.random() * sides) + 1

    def total(self, count: int, sides: int) -> int:
        """Roll so many dice, and add them up."""
        total = 0
        for _ in range(count):
            total += self.d(sides)
        return total

    def roll(self, roll: "Roll") -> int:
        return self.total(roll.count, roll.sides) + roll.plus

    def percent(self, chance: int) -> bool:
        """Whether something with this chance in a hundred happens."""
        return self.d(100) <= chance

    def between(self, low: int, high: int) -> int:
        """A number from `low` to `high`, either of which may come up."""
        return low + self.d(high - low + 1) - 1

    def pick(self, options: Sequence[T]) -> T:
        return options[self.d(len(options)) - 1]

    def aside(self) -> "Dice":
        """Other dice, at the cost of one roll: using them or not shifts nothing here."""
        return KeyedDice("", floor(self.random() * 2**32), "aside")

    def dealt(self, deck: Iterable[T]) -> Iterator[T]:
        """A shuffled deck, rolling only for the cards that are taken."""
        left = list(deck)
        while left:
            yield left.pop(self.d(len(left)) - 1)

    def draw(self, options: Iterable[T], count: int) -> list[T]:
        """Up to `count` different options, in random order."""
        return list(islice(self.dealt(options), max(0, count)))


class KeyedDice(Dice):
    """A campaign's dice for one purpose on one turn, so that one choice never shifts another's.

    Most are rolled once or twice, and seeding a `Random` costs fifty rolls. So these are read from
    a chain of BLAKE2b hashes of what they are for, 32 bits a roll.
    """

    def __init__(
        self, seed: str, turn: int, purpose: str, subject: str = "", step: int = 0
    ) -> None:
        self.random = _hashed(f"{seed}|{turn}|{purpose}|{subject}|{step}".encode()).__next__


def _hashed(link: bytes) -> Iterator[float]:
    """Numbers from 0 up to 1 without end, sixteen from each hash of the hash before."""
    while True:
        link = blake2b(link).digest()
        for word in reversed(unpack("<16I", link)):
            yield word / 2**32


DiceSource = Callable[[str, int, str, str, int], Dice]
"""`KeyedDice`, or a test's stand-in for it."""
TurnDice = Callable[[str, str, int], Dice]
"""The same, with its seed and turn already given."""


@frozen
class Roll:
    """Dice as a rulebook writes them: 3d6, d4+1, or a plain 3."""

    count: int
    sides: int
    plus: int = 0

    @classmethod
    def parse(cls, text: str) -> "Roll":
        """Read a roll, or raise ValueError if it is not one that the game allows."""
        if re.fullmatch(r"\d{1,3}", text.strip()):
            return cls(0, 1, int(text))
        found = re.fullmatch(r"(\d{0,2})d(\d{1,3})([+-]\d{1,3})?", "".join(text.lower().split()))
        if not found:
            raise ValueError(text)
        count, sides, plus = found.groups()
        roll = cls(int(count or 1), int(sides), int(plus or 0))
        if not 0 < roll.count <= MOST_DICE or not 0 < roll.sides <= MOST_SIDES or roll.least < 0:
            raise ValueError(text)
        return roll

    def __str__(self) -> str:
        if not self.count:
            return str(self.plus)
        count = self.count if self.count > 1 else ""
        plus = f"{self.plus:+}" if self.plus else ""
        return f"{count}d{self.sides}{plus}"

    @property
    def least(self) -> int:
        return self.count + self.plus

    @property
    def most(self) -> int:
        return self.count * self.sides + self.plus

    @property
    def mean(self) -> float:
        return (self.least + self.most) / 2

    @property
    def spread(self) -> Spread:
        sums = spread_of((self.sides,) * self.count)
        return {total + self.plus: chance for total, chance in sums.items()}


@cache
def spread_of(dice: tuple[int, ...]) -> Spread:
    """The chance of each sum of these dice. Shared: do not change the result."""
    if not dice:
        return {0: 1.0}
    sums: Spread = {}
    for total, chance in spread_of(dice[1:]).items():
        for face in range(1, dice[0] + 1):
            sums[total + face] = sums.get(total + face, 0.0) + chance / dice[0]
    return sums


def chance_under(target: int) -> float:
    """The chance that a d20 is equal to or under the target."""
    return max(0, min(20, target)) / 20
