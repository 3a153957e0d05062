"""Frozen records, and a cheap way to copy one with changes.

A record is a frozen attrs class. Making every one of them at import took a third of the game's
start, so attrs is called only when a class is inspected or in steady use, and compiles only its
`__init__`. Until then, its records are `assembled`.
"""

from functools import cache, partial
from operator import attrgetter
from threading import RLock
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar

__all__ = ["Factory", "assembled", "changed", "fields_of", "is_record", "recast", "record"]

STEADY_USE = 100
"""Compiling an `__init__` costs about as much as assembling this many records without it."""
R = TypeVar("R")
_new, _set = object.__new__, object.__setattr__


class Fields(NamedTuple):
    types: dict[str, Any]
    defaults: dict[str, Any]
    """Each is a value or a `Factory`."""


def is_record(kind: object) -> bool:
    return isinstance(kind, type) and "__attrs_attrs__" in vars(kind)


@cache
def fields_of(kind: type) -> Fields:
    types: dict[str, Any] = {}
    defaults: dict[str, Any] = {}
    for base in filter(is_record, reversed(kind.__mro__[1:])):
        types |= fields_of(base).types
        defaults |= fields_of(base).defaults
    for name, hint in kind.__annotations__.items():
        if getattr(hint, "__origin__", hint) is not ClassVar:
            types[name] = hint
            if name in vars(kind):
                defaults[name] = vars(kind)[name]
    return Fields(types, defaults)


def _completed(kind: type, values: dict[str, Any]) -> dict[str, Any]:
    (types, defaults), whole = fields_of(kind), {}
    for name in types:
        if name in values:
            whole[name] = values[name]
        else:
            default = defaults[name]
            whole[name] = default.factory() if hasattr(default, "factory") else default
    return whole


def assembled(kind: type, values: dict[str, Any]) -> Any:
    """A record from its values by name. A KeyError names the first that is missing."""
    made: Any = _new(kind)
    _set(made, "__dict__", _completed(kind, values))
    return made


def recast(original: object, kind: type[R], **changes: object) -> R:
    """A record of another kind, with the fields that the two share and these for the rest."""
    values = original.__dict__ | changes
    kinds: tuple[type, type] = type(original), kind
    for name in _left_behind(*kinds):
        del values[name]
    made = _new(kind)
    _set(made, "__dict__", values)
    return made


@cache
def _left_behind(source: type, kind: type) -> set[str]:
    return fields_of(source).types.keys() - fields_of(kind).types.keys()


if TYPE_CHECKING:
    from attrs import Factory
    from attrs import evolve as changed
    from attrs import frozen as record
else:
    _LEFT_TO_ATTRS = ("__attrs_attrs__", "__init__", "__setattr__", "__delattr__", "__match_args__")
    _unfinished, _lock = set(), RLock()

    class Factory:
        """As attrs's own, without the wait for importing it."""

        def __init__(self, factory):
            self.factory = factory

    class _Pending:
        """Stands in for something that attrs will make, until it is needed."""

        def __init__(self, kind, name):
            self.kind, self.name, self.uses = kind, name, 0

        def __get__(self, instance, owner):
            self.uses += 1
            if self.name == "__init__" and instance is not None and self.uses <= STEADY_USE:
                return partial(_fill_in, self.kind, instance)
            _finish(self.kind)
            made = vars(self.kind)[self.name]
            if made is self:  # attrs itself is asking, part-way through.
                return getattr(super(self.kind, owner), self.name)
            return made.__get__(instance, owner) if callable(made) else made

    def _fill_in(kind, instance, /, *args, **named):
        types, defaults = fields_of(kind)
        values = dict(zip(types, args, strict=False)) | named
        if len(values) == len(args) + len(named) and (values | defaults).keys() == types.keys():
            _set(instance, "__dict__", _completed(kind, values))
        else:
            kind.__init__(instance, *args, **named)  # For attrs to say what is wrong.

    def _finish(kind):
        import attrs

        with _lock:
            if kind not in _unfinished:
                return
            _unfinished.remove(kind)
            for base in kind.__mro__[1:]:
                _finish(base)
            types, defaults = fields_of(kind)  # Before attrs takes the defaults off the class.
            for name in defaults.keys() & vars(kind).keys():
                if isinstance(defaults[name], Factory):
                    setattr(kind, name, attrs.Factory(defaults[name].factory))
            attrs.frozen(kind, slots=False, auto_detect=False, eq=False, repr=False)
            kind.__match_args__ = tuple(types)

    def _equal(one, other):
        return one.__dict__ == other.__dict__ if type(one) is type(other) else NotImplemented

    def _first_hash(one):
        kind = type(one)
        values = attrgetter("__class__.__name__", *fields_of(kind).types)
        kind.__hash__ = lambda each: hash(values(each))
        return hash(one)

    def _written(one):
        values = (f"{name}={getattr(one, name)!r}" for name in fields_of(type(one)).types)
        return f"{type(one).__name__}({', '.join(values)})"

    def record(kind=None, *, eq=True):
        if kind is None:
            return partial(record, eq=eq)
        methods = {"__repr__": _written} | (
            {"__eq__": _equal, "__hash__": _first_hash} if eq else {}
        )
        methods |= {name: _Pending(kind, name) for name in _LEFT_TO_ATTRS}
        for name in methods.keys() - vars(kind).keys():
            setattr(kind, name, methods[name])
        _unfinished.add(kind)
        return kind

    def changed(original, **changes):
        # Replay is mostly this call, and attrs.evolve re-runs __init__ on every field.
        copy = _new(type(original))
        _set(copy, "__dict__", original.__dict__ | changes)
        return copy
