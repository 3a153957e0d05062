"""Copying a record with changes, which is most of what applying an event does."""

from typing import TYPE_CHECKING, Any

import attrs


class OftenCopied:
    """Marks a large record that `evolve` copies whole, without calling its `__init__`.

    It must be declared with `slots=False`, and have no converter, validator or cached property.
    """


def _evolve(record: Any, /, **changes: Any) -> Any:
    """Return a copy of a record with these fields changed, as `attrs.evolve` does.

    That reads and passes each field in turn, which for a `State` takes several times as long.
    """
    if not isinstance(record, OftenCopied):
        return attrs.evolve(record, **changes)
    fields = record.__dict__ | changes
    if len(fields) != len(record.__dict__):
        unknown = min(changes.keys() - record.__dict__.keys())
        raise TypeError(f"{type(record).__name__} has no field {unknown!r}")
    copy = object.__new__(type(record))
    object.__setattr__(copy, "__dict__", fields)
    return copy


if TYPE_CHECKING:
    from attrs import evolve as evolve  # mypy checks the names and types of the changes for it.
else:
    evolve = _evolve
