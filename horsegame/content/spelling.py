"""The spellings of ids, keys and switches that count as the same."""

import re
import unicodedata
from collections.abc import Collection

TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
SPELLINGS = {"color": "colour", "armor": "armour", "move": "movement", "dex": "dexterity"}
SPELLINGS |= {"con": "constitution", "colors": "colours"}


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
