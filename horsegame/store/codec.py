"""Events and states as JSON, and the hashes over them.

A field at its default is left out, so the defaults of saved classes are part of the format.
"""

import json
from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import Any, get_args

import attrs
from cattrs import Converter

from horsegame.engine.events import Event
from horsegame.engine.game import EVENTS
from horsegame.engine.horse import Ancestor
from horsegame.engine.limits import printable
from horsegame.engine.race.record import Out
from horsegame.engine.state import State

LARGEST = 10**15
MALFORMED = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)
"""What decoding or replaying can raise, given data that the game did not write."""


# cattrs on its own would read true and 1.9 as 1, and "no" as True.
def _whole(value: Any, _: object) -> int:
    if type(value) is int and -LARGEST < value < LARGEST:
        return value
    raise ValueError("expected a whole number")


def _text(value: Any, _: object) -> str:
    if type(value) is str and len(value) <= 200 and (value.isprintable() or printable(value)):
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


def _tuple_hook(kind: Any) -> Callable[[Any, object], tuple[Any, ...]]:
    item = get_args(kind)[0]
    # An ancestor holds ancestors, so its hook cannot be looked up until it has been made.
    hook = _converter.structure if item is Ancestor else _converter.get_structure_hook(item)

    def structure(values: Any, _: object) -> tuple[Any, ...]:
        if type(values) is not list:
            raise ValueError("expected a list")
        return tuple([hook(value, item) for value in values])

    return structure


attrs.resolve_types(Ancestor)
_converter = Converter(omit_if_default=True, detailed_validation=False, forbid_extra_keys=True)
_converter.register_structure_hook(int, _whole)
_converter.register_structure_hook(str, _text)
_converter.register_structure_hook(bool, _truth)
_converter.register_structure_hook(float, _total)
_converter.register_structure_hook(int | Out, _place)
_converter.register_structure_hook_factory(lambda kind: get_args(kind)[1:] == (...,), _tuple_hook)
_readers: dict[str, Callable[[Any, object], Event]] = {}


def dump(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), allow_nan=False)


def encode(events: Iterable[Event]) -> str:
    return dump([{"type": event.tag, **_converter.unstructure(event)} for event in events])


def decode(text: str) -> list[Event]:
    events = []
    for data in json.loads(text):
        tag = data.pop("type")
        if tag not in _readers:
            if tag not in EVENTS:
                raise ValueError(f"an event of unknown type {ascii(tag)[:40]}")
            _readers[tag] = _converter.get_structure_hook(EVENTS[tag])
        events.append(_readers[tag](data, None))
    return events


def encode_state(state: State) -> str:
    return dump(_converter.unstructure(state))


def decode_state(text: str) -> State:
    return _converter.structure(json.loads(text), State)


def chained(parent_hash: str, text: str) -> str:
    return sha256(f"{parent_hash}\n{text}".encode()).hexdigest()


def digest(state: State) -> str:
    canonical = json.dumps(_converter.unstructure(state), sort_keys=True, separators=(",", ":"))
    return sha256(canonical.encode()).hexdigest()
