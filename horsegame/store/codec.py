"""Events and states as JSON, and the hashes over them.

A field at its default is left out, so the defaults of saved classes are part of the format.
"""

import json
from collections.abc import Callable, Iterable
from functools import cache, partial
from hashlib import sha256
from typing import Any

from horsegame.engine.events import Event
from horsegame.engine.game import EVENTS
from horsegame.engine.horse import Ancestor
from horsegame.engine.race.course import Section
from horsegame.engine.state import State
from horsegame.store.shorthand import WRITERS, section_text
from horsegame.store.strict import reader_for

MALFORMED = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)
"""What decoding or replaying can raise, given data that the game did not write."""


@cache
def _writer() -> Callable[[object], Any]:
    """Made for the first write, so that opening a campaign need not wait for cattrs."""
    import attrs
    from cattrs import Converter

    attrs.resolve_types(Ancestor)
    converter = Converter(omit_if_default=True)
    in_full = converter.get_unstructure_hook(Section, cache_result=False)
    converter.register_unstructure_hook(Section, partial(section_text, in_full))
    for kind, write in WRITERS.items():
        converter.register_unstructure_hook(kind, write)
    return converter.unstructure


def dump(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), allow_nan=False)


def encode(events: Iterable[Event]) -> str:
    return dump([{"type": event.tag, **_writer()(event)} for event in events])


def decode(text: str) -> list[Event]:
    return [_event_reader(data.pop("type"))(data) for data in json.loads(text)]


@cache
def _event_reader(tag: str) -> Callable[[Any], Event]:
    if tag not in EVENTS:
        raise ValueError(f"an event of unknown type {ascii(tag)[:40]}")
    kind: type = EVENTS[tag]
    return reader_for(kind)


def encode_state(state: State) -> str:
    return dump(_writer()(state))


def decode_state(text: str) -> State:
    state: State = reader_for(State)(json.loads(text))
    return state


def chained(parent_hash: str, text: str) -> str:
    return sha256(f"{parent_hash}\n{text}".encode()).hexdigest()


def digest(state: State) -> str:
    canonical = json.dumps(_writer()(state), sort_keys=True, separators=(",", ":"))
    return sha256(canonical.encode()).hexdigest()
