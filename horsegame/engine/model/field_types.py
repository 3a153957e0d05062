"""Holding a script's command to the types that its fields are annotated with."""

import operator
from collections.abc import Callable, Collection, Mapping
from functools import cache
from types import NoneType
from typing import Any, Literal, get_args, get_origin, get_type_hints

from attrs import NOTHING, evolve, fields, has

from horsegame.engine.model.commands import Command
from horsegame.engine.model.refusal import Refusal

Reader = Callable[[Any], Any]


def well_typed(command: object) -> Command:
    """The command with each field as annotated, such as a list made a tuple, or a TypeError."""
    if not isinstance(command, Command):
        raise _wrong("a command, such as EndWeek()", command)
    kind: type = type(command)
    typed: Command = _reader(kind)(command)
    return typed


def as_flag(value: object) -> bool:
    """0, 1 and None will do, but not "no", which Python would take for yes."""
    if value not in (True, False, None) and not isinstance(value, int):
        raise _wrong("True or False", value)
    return bool(value)


def as_text(value: object) -> str:
    if not isinstance(value, str):
        raise _wrong("text", value)
    return value


def as_whole_number(value: Any) -> int:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not hasattr(type(value), "__index__"):
        raise _wrong("a whole number", value)
    return int(operator.index(value))


def _wrong(expected: str, value: object) -> TypeError:
    return TypeError(f"expected {expected}, not {type(value).__name__}")


@cache
def _reader(kind: Any) -> Reader:
    """Each returns the very value that it was given, if that needs no change."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return _word_reader(parts)
    if NoneType in parts:
        read = _reader(next(part for part in parts if part is not NoneType))
        return lambda value: None if value is None else read(value)
    if origin is tuple:
        return _tuple_reader(_reader(parts[0]))
    if origin is dict:
        return _dict_reader(*map(_reader, parts))
    if has(kind):
        return _record_reader(kind)
    plain: dict[type, Reader] = {bool: as_flag, int: as_whole_number, str: as_text}
    return plain.get(kind, lambda value: value)


def _word_reader(words: tuple[str, ...]) -> Reader:
    def word(value: Any) -> Any:
        if value not in words:
            raise Refusal("bad-word", f"{as_text(value)!r} is not one of: {', '.join(words)}.")
        return value

    return word


def _tuple_reader(read: Reader) -> Reader:
    def items(values: Any) -> Any:
        if type(values) is tuple and all(read(each) is each for each in values):
            return values
        if not isinstance(values, Collection) or (values and isinstance(values, str)):
            raise _wrong("a tuple or a list", values)
        return tuple(map(read, values))

    return items


def _dict_reader(read_key: Reader, read: Reader) -> Reader:
    def items(values: Any) -> Any:
        if type(values) is not dict and not isinstance(values, Mapping):
            raise _wrong("a dict", values)
        for key, value in values.items():
            if read_key(key) is not key or read(value) is not value:
                return {read_key(key): read(value) for key, value in values.items()}
        return values

    return items


def _record_reader(kind: Any) -> Reader:
    hints = get_type_hints(kind)
    parts = [(f.name, hints[f.name], _reader(hints[f.name]), f.default) for f in fields(kind)]

    def record(given: Any) -> Any:
        if not isinstance(given, kind):
            raise _wrong(kind.__name__, given)
        for name, hint, read, default in parts:
            value = getattr(given, name)
            if type(value) is hint and hint in (str, int, bool):
                continue
            # None stands for a plain default.
            plain = value is None and default is not NOTHING and not hasattr(default, "factory")
            try:
                typed = default if plain else read(value)
            except TypeError as error:
                raise TypeError(f"{kind.__name__}.{name}: {error}") from None
            if typed is not value:
                given = evolve(given, **{name: typed})
        return given

    return record
