"""Holding what a script passes in to its annotated type, so that no save gets a wrong one."""

from collections.abc import Callable, Collection, Mapping
from numbers import Integral
from typing import Any, Literal, TypeVar, get_args, get_origin

from attrs import NOTHING, fields, has
from cattrs import Converter
from cattrs.cols import mapping_structure_factory

from horsegame.engine.model.refusal import Refusal

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]
_converter = Converter(detailed_validation=False)


def typed(value: object, kind: type[T]) -> T:
    """The value as that type, such as a list made a tuple, or a TypeError."""
    return _converter.structure(value, kind)


def made_with(origin: object) -> Callable[[Any], bool]:
    """A test for types such as `tuple[int, ...]`, by what stands before the bracket."""
    return lambda kind: get_origin(kind) is origin


def wrong_type(expected: str, value: object) -> TypeError:
    return TypeError(f"expected {expected}, not {type(value).__name__}")


# Left to itself, cattrs would make 1 of 1.9, True of "no", and a list of letters of a word.


@_converter.register_structure_hook
def _text(value: Any, _: Any) -> str:
    if isinstance(value, str):
        return value
    raise wrong_type("text", value)


@_converter.register_structure_hook
def _whole_number(value: Any, _: Any) -> int:
    if isinstance(value, int | Integral) or (isinstance(value, float) and value.is_integer()):
        return int(value)
    raise wrong_type("a whole number", value)


@_converter.register_structure_hook
def _flag(value: Any, _: Any) -> bool:
    if isinstance(value, int) or value in (True, False, None):
        return bool(value)
    raise wrong_type("True or False", value)


def _word(value: Any, kind: Any) -> Any:
    if value in get_args(kind):
        return value
    raise Refusal("bad-word", f"{_text(value, str)!r} is not one of: {', '.join(get_args(kind))}.")


def _items(values: Any, kind: Any) -> tuple[Any, ...]:
    if not isinstance(values, Collection) or (isinstance(values, str) and values):
        raise wrong_type("a tuple or a list", values)
    return tuple(_converter.structure(each, get_args(kind)[0]) for each in values)


_converter.register_structure_hook_func(made_with(Literal), _word)
_converter.register_structure_hook_func(made_with(tuple), _items)


@_converter.register_structure_hook_factory(made_with(dict))
def _table_hook(kind: Any) -> Hook:
    read = mapping_structure_factory(kind, _converter)

    def table(values: Any, _: Any) -> Any:
        if not isinstance(values, Mapping):
            raise wrong_type("a dict", values)
        return read(values, kind)

    return table


@_converter.register_structure_hook_factory(has)
def _record_hook(kind: Any) -> Hook:
    """A hook that takes a record, not a dict, and in which None stands for a default."""
    readers = [(field, _converter.get_structure_hook(field.type)) for field in fields(kind)]

    def record(given: Any, _: Any) -> Any:
        if not isinstance(given, kind):
            raise wrong_type(kind.__name__, given)
        values = {}
        for field, read in readers:
            value = getattr(given, field.name)
            if value is not None or field.default is NOTHING:
                try:
                    values[field.name] = read(value, field.type)
                except TypeError as error:
                    raise TypeError(f"{kind.__name__}.{field.name}: {error}") from None
        return kind(**values)

    return record
