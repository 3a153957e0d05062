"""A record as the cabinet keeps it, and when the breaking of one is news."""

import json

from attrs import asdict, frozen

from horsegame.engine.championship.records import SINGLE_DEEDS
from horsegame.store.codec import MALFORMED
from horsegame.store.converter import strict_converter

_CONVERTER = strict_converter(longest_text=400)


@frozen
class Best:
    value: int
    holder: str
    """The name of the horse or the move, unless it is the whole stable's."""
    year: int
    seed: str
    """The run's, which tells apart two stables of one name."""


@frozen
class Record:
    best: Best
    stable: str


def is_news(key: str, new: Record, old: Record | None) -> bool:
    """Whether the breaking of a record is worth telling.

    A single deed always is, or the figure last told would be left standing. A run adds to its own
    tallies most weeks, so that counts only for another holder in a later year.
    """
    if old is None:
        return False
    if key in SINGLE_DEEDS or (new.stable, new.best.seed) != (old.stable, old.best.seed):
        return True
    return new.best.holder != old.best.holder and new.best.year > old.best.year


def encode_best(best: Best) -> str:
    return json.dumps(asdict(best))


def decode_best(stored: bytes) -> Best | None:
    """Read a stored record, or return None if this version cannot."""
    try:
        best = _CONVERTER.structure(json.loads(stored), Best)
    except MALFORMED:
        return None
    return best if best.value > 0 and best.year > 0 else None
