"""Events and states as JSON, and the hashes over them.

A field at its default is left out, so the defaults of saved classes are part of the format.
"""

import json
from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import Any

from horsegame.engine.events import Event
from horsegame.engine.game import EVENTS
from horsegame.engine.state import State
from horsegame.store.strict import converter

MALFORMED = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)
"""What decoding or replaying can raise, given data that the game did not write."""


_readers: dict[str, Callable[[Any, object], Event]] = {}


def dump(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), allow_nan=False)


def encode(events: Iterable[Event]) -> str:
    return dump([{"type": event.tag, **converter.unstructure(event)} for event in events])


def decode(text: str) -> list[Event]:
    events = []
    for data in json.loads(text):
        tag = data.pop("type")
        events.append((_readers.get(tag) or _reader(tag))(data, None))
    return events


def _reader(tag: str) -> Callable[[Any, object], Event]:
    if tag not in EVENTS:
        raise ValueError(f"an event of unknown type {ascii(tag)[:40]}")
    return _readers.setdefault(tag, converter.get_structure_hook(EVENTS[tag]))


def encode_state(state: State) -> str:
    return dump(converter.unstructure(state))


def decode_state(text: str) -> State:
    return converter.structure(json.loads(text), State)


def chained(parent_hash: str, text: str) -> str:
    return sha256(f"{parent_hash}\n{text}".encode()).hexdigest()


def digest(state: State) -> str:
    canonical = json.dumps(converter.unstructure(state), sort_keys=True, separators=(",", ":"))
    return sha256(canonical.encode()).hexdigest()
