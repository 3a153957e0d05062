"""The cattrs converter between players' data and the engine's records."""

import re
from collections.abc import Callable, Sequence
from types import NoneType
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from attrs import fields_dict, has
from cattrs import BaseValidationError, Converter
from cattrs.cols import list_structure_factory, mapping_structure_factory
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from horsegame.content import values
from horsegame.content.errors import ContentError, DataPath, one_of
from horsegame.content.spelling import field_meant, looks, slug, truth_of
from horsegame.engine.model.limits import Between, Slug
from horsegame.engine.model.rules.phrases import UnknownWord
from horsegame.engine.model.rules.skirmish import Troop

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]
UNITS: dict[type, str] = {str: " letters", tuple: " entries"}
MOST_ITEMS = 500
_converter = Converter(unstruct_collection_overrides={tuple: list})


def structure(kind: type[T], data: object, place: DataPath = ()) -> T:
    """The data as that type, or a ContentError for its first fault."""
    try:
        return _converter.structure(data, kind)
    except (BaseValidationError, ContentError, UnknownWord) as error:
        raise _first_fault(error, place) from None


def unstructure(value: object) -> Any:
    """Plain data that `structure` reads back. Saves hold it and hash it, so its form is fixed."""
    return _converter.unstructure(value)


def listed(data: object, kind: Any, place: DataPath = ()) -> Sequence[object]:
    """The items of a list, which may be written as one item, or as words with commas between."""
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


def _first_fault(error: Exception, place: DataPath) -> Exception:
    """cattrs nests its errors as the data nests, and notes each one's field, key or position."""
    while isinstance(error, BaseValidationError):
        error = error.exceptions[0]
        note: Any = error.__notes__[-1]
        if isinstance(error, KeyError):
            return ContentError(place, f"'{note.name}' is missing.")
        place = (*place, note.name if hasattr(note, "name") else note.index)
    if isinstance(error, UnknownWord):
        one_of(error.word, error.known, place)
    if isinstance(error, ContentError):
        return ContentError((*place, *error.place), error.problem)
    return error


def _made_with(origin: object) -> Callable[[Any], bool]:
    return lambda kind: get_origin(kind) is origin


def _table(data: object) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise values.expected("a table of settings", data)
    return data


@_converter.register_structure_hook_factory(has)
def _record_hook(kind: Any) -> Hook:
    """A record whose keys may be spelt loosely. A bare word stands for its `kind`."""
    fields, read = fields_dict(kind), make_dict_structure_fn(kind, _converter)

    def record(data: object, _: Any) -> Any:
        if isinstance(data, str) and kind is Troop:
            data = values.troop_table(data)
        if isinstance(data, str) and "kind" in fields:
            data = {"kind": data}
        table = {}
        for key, value in _table(data).items():
            one_of(name := field_meant(key, fields), fields, (key,))
            if name in table:
                raise ContentError((key,), "is given twice.")
            table[name] = value
        return read(table, kind)

    return record


@_converter.register_structure_hook_factory(_made_with(dict))
def _entries_hook(kind: Any) -> Hook:
    """A table by id, which is empty if it is switched off."""
    read = mapping_structure_factory(kind, _converter)
    return lambda data, _: read({} if truth_of(data) is False else _table(data), kind)


@_converter.register_structure_hook_factory(_made_with(tuple))
def _list_hook(kind: Any) -> Hook:
    read = list_structure_factory(kind, _converter)
    return lambda data, _: tuple(read(listed(data, kind), kind))


def _limited(data: object, kind: Any) -> Any:
    """A value held to the marks on its `Annotated` type."""
    inner, *marks = get_args(kind)
    value = _converter.structure(data, inner)
    for mark in marks:
        if isinstance(mark, Slug):
            value = slug(value)
        elif isinstance(mark, Between) and not mark.admits(value):
            unit = UNITS.get(type(value), "")
            span = f"{mark.low} to " * (mark.low < mark.high) + f"{mark.high:,}{unit}"
            verb, size = ("have", len(value)) if unit else ("be", value)
            raise ContentError((), f"must {verb} {span}, not {size}.")
        elif isinstance(mark, Between) and mark.low and isinstance(value, str) and not looks(value):
            raise ContentError((), "looks blank.")
    return value


def _optional(data: object, kind: Any) -> Any:
    """`false` leaves a value out. For a section, so do `no` and `off`."""
    (inner,) = (part for part in get_args(kind) if part is not NoneType)
    off = data is None or data is False or (has(inner) and truth_of(data) is False)
    return None if off else _converter.structure(data, inner)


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
