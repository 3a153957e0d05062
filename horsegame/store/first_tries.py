"""A first try at the race of the day, as the cabinet keeps it."""

import json
from datetime import date

from attrs import frozen

from horsegame.engine.model.race import BACK, FRONT, Order
from horsegame.store.codec import MALFORMED
from horsegame.store.converter import strict_converter

_CONVERTER = strict_converter(longest_text=400)


@frozen
class FirstTry:
    """The orders that resume a try, and a result that outlasts any change to the rules."""

    deal: int
    """The number of the day's deal."""
    deck: str
    rule: str
    runners: int
    orders: tuple[Order, ...] = ()
    zones: tuple[int, ...] = ()
    """The player's, after each round so far."""
    place: int = 0
    """The player's at the line, or 0 until then."""

    @property
    def finished(self) -> bool:
        return self.place > 0

    @property
    def won(self) -> bool:
        return self.place == 1


def encode_try(ridden: FirstTry) -> str:
    return json.dumps(_CONVERTER.unstructure(ridden))


def decode_try(stored: bytes) -> FirstTry | None:
    """Read a stored try, or return None if this version cannot."""
    try:
        ridden = _CONVERTER.structure(json.loads(stored), FirstTry)
    except MALFORMED:
        return None
    on_the_track = all(BACK <= zone <= FRONT for zone in ridden.zones)
    return ridden if on_the_track and 0 <= ridden.place <= ridden.runners else None


def day_in(key: str) -> date | None:
    """Return the day that a row's key names, if it names one."""
    try:
        return date.fromisoformat(key.partition("#")[0])
    except ValueError:
        return None
