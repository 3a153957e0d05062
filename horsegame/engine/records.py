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

    def changed(original, **changes):
        # Replay is mostly this call, and attrs.evolve re-runs __init__ on every field.
        copy = object.__new__(type(original))
        copy.__dict__.update(original.__dict__, **changes)
        return copy
