"""Old champions: how one is stored, when two are the same horse, and which is the better."""

import json
from functools import cache, lru_cache

from attrs import frozen
from cattrs import Converter

from horsegame.content.rulesets import load_rules
from horsegame.engine.model.horse import ATTRIBUTES, Horse
from horsegame.engine.model.race import FINAL
from horsegame.engine.model.rules.strides import DECK_SIZE, Stride
from horsegame.store.audit_world import sound_legs
from horsegame.store.codec import MALFORMED
from horsegame.store.converter import strict_converter

UNCHANGING = ("id", "name", "species", "type", "colour", "markings", "ground", "parents")
"""What tells two horses of one seed apart. An id only says where and when a horse turned up."""


@frozen
class Champion:
    horse: Horse
    stable: str


def is_same_horse(one: Horse, other: Horse) -> bool:
    """Whether two champions of one seed are one horse, on two branches or in two runs."""
    return all(getattr(one, trait) == getattr(other, trait) for trait in UNCHANGING)


def merit(horse: Horse) -> tuple[bool, int, int]:
    """A key by which the better champion is the greater: the Lake, then races won, then fame."""
    return FINAL in horse.titles, horse.races_won, horse.fame


@cache
def _converter() -> Converter:
    converter = strict_converter(longest_text=400)
    converter.register_structure_hook(Stride, lambda text, _: Stride.parse(text))
    converter.register_unstructure_hook(Stride, str)
    return converter


def encode_horse(horse: Horse) -> str:
    return json.dumps(_converter().unstructure(horse))


@lru_cache(maxsize=1024)  # Many screens read the cabinet, and its champions seldom change.
def decode_horse(stored: bytes) -> Horse | None:
    """Read a stored horse, or return None if this version could not show it and breed from it."""
    try:
        horse = _converter().structure(json.loads(stored), Horse)
    except MALFORMED:
        return None
    return horse if _is_sound(horse) else None


def _is_sound(horse: Horse) -> bool:
    return (
        horse.species in load_rules("championship").species
        and bool(horse.name.strip())
        and horse.max_spirit >= 0
        and all(horse[attribute] >= 0 for attribute in ATTRIBUTES)
        and sound_legs(horse.legs)
        and len(horse.cards) in (0, DECK_SIZE)
    )
