"""Laying a ruleset's changes over the data of the one that it extends."""

from types import NoneType
from typing import Annotated, Any, NamedTuple, get_args, get_origin

from attrs import fields_dict, has

from horsegame.content.converter import listed
from horsegame.content.errors import (
    ContentError,
    DataPath,
    UnknownName,
    given_twice,
    noting,
    one_of,
    raise_all,
)
from horsegame.content.retired import RETIRED
from horsegame.content.spelling import field_meant, key_name, slug, truth_of, word_meant
from horsegame.content.values import WRITTEN
from horsegame.engine.model.horse import ATTRIBUTES, LEG_STATS
from horsegame.engine.model.rules.championship import Lessons


class Edit(NamedTuple):
    """A value that was added, replaced or removed."""

    place: DataPath
    old: object
    new: object


def merged(old: Any, new: Any, kind: Any, edits: list[Edit], place: DataPath = ()) -> Any:
    """Return the old data with the new laid over it, and note each change in `edits`.

    Tables are merged, and anything else is replaced.
    """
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
    if has(kind):
        _change_fields(table, new, kind, edits, place)
    else:
        _change_entries(table, new, get_args(kind)[1], edits, place)
    return table


def _change_entries(
    table: dict[str, Any], changes: dict[str, Any], kind: Any, edits: list[Edit], place: DataPath
) -> None:
    """Change a table by id, whose entries are of this kind."""
    faults: list[ContentError] = []
    seen: dict[str, str] = {}
    for given, value in changes.items():
        key = slug(given)
        if kind is Lessons:
            key = word_meant(key, (*ATTRIBUTES, *LEG_STATS))
        with noting(faults):
            if seen.setdefault(key, given) != given:
                raise given_twice(given, seen[key], (*place, given))
            switch = _switch(value, kind)
            if switch is not None:  # Only what is there can be switched on or off.
                one_of(key, table, (*place, given))
            table[key] = merged(table.get(key), value, kind, edits, (*place, key))
            if switch is False:
                del table[key]
    raise_all(faults)


def _change_fields(
    table: dict[str, Any], changes: dict[str, Any], kind: Any, edits: list[Edit], place: DataPath
) -> None:
    """Change a record. `add_nouns` adds to `nouns`, after any change to `nouns` itself."""
    fields = fields_dict(kind)
    faults: list[ContentError] = []
    seen: dict[tuple[str, bool], str] = {}
    for given in sorted(changes, key=_adds):
        name = field_meant(key_name(given).removeprefix("add_"), fields)
        here = (*place, given)
        with noting(faults):
            if name not in fields:
                current = [each for each in fields if (*place, each) not in RETIRED]
                raise UnknownName(name, current, here)
            earlier = seen.setdefault((name, _adds(given)), given)
            if earlier != given:
                raise given_twice(given, earlier, here)
            value = changes[given]
            if _adds(given):
                value = _with_added(table, fields[name], value, here)
            table[name] = merged(table.get(name), value, fields[name].type, edits, (*place, name))
    raise_all(faults)


def _adds(key: str) -> bool:
    return key_name(key).startswith("add_")


def _with_added(table: dict[str, Any], field: Any, more: object, place: DataPath) -> list[object]:
    """Return the list that a record has in a field, with more items at its end."""
    kind = _bare(field.type)
    if get_origin(kind) is not tuple:
        raise ContentError(place, f"only a list can be added to. Write '{field.name}'.")
    default = field.default if isinstance(field.default, tuple) else ()
    return [*listed(table.get(field.name, default), kind, place), *listed(more, kind, place)]


def _switch(value: object, kind: Any) -> bool | None:
    """Return whether a value switches an entry on or off, or None if it does neither.

    `no` and `off` switch a record off, but could be the value of anything else.
    """
    if has(kind) or value is False:
        return truth_of(value)
    return None


def _bare(kind: Any) -> Any:
    """Return a type without its limits, and without `| None`."""
    if get_origin(kind) is Annotated or NoneType in get_args(kind):
        return _bare(get_args(kind)[0])
    return kind
