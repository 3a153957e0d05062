"""A converter that takes nothing on trust: cattrs alone reads true and 1.9 as 1, "no" as True."""

from collections.abc import Callable
from typing import Any, get_args

import attrs
from cattrs import Converter

from horsegame.engine.horse import Ancestor
from horsegame.engine.limits import printable
from horsegame.engine.race.record import Out
from horsegame.store.shorthand import teach_shorthand

LARGEST, LONGEST = 10**15, 200
Hook = Callable[[Any, Any], Any]


def _whole(value: Any, _: object) -> int:
    if type(value) is int and -LARGEST < value < LARGEST:
        return value
    raise ValueError("expected a whole number")


def _text(value: Any, _: object) -> str:
    if type(value) is str and len(value) <= LONGEST and (value.isprintable() or printable(value)):
        return value
    raise ValueError("expected short text with no control characters")


def _truth(value: Any, _: object) -> bool:
    if type(value) is bool:
        return value
    raise ValueError("expected true or false")


def _total(value: Any, _: object) -> float:
    return value if type(value) is float and abs(value) < LARGEST else _whole(value, _)


def _place(value: Any, _: object) -> object:
    return value if value in get_args(Out) else _whole(value, _)


def _tuple_hook(kind: Any) -> Hook:
    item = get_args(kind)[0]
    hook = converter.get_structure_hook(item)

    def structure(values: Any, _: object) -> tuple[Any, ...]:
        if type(values) is not list:
            raise ValueError("expected a list")
        return tuple([hook(value, item) for value in values])

    return structure


def _record_hook(kind: Any) -> Hook:
    """Checks JSON's own dictionary and adopts it, which is faster than cattrs's own hook."""
    fields = attrs.fields(kind)
    types = {field.name: field.type for field in fields}
    hooks: dict[str, Hook] = {}  # Found as they are needed: most saves never use most fields.
    defaults = {field.name: field.default for field in fields if field.default is not attrs.NOTHING}
    factories = {name: each.factory for name, each in defaults.items() if hasattr(each, "factory")}
    new, adopt, size = object.__new__, object.__setattr__, len(fields)

    def structure(data: Any, _: object) -> Any:
        for name, value in data.items():
            wanted = types[name]
            if type(value) is wanted:
                if wanted is int and abs(value) < LARGEST:
                    continue
                if wanted is str and len(value) < LONGEST and value.isprintable():
                    continue
            if name not in hooks:
                hooks[name] = converter.get_structure_hook(wanted)
            data[name] = hooks[name](value, wanted)
        values = data if len(data) == size else defaults | data
        if len(values) != size:
            raise ValueError(f"{min(types.keys() - values.keys())} is missing")
        if factories:
            values |= {name: make() for name, make in factories.items() if name not in data}
        record = new(kind)
        adopt(record, "__dict__", values)
        return record

    return structure


attrs.resolve_types(Ancestor)
converter = Converter(omit_if_default=True, detailed_validation=False)
converter.register_structure_hook(int, _whole)
converter.register_structure_hook(str, _text)
converter.register_structure_hook(bool, _truth)
converter.register_structure_hook(float, _total)
converter.register_structure_hook(int | Out, _place)
converter.register_structure_hook_factory(lambda kind: get_args(kind)[1:] == (...,), _tuple_hook)
converter.register_structure_hook_factory(attrs.has, _record_hook)
teach_shorthand(converter)
