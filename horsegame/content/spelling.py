"""The spellings of ids, keys, stats and switches that count as the same."""

import re
import unicodedata
from collections.abc import Collection

from horsegame.engine.model.names import look_of

TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
SPELLINGS = {"color": "colour", "colors": "colours", "armor": "armour", "move": "movement"}
STAT_NAMES = {
    "speed": "movement",
    "sprint": "dexterity",
    "dex": "dexterity",
    "stamina": "constitution",
    "health": "hit-points",
    "hp": "hit-points",
    "con": "constitution",
    "razzle": "razzledazzle",
    "str": "strength",
    "tiredness": "exhaustion",
    "tired": "exhaustion",
    "armour-class": "armour",
    "armor-class": "armour",
    "ac": "armour",
}
"""What the screens and the tabletop rules call a stat, and what the rules' own keys call it."""
_STAT_NAME = re.compile(rf"\b(?:{'|'.join(STAT_NAMES)})\b")


def slug(text: str) -> str:
    """Return text as an id: in lower case, with hyphens for its spaces and underscores."""
    return re.sub(r"[\s_-]+", "-", unicodedata.normalize("NFKC", text).strip().lower())


def key_name(text: str) -> str:
    """Return a key as a field would be spelt."""
    name = slug(text).replace("-", "_")
    return SPELLINGS.get(name, name)


def with_rules_names(text: str) -> str:
    """Return text as an id, with each stat under the rules' own name: `pacer-movement`."""
    return _STAT_NAME.sub(lambda found: STAT_NAMES[found[0]], slug(text))


def word_meant(word: str, known: Collection[str]) -> str:
    """Return the known word that this is another name for, or else the word itself."""
    if word not in known and with_rules_names(word) in known:
        return with_rules_names(word)
    return word


def field_meant(key: str, fields: Collection[str]) -> str:
    """Return the field that a key stands for, or else the key's plain name.

    The key may be in the singular or the plural, and may call a stat by any of its names.
    """
    if key in fields:
        return key
    name = key_name(key)
    for spelling in (name, name + "s", name.removesuffix("s"), key_name(with_rules_names(key))):
        if spelling in fields:
            return spelling
    return name


def loosely(key: str) -> str:
    """Return the same text for all the ways of writing one key, including with `add_`."""
    return key_name(with_rules_names(key)).removeprefix("add_").removesuffix("s")


def truth_of(data: object) -> bool | None:
    """Return what a switch such as `on` or `no` says, or None if this is no switch."""
    if isinstance(data, str | bool):
        return TRUTHS.get(str(data).strip().lower())
    return None


def looks(text: str) -> str:
    """Return `look_of` the text, with its capitals marked: in a file, `BOB` is not `Bob`."""
    if text.islower():
        return look_of(text)
    return look_of("".join(f"^{letter}" if letter.isupper() else letter for letter in text))
