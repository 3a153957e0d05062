"""Saved records, read with nothing taken on trust: true is not 1, nor 1.9, nor "no" true."""

from collections.abc import Callable
from functools import cache, partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from horsegame.engine.horse import Ancestor
from horsegame.engine.limits import printable
from horsegame.engine.race.course import Section
from horsegame.engine.race.record import Out
from horsegame.engine.records import fields_of
from horsegame.store import shorthand

LARGEST, LONGEST = 10**15, 200
Reader = Callable[[Any], Any]


def _whole(value: Any) -> int:
    if type(value) is int and -LARGEST < value < LARGEST:
        return value
    raise ValueError("expected a whole number")


def _text(value: Any) -> str:
    if type(value) is str and len(value) <= LONGEST and (value.isprintable() or printable(value)):
        return value
    raise ValueError("expected short text with no control characters")


def _truth(value: Any) -> bool:
    if type(value) is bool:
        return value
    raise ValueError("expected true or false")


def _total(value: Any) -> float:
    return value if type(value) is float and abs(value) < LARGEST else _whole(value)


def _place(value: Any) -> object:
    return value if value in get_args(Out) else _whole(value)


def _word(words: tuple[str, ...], value: Any) -> Any:
    if value in words:
        return value
    raise ValueError(f"expected one of {', '.join(words)}")


def _list(read: Reader, values: Any) -> tuple[Any, ...]:
    if type(values) is not list:
        raise ValueError("expected a list")
    return tuple([read(value) for value in values])


def _table(read: Reader, values: Any) -> dict[str, Any]:
    return {_text(key): read(value) for key, value in values.items()}


def _record_reader(kind: type) -> Reader:
    """Checks JSON's own dictionary and adopts it, which is faster than constructing a record."""
    types, defaults = fields_of(kind)
    if kind is Ancestor:  # Which names itself in quotes.
        types = get_type_hints(kind)
    readers: dict[str, Reader] = {}  # Found as they are needed: most saves never use most fields.
    factories = {name: each.factory for name, each in defaults.items() if hasattr(each, "factory")}
    new, adopt, size = object.__new__, object.__setattr__, len(types)

    def read(data: Any) -> Any:
        for name, value in data.items():
            wanted = types[name]
            if type(value) is wanted:
                if wanted is int and abs(value) < LARGEST:
                    continue
                if wanted is str and len(value) < LONGEST and value.isprintable():
                    continue
            if name not in readers:
                readers[name] = reader_for(wanted)
            data[name] = readers[name](value)
        values = data if len(data) == size else defaults | data
        if len(values) != size:
            raise ValueError(f"{min(types.keys() - values.keys())} is missing")
        if factories:
            values |= {name: make() for name, make in factories.items() if name not in data}
        record: Any = new(kind)
        adopt(record, "__dict__", values)
        return record

    return read


SIMPLE: dict[object, Reader] = {int: _whole, str: _text, bool: _truth, float: _total}
SIMPLE |= {int | Out: _place, Section: partial(shorthand.section, _record_reader(Section))}
SIMPLE |= shorthand.READERS


@cache
def reader_for(kind: Any) -> Reader:
    if kind in SIMPLE:
        return SIMPLE[kind]
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return reader_for(parts[0])
    if origin in (Union, UnionType):
        (read,) = (reader_for(part) for part in parts if part is not NoneType)
        return lambda value: None if value is None else read(value)
    if origin is Literal:
        return partial(_word, parts)
    if origin is tuple:
        return partial(_list, reader_for(parts[0]))
    if origin is dict:
        return partial(_table, reader_for(parts[1]))
    return _record_reader(kind)
