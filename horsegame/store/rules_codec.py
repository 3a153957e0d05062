"""The rules that a save carries, read by their shape alone.

Players' files are checked more closely, and more closely with each release. A save is not held to
that, or a stricter `check` would lock it out.
"""

from functools import cache, partial
from typing import Annotated, Any, get_args

from attrs import fields_dict, has
from cattrs import (
    BaseConverter,
    BaseValidationError,
    Converter,
    ForbiddenExtraKeysError,
    transform_error,
)

from horsegame.engine.model.arguments import made_with
from horsegame.engine.model.dice import Roll
from horsegame.engine.model.limits import Between
from horsegame.engine.model.rules.course import Band
from horsegame.engine.model.rules.perks import Condition, Perk
from horsegame.engine.model.rules.strides import Clause, Stride
from horsegame.engine.model.rules.world import Change
from horsegame.engine.model.ruleset import Rules
from horsegame.store.converter import Hook, strict_converter


def decode_rules(data: object) -> Rules:
    return _converter(bounded=False).structure(data, Rules)


def out_of_range(data: object, kind: type) -> str | None:
    """The first value that is outside the range which its type states, and where it is."""
    try:
        _converter(bounded=True).structure(data, kind)
    except BaseValidationError as error:
        faults = transform_error(error, "", lambda cause, _: str(cause))
        problem, _, path = faults[0].rpartition(" @ ")
        return f"{path.replace('.', ' ').strip()}: {problem}"
    return None


@cache
def _converter(bounded: bool) -> Converter:
    converter = strict_converter(longest_text=400, detailed=bounded)
    if not bounded:
        converter.register_structure_hook_func(has, partial(_read_record, converter))
    for phrase in (Roll, Band, Condition, Perk, Change, Clause, Stride):
        converter.register_structure_hook(phrase, lambda text, kind: kind.parse(text))
    if bounded:
        converter.register_structure_hook_factory(made_with(Annotated), _bounded_hook)
    return converter


def _read_record(converter: BaseConverter, data: Any, kind: type) -> Any:
    """Read a record without compiling a reader for its class.

    Rules have a hundred classes and few records of each, so compiling took a tenth of the start.
    """
    if extra := data.keys() - fields_dict(kind).keys():
        raise ForbiddenExtraKeysError(None, kind, extra)
    return converter.structure_attrs_fromdict(data, kind)


def _bounded_hook(kind: Any, converter: BaseConverter) -> Hook:
    inner, *marks = get_args(kind)
    read = converter.get_structure_hook(inner)

    def bounded(data: Any, _: Any) -> Any:
        value = read(data, inner)
        for mark in marks:
            if isinstance(mark, Between) and not mark.admits(value):
                raise ValueError(f"it must be {mark.low} to {mark.high:,}")
        return value

    return bounded
