"""Laying a ruleset's changes over the data of the one that it extends."""

from collections.abc import Iterator
from types import NoneType
from typing import Annotated, Any, NamedTuple, get_args, get_origin

from attrs import fields_dict, has

from horsegame.content.converter import listed
from horsegame.content.errors import ContentError, DataPath, one_of
from horsegame.content.spelling import field_meant, key_name, slug, truth_of
from horsegame.content.values import WRITTEN


class Edit(NamedTuple):
    """A value that was added, replaced or removed."""

    place: DataPath
    old: object
    new: object


def merged(old: Any, new: Any, kind: Any, edits: list[Edit], place: DataPath = ()) -> Any:
    """Tables are merged and anything else is replaced, which is noted in `edits`."""
    kind = _bare(kind)
    is_table = (has(kind) and kind not in WRITTEN) or get_origin(kind) is dict
    if is_table and truth_of(new):
        if not old:
            raise ContentError(place, "is off in the rules that this extends. Give its settings.")
        return old
    if is_table and truth_of(new) is False and not old:
        raise ContentError(place, "is already off in the rules that this extends.")
    if not is_table or not isinstance(new, dict):
        edits.append(Edit(place, old, new))
        return new
    if old is None:
        edits.append(Edit(place, old, new))
    table = dict(old) if isinstance(old, dict) else {}
    changes = _fields if has(kind) else _entries
    for key, value, inner in changes(table, new, kind, place):
        table[key] = merged(table.get(key), value, inner, edits, (*place, key))
        if changes is _entries and _switch(value, inner) is False:
            del table[key]
    return table


def _entries(
    table: dict[str, Any], changes: dict[str, Any], kind: Any, place: DataPath
) -> Iterator[tuple[str, Any, Any]]:
    """Changes to a table by id. Only what is there can be switched on or off."""
    inner = get_args(kind)[1]
    for given, value in changes.items():
        if _switch(value, inner) is not None:
            one_of(slug(given), table, (*place, given))
        yield slug(given), value, inner


def _fields(
    table: dict[str, Any], changes: dict[str, Any], kind: Any, place: DataPath
) -> Iterator[tuple[str, Any, Any]]:
    """Changes to a record. `add_nouns` adds to `nouns`, after any change to `nouns` itself."""
    fields, seen = fields_dict(kind), set()
    for given in sorted(changes, key=lambda key: key_name(key).startswith("add_")):
        adds = key_name(given).startswith("add_")
        name = field_meant(key_name(given).removeprefix("add_"), fields)
        one_of(name, fields, here := (*place, given))
        if (name, adds) in seen:
            raise ContentError(here, "is given twice.")
        seen.add((name, adds))
        value, field = changes[given], fields[name]
        if adds:
            if get_origin(inner := _bare(field.type)) is not tuple:
                raise ContentError(here, f"only a list can be added to. Write '{name}'.")
            before = table.get(name, field.default if isinstance(field.default, tuple) else ())
            value = [*listed(before, inner, here), *listed(value, inner, here)]
        yield name, value, field.type


def _switch(value: object, kind: Any) -> bool | None:
    """`no` and `off` switch a record off, but could be the value of anything else."""
    return truth_of(value) if has(kind) or value is False else None


def _bare(kind: Any) -> Any:
    """A type without its limits, and without `| None`."""
    wrapped = get_origin(kind) is Annotated or NoneType in get_args(kind)
    return _bare(get_args(kind)[0]) if wrapped else kind
