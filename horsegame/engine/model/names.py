"""Tidying a name, and telling whether it looks blank, or looks the same as another."""

import re
import unicodedata

INVISIBLE = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
BLANKS = "\u115f\u1160\u2800\U0001d159"
"""Letters and symbols that are drawn as a space."""
CYRILLIC = "\u0430\u0432\u0435\u043a\u043c\u043d\u043e\u0440\u0441\u0442\u0443\u0445\u0455\u0456"
GREEK = "\u03b1\u03b2\u03b5\u03b6\u03b7\u03b9\u03ba\u03bc\u03bd\u03bf\u03c1\u03c4\u03c5\u03c7"
TWINS = str.maketrans(
    f"{CYRILLIC}\u0458{GREEK}\u2018\u2019\u2010\u2212{BLANKS}",
    "abekmhopctyxsijabezhikmnoptyx''--" + " " * len(BLANKS),
)
"""Letters that, in one case or the other, are drawn as Latin ones are."""


def tidy_name(name: str) -> str:
    """The name with single spaces, and each accent joined to its letter."""
    return unicodedata.normalize("NFC", " ".join(name.split()))


def look_of(name: str) -> str:
    """How a name looks: the same for names that a reader would confuse, and empty if blank."""
    if not name.isascii():
        name = INVISIBLE.sub("", unicodedata.normalize("NFKD", name)).casefold().translate(TWINS)
        name = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
        if all(unicodedata.category(letter)[0] in "MZ" for letter in name):
            return ""
    return " ".join(name.lower().split())
