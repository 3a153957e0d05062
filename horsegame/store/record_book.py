"""A record as the cabinet keeps it, and when the breaking of one is news."""

import json

from attrs import asdict, frozen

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


def is_news(new: Record, old: Record | None) -> bool:
    """Whether a record has changed hands, so that it is worth telling.

    A run beats its own records most weeks, so that counts only for another holder in a later year.
    """
    if old is None:
        return False
    if (new.stable, new.best.seed) != (old.stable, old.best.seed):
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
