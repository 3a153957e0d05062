"""Events and states as JSON, and the hashes over them.

A field at its default is left out, so the defaults of saved classes are part of the format.
"""

import json
from collections.abc import Iterable
from hashlib import sha256
from typing import Any

from attrs import resolve_types
from cattrs import ForbiddenExtraKeysError

from horsegame.engine.model.drafts import Draft, DraftKind
from horsegame.engine.model.events import Event
from horsegame.engine.model.horse import Ancestor
from horsegame.engine.model.race import Out
from horsegame.engine.model.rules.phrases import BadPhrase, UnknownWord
from horsegame.engine.model.state import State
from horsegame.engine.registry import DRAFTS, EVENTS, TAGS
from horsegame.store.compact_codec import register_compact_forms
from horsegame.store.converter import Unrecognised, strict_converter, whole_number

MALFORMED = (
    ArithmeticError,
    AttributeError,
    ForbiddenExtraKeysError,
    LookupError,
    RecursionError,
    TypeError,
    ValueError,
)
"""What decoding or replaying can raise, given data that the game did not write."""
UNKNOWN = BadPhrase, ForbiddenExtraKeysError, UnknownWord, Unrecognised
"""Those of them that mean an event, field, word or rule which a later version may have added."""


def _finishing_place(value: Any, _: Any) -> object:
    """Read a place, which is a number or a word for why the racer went out."""
    if type(value) is str:
        return _converter.structure(value, Out)  # type: ignore[arg-type]
    return whole_number(value, int)


def _draft_kind(kind: Any, _: Any = None) -> Any:
    if kind not in DRAFTS:
        raise Unrecognised(f"a draft of unknown kind {ascii(kind)[:40]}")
    return kind


def _read_draft(data: Any, _: Any) -> Draft:
    """Read a draft as the class that its `kind` names."""
    fields = {**data}
    return _converter.structure(fields, DRAFTS[_draft_kind(fields.pop("kind"))])


def _write_draft(draft: Draft) -> dict[str, Any]:
    return {"kind": draft.KIND, **_converter.unstructure(draft)}


resolve_types(Ancestor)  # It names itself in quotes.
_converter = strict_converter(longest_text=1000)
_converter.register_structure_hook(int | Out, _finishing_place)
_converter.register_structure_hook(DraftKind, _draft_kind)
# For the base class alone, since these hooks use each kind's own.
_converter.register_structure_hook_func(lambda kind: kind is Draft, _read_draft)
_converter.register_unstructure_hook_func(lambda kind: kind is Draft, _write_draft)
register_compact_forms(_converter)


def dump(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), allow_nan=False)


def encode(events: Iterable[Event]) -> str:
    # Not cattrs's tagged union, which puts the tag last and so would change every hash.
    return dump([{"type": TAGS[type(each)], **_converter.unstructure(each)} for each in events])


def decode(text: str) -> list[Event]:
    return [
        _converter.structure(data, _event_called(data.pop("type"))) for data in json.loads(text)
    ]


def _event_called(tag: str) -> type[Event]:
    if tag not in EVENTS:
        raise Unrecognised(f"an event of unknown type {ascii(tag)[:40]}")
    return EVENTS[tag]


def encode_state(state: State) -> str:
    return dump(_converter.unstructure(state))


def decode_state(text: str) -> State:
    return _converter.structure(json.loads(text), State)


def chained(parent_hash: str, text: str) -> str:
    """The hash of a row, which covers its text and every row before it."""
    return sha256(f"{parent_hash}\n{text}".encode()).hexdigest()


def digest(state: State) -> str:
    """A hash of the state that does not depend on the order of its keys."""
    canonical = json.dumps(_converter.unstructure(state), sort_keys=True, separators=(",", ":"))
    return sha256(canonical.encode()).hexdigest()
