"""The cattrs converter between players' data and the engine's records."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from types import NoneType
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from attrs import fields_dict, has
from cattrs import BaseValidationError, Converter
from cattrs.cols import list_structure_factory, mapping_structure_factory
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from horsegame.content import values
from horsegame.content.errors import (
    MOST_FAULTS,
    ContentError,
    DataPath,
    UnknownName,
    as_one,
    given_twice,
    raise_all,
)
from horsegame.content.spelling import field_meant, looks, slug, truth_of
from horsegame.engine.model.limits import Between, Slug
from horsegame.engine.model.rules.phrases import UnknownWord
from horsegame.engine.model.rules.skirmish import Troop

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]
UNITS: dict[type, str] = {str: "letters", tuple: "entries"}
MOST_ITEMS = 500
_converter = Converter(unstruct_collection_overrides={tuple: list})


def structure(kind: type[T], data: object, place: DataPath = ()) -> T:
    """Return the data as that type, or raise a ContentError with all of its faults."""
    try:
        return _converter.structure(data, kind)
    except (BaseValidationError, ContentError, UnknownWord) as error:
        raise as_one(_faults_in(error, place)) from None


def unstructure(value: object) -> Any:
    """Return plain data that `structure` reads back.

    Saves hold it and hash it, so its form is fixed.
    """
    return _converter.unstructure(value)


def listed(data: object, kind: Any, place: DataPath = ()) -> Sequence[object]:
    """Return the items of a list, which may be written as one item, or with only commas."""
    if isinstance(data, list | tuple):
        return data
    if not isinstance(data, str) or get_origin(get_args(kind)[0]) is tuple:
        return [data]
    if data.count(",") >= MOST_ITEMS:
        raise ContentError(place, f"a list may have {MOST_ITEMS} entries at most.")
    if re.search('(^|, ?)["“]', data):
        raise ContentError(place, "a list with quotes in it needs [brackets] around it.")
    if re.fullmatch(r"[\d\s,]+", data):
        values.refuse_thousands(data, place)
    return data.split(",")


def _faults_in(error: Exception, place: DataPath) -> Iterator[ContentError]:
    """Yield each fault with its whole place.

    cattrs nests its errors as the data nests, and notes each one's field, key or position.
    """
    if isinstance(error, BaseValidationError):
        for inner in error.exceptions:
            note: Any = inner.__notes__[-1]
            if isinstance(inner, KeyError):
                yield ContentError(place, f"'{note.name}' is missing.")
            else:
                step = note.name if hasattr(note, "name") else note.index
                yield from _faults_in(inner, (*place, step))
    elif isinstance(error, UnknownWord):
        yield UnknownName(error.word, error.known, place)
    elif isinstance(error, ContentError):
        for fault in error.faults:
            fault.place = (*place, *fault.place)
            yield fault
    else:
        raise error


def _made_with(origin: object) -> Callable[[Any], bool]:
    return lambda kind: get_origin(kind) is origin


def _table(data: object) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise values.expected("a table of settings", data)
    return data


@_converter.register_structure_hook_factory(has)
def _record_hook(kind: Any) -> Hook:
    """Return a reader for a record with loosely spelt keys. A bare word stands for its `kind`."""
    fields = fields_dict(kind)
    read = make_dict_structure_fn(kind, _converter)

    def record(data: object, _: Any) -> Any:
        if isinstance(data, str) and kind is Troop:
            data = values.troop_table(data)
        if isinstance(data, str) and "kind" in fields:
            data = {"kind": data}
        given = _table(data)
        keys = _keys_by_field(given, fields)
        return read({name: given[key] for name, key in keys.items()}, kind)

    return record


def _keys_by_field(keys: Iterable[str], fields: Collection[str]) -> dict[str, str]:
    """Return the key that stands for each field, or raise the keys that are unknown or repeated."""
    found: dict[str, str] = {}
    faults: list[ContentError] = []
    for key in keys:
        name = field_meant(key, fields)
        if name not in fields:
            faults.append(UnknownName(name, fields, (key,)))
        elif found.setdefault(name, key) != key:
            faults.append(given_twice(key, found[name], (key,)))
        if len(faults) >= MOST_FAULTS:
            break
    raise_all(faults)
    return found


@_converter.register_structure_hook_factory(_made_with(dict))
def _entries_hook(kind: Any) -> Hook:
    """Return a reader for a table by id, which is empty if it is switched off."""
    read = mapping_structure_factory(kind, _converter)
    return lambda data, _: read({} if truth_of(data) is False else _table(data), kind)


@_converter.register_structure_hook_factory(_made_with(tuple))
def _list_hook(kind: Any) -> Hook:
    read = list_structure_factory(kind, _converter)
    return lambda data, _: tuple(read(listed(data, kind), kind))


def _limited(data: object, kind: Any) -> Any:
    """Read a value, and hold it to the marks on its `Annotated` type."""
    inner, *marks = get_args(kind)
    value = _converter.structure(data, inner)
    for mark in marks:
        if isinstance(mark, Slug):
            value = slug(value)
        elif isinstance(mark, Between) and not mark.admits(value):
            raise ContentError((), _out_of_range(value, mark))
        elif isinstance(mark, Between) and mark.low and isinstance(value, str) and not looks(value):
            raise ContentError((), "looks blank.")
    return value


def _out_of_range(value: Any, limits: Between) -> str:
    span = f"{limits.high:,}"
    if limits.low < limits.high:
        span = f"{limits.low} to {span}"
    if type(value) in UNITS:
        return f"must have {span} {UNITS[type(value)]}, not {len(value)}."
    return f"must be {span}, not {value}."


def _optional(data: object, kind: Any) -> Any:
    """Read a value that `false` leaves out. For a section, so do `no` and `off`."""
    (inner,) = (part for part in get_args(kind) if part is not NoneType)
    if data is None or data is False or (has(inner) and truth_of(data) is False):
        return None
    return _converter.structure(data, inner)


@_converter.register_unstructure_hook_factory(has)
def _record_writer(kind: Any) -> Callable[[Any], Any]:
    write = make_dict_unstructure_fn(kind, _converter)
    return lambda record: {key: item for key, item in write(record).items() if item is not None}


_converter.register_structure_hook_func(_made_with(Literal), values.read_choice)
_converter.register_structure_hook_func(_made_with(Annotated), _limited)
_converter.register_structure_hook_func(lambda kind: NoneType in get_args(kind), _optional)
for _kind, _read in (values.PLAIN | values.WRITTEN).items():
    _converter.register_structure_hook(_kind, _read)
for _kind in values.WRITTEN:
    _converter.register_unstructure_hook(_kind, str)
