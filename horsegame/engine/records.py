"""Frozen records, and a cheap way to copy one with changes."""

from functools import partial
from typing import TYPE_CHECKING

import attrs

__all__ = ["changed", "record"]

if TYPE_CHECKING:
    from attrs import evolve as changed
    from attrs import frozen as record
else:
    record = partial(attrs.frozen, slots=False)
    _new, _set = object.__new__, object.__setattr__

    def changed(original, **changes):
        # Replay is mostly this call, and attrs.evolve re-runs __init__ on every field.
        copy = _new(type(original))
        _set(copy, "__dict__", original.__dict__ | changes)
        return copy
