"""A cattrs converter that takes nothing on trust: true is not 1, nor 1.9, nor "no" true."""

from collections.abc import Callable
from functools import cache
from types import NoneType
from typing import Any, Literal, get_args

from attrs import has
from cattrs import BaseConverter, Converter

from horsegame.engine.model.arguments import made_with
from horsegame.engine.model.limits import Description, printable

LARGEST = 10**30
Hook = Callable[[Any, Any], Any]


class Unrecognised(ValueError):
    """An event or a word that a later version may know."""


def strict_converter(longest_text: int, *, detailed: bool = False) -> Converter:
    """Make a converter that refuses a value of the wrong type.

    `detailed` errors say where the fault is, and cost time.
    """
    converter = Converter(
        omit_if_default=True, forbid_extra_keys=True, detailed_validation=detailed
    )

    def text(value: Any, _: Any) -> str:
        if type(value) is str and len(value) <= longest_text and printable(value):
            return value
        raise ValueError("expected short text with no control characters")

    # Left to itself, cattrs compiles a reader for every field that could hold a record, met or not.
    reader_of = cache(converter.gen_structure_attrs_fromdict)
    converter.register_structure_hook_func(has, lambda data, kind: reader_of(kind)(data, kind))
    converter.register_structure_hook(str, text)
    converter.register_structure_hook(Description, _description)
    converter.register_structure_hook(int, whole_number)
    converter.register_structure_hook(float, _number)
    converter.register_structure_hook(bool, _truth)
    converter.register_structure_hook_factory(made_with(Literal), _word_hook)
    converter.register_structure_hook_factory(made_with(tuple), _list_hook)
    converter.register_structure_hook_factory(lambda kind: NoneType in get_args(kind), _maybe_hook)
    return converter


def _description(value: Any, _: Any) -> Description:
    if type(value) is str and printable(value.replace("\n", " ")):
        return Description(value)
    raise ValueError("expected text with no control characters")


def whole_number(value: Any, _: Any) -> int:
    if type(value) is int and -LARGEST < value < LARGEST:
        return value
    raise ValueError("expected a whole number")


def _number(value: Any, _: Any) -> float:
    """Read a number.

    A whole one stays whole, or it would be written back as 20.0 and change a digest.
    """
    return value if type(value) is float and abs(value) < LARGEST else whole_number(value, int)


def _truth(value: Any, _: Any) -> bool:
    if type(value) is bool:
        return value
    raise ValueError("expected true or false")


def _word_hook(kind: Any) -> Hook:
    words = get_args(kind)

    def word(value: Any, _: Any) -> Any:
        if value in words:
            return value
        if type(value) is str:
            raise Unrecognised(f"the unknown word {ascii(value)[:40]}")
        raise ValueError(f"expected one of {', '.join(words)}")

    return word


def _list_hook(kind: Any, converter: BaseConverter) -> Hook:
    """Make a reader that takes only a list. cattrs's own would take "abc" for three letters."""
    inner = get_args(kind)[0]
    read = converter.get_structure_hook(inner)

    def items(values: Any, _: Any) -> tuple[Any, ...]:
        if type(values) is not list:
            raise ValueError("expected a list")
        return tuple([read(value, inner) for value in values])

    return items


def _maybe_hook(kind: Any, converter: BaseConverter) -> Hook:
    (inner,) = (part for part in get_args(kind) if part is not NoneType)
    read = converter.get_structure_hook(inner)
    return lambda value, _: None if value is None else read(value, inner)
