"""The append-only tree of rows, one for each command, and the settings at its root."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from attrs import frozen
from cattrs import ForbiddenExtraKeysError

from horsegame.content.assets import built_in
from horsegame.content.converter import unstructure
from horsegame.content.ladder import is_rung_of
from horsegame.content.rulesets import load_rules
from horsegame.engine.game import replay
from horsegame.engine.model.events import Event
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.store.codec import MALFORMED, UNKNOWN, chained, decode, dump
from horsegame.store.database import Database, meta_in
from horsegame.store.rules_codec import decode_rules

COLUMNS = "id, parent, strand, hash, events"


class Row(NamedTuple):
    """One command's events, as they are stored."""

    id: int
    parent: int | None
    strand: int
    """The first row of the unbranched run that this one is in."""
    hash: str
    events: str


class Step(NamedTuple):
    """A row that has been replayed, with the state on either side of it."""

    row: Row
    events: list[Event]
    before: State
    after: State


@frozen
class Branch:
    name: str
    head: int
    archived: bool = False


def plan_key(branch: str) -> str:
    """The key in `meta` under which a branch's plan for the week is kept."""
    return f"plan:{branch}"


@frozen
class SaveSettings:
    """What is fixed when a campaign begins. The hash chain starts from its text."""

    rules: Rules
    ironman: bool
    text: str
    house_ruled: bool = False
    """Whether the rules were not built-in ones. It is stored, since those may be retuned later."""

    @classmethod
    def new(cls, rules: Rules, ironman: bool) -> "SaveSettings":
        data = {"ironman": ironman, "rules": unstructure(rules)}
        is_built_in = rules.name in built_in("rules") and is_rung_of(load_rules(rules.name), rules)
        if not is_built_in:
            data["house_ruled"] = True
        return cls(rules, ironman, dump(data), house_ruled=not is_built_in)

    @classmethod
    @lru_cache(maxsize=8)  # Reading the rules is most of opening a save, and saves share them.
    def read(cls, text: str) -> "SaveSettings":
        try:
            data = json.loads(text)
            if extra := data.keys() - {"ironman", "rules", "house_ruled"}:
                raise ForbiddenExtraKeysError(None, cls, extra)
            own = data.get("house_ruled") is True
            return cls(decode_rules(data["rules"]), data["ironman"] is True, text, own)
        except MALFORMED as error:
            raise Unreadable("its rules cannot be read", error) from None

    @property
    def hash(self) -> str:
        return chained("", self.text)


class LogError(Exception):
    """A log that cannot be trusted from some point on."""


class Unreadable(Exception):
    """Something that this version cannot read or replay. If its hash is right, it is not damage."""

    def __init__(self, fault: str, error: Exception | None = None) -> None:
        self.unknown = isinstance(error, UNKNOWN)
        """It names an event, field, word or rule that this version does not have."""
        detail = str(error)
        if isinstance(error, ForbiddenExtraKeysError):
            detail = f"the unknown field {min(error.extra_fields)!r}"
        if error:
            escaped = ascii(detail)[1:-1]  # Without its quotes.
            fault = f"{fault} ({escaped[:80]})"
        super().__init__(fault)


def last_row(db: Database, up_to: int = 2**63 - 1) -> tuple[Any, ...]:
    """The number, parent and hash of a log's last row."""
    sql = "SELECT id, parent, hash FROM log WHERE id <= ? ORDER BY id DESC LIMIT 1"
    return next(iter(db.all(sql, up_to)), (0, None, ""))


def read_settings(db: Database) -> SaveSettings:
    """Read a file's settings. Unreadable ones are damage, unless the first hash covers them."""
    text = meta_in(db, "settings")
    try:
        return SaveSettings.read(text)
    except Unreadable:
        for stored, events in db.all("SELECT hash, events FROM log WHERE id = 1"):
            if stored == chained(chained("", text), events):
                raise
        raise LogError("its rules cannot be read") from None


def events_in(row: Row, parent_hash: str) -> list[Event]:
    """Decode a row's events, having checked its hash."""
    if row.hash != chained(parent_hash, row.events):
        raise LogError(f"row {row.id} does not match its hash")
    try:
        return decode(row.events)
    except MALFORMED as error:
        raise Unreadable(f"row {row.id} cannot be read", error) from None


def step_through(row: Row, parent_hash: str, before: State) -> Step:
    """Check, decode and replay one row."""
    events = events_in(row, parent_hash)
    try:
        return Step(row, events, before, replay(before, events))
    except Exception:
        raise Unreadable(f"row {row.id} could not have happened") from None


def walk(
    rows: Iterable[Row],
    parents: Iterable[int | None],
    root_hash: str,
    faults: list[str] | None = None,
) -> Iterator[Step]:
    """Replay a whole tree, oldest row first, holding only the states that rows still wait for.

    Given `faults`, a damaged row is noted there and skipped with all that follows from it.
    """
    waiting = Counter(parents)
    reached: dict[int | None, tuple[str, State]] = {None: (root_hash, State())}
    skipped = set()
    for row in rows:
        try:
            if row.parent not in reached:
                raise LogError(f"the row before row {row.id} is missing")
            step = step_through(row, *reached[row.parent])
        except LogError as fault:
            if faults is None:
                raise
            if row.parent not in skipped:
                faults.append(str(fault))
            skipped.add(row.id)
            continue
        waiting[row.parent] -= 1
        if row.parent is None or not waiting[row.parent]:
            del reached[row.parent]
        if waiting[row.id]:
            reached[row.id] = row.hash, step.after
        yield step
