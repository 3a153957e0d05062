"""The ranges that numbers and text may take. The file reader enforces them."""

import unicodedata
from collections.abc import Sized
from typing import Annotated, NewType

from attrs import frozen

LONGEST_NAME = 72
MOST_STALLS = 100_000


@frozen
class Between:
    """Bounds on a number, or on the length of a list or text."""

    low: int
    high: int

    def admits(self, value: int | Sized) -> bool:
        size = value if isinstance(value, int) else len(value)
        return self.low <= size <= self.high


class Slug:
    """Marks an id, which is read without regard to case, spaces or underscores."""


Id = Annotated[str, Slug(), Between(1, 40)]
Name = Annotated[str, Between(1, LONGEST_NAME)]
Sentence = Annotated[str, Between(0, 200)]
Description = NewType("Description", str)
"""Words to read aloud, of any length. A blank line parts its paragraphs."""
Coins = Annotated[int, Between(0, 1_000_000)]
Count = Annotated[int, Between(0, 100)]
Positive = Annotated[int, Between(1, 1000)]
Percent = Annotated[int, Between(0, 100)]
Modifier = Annotated[int, Between(-20, 20)]
Stat = Annotated[int, Between(1, 40)]
HitPoints = Annotated[int, Between(1, 200)]


def printable(text: str) -> bool:
    """Whether text is safe on a terminal: no escapes, line breaks or direction overrides."""
    return text.isprintable() or not any(_is_unsafe(letter) for letter in text)


def _is_unsafe(letter: str) -> bool:
    # Controls, surrogates, and the separators of lines and of paragraphs.
    if unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp"):
        return True
    # The marks that change the direction of the text after them.
    return "\u202a" <= letter <= "\u202e" or "\u2066" <= letter <= "\u2069"
