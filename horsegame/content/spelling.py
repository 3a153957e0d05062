"""The spellings of ids, keys and switches that count as the same."""

import re
import unicodedata
from collections.abc import Collection

TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
SPELLINGS = {"color": "colour", "armor": "armour", "move": "movement", "dex": "dexterity"}
SPELLINGS |= {"con": "constitution", "colors": "colours"}
TWINS = str.maketrans(
    "АВЕКМНОРСТХІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧον‐–—−’‘",
    "ABEKMHOPCTXIJSaeopcyxijsABEZHIKMNOPTYXov----''",
    "\u034f\u115f\u1160\u2800" + "".join(map(chr, range(0xFE00, 0xFE10))),
)
"""Cyrillic and Greek letters that are drawn as Latin ones are, and letters that draw nothing."""


def slug(text: str) -> str:
    return re.sub(r"[\s_-]+", "-", unicodedata.normalize("NFKC", text).strip().lower())


def key_name(text: str) -> str:
    name = slug(text).replace("-", "_")
    return SPELLINGS.get(name, name)


def field_meant(key: str, fields: Collection[str]) -> str:
    """The field that a key stands for, in the singular or plural. Failing that, its plain name."""
    name = key if key in fields else key_name(key)
    return next((n for n in (name, name + "s", name.removesuffix("s")) if n in fields), name)


def truth_of(data: object) -> bool | None:
    return TRUTHS.get(str(data).strip().lower()) if isinstance(data, str | bool) else None


def looks(text: str) -> str:
    """Text as it appears: the same for names that cannot be told apart, and empty if blank."""
    letters = unicodedata.normalize("NFKC", text).translate(TWINS)
    return " ".join("".join(c for c in letters if unicodedata.category(c) != "Cf").split())
