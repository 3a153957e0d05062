"""The append-only tree of rows, one for each command, and the settings at its root."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from horsegame.content.assets import built_in
from horsegame.content.rulesets import load_rules, rules_from
from horsegame.content.shapes import Misfit, plain
from horsegame.engine.events import Event
from horsegame.engine.game import replay
from horsegame.engine.records import record
from horsegame.engine.rules import Rules
from horsegame.engine.state import State
from horsegame.store.codec import MALFORMED, chained, decode, dump

COLUMNS = "id, parent, strand, hash, events"


class Row(NamedTuple):
    id: int
    parent: int | None
    strand: int
    """The first row of the unbranched run that this one is in."""
    hash: str
    events: str


class Step(NamedTuple):
    row: Row
    events: list[Event]
    before: State
    after: State


@record
class Branch:
    name: str
    head: int
    archived: bool = False


@record
class Settings:
    """What is fixed when a campaign begins. The hash chain starts from its text."""

    rules: Rules
    ironman: bool
    text: str
    house_ruled: bool = False
    """Kept, not worked out, since the built-in rules may be retuned after it was saved."""

    @classmethod
    def new(cls, rules: Rules, ironman: bool) -> "Settings":
        data = {"ironman": ironman, "rules": plain(rules)}
        own = rules.name not in built_in("rules") or data["rules"] != plain(load_rules(rules.name))
        return cls(rules, ironman, dump({**data, "house_ruled": True} if own else data), own)

    @classmethod
    @lru_cache(maxsize=8)  # Checking the rules is most of opening a save, and saves share them.
    def read(cls, text: str) -> "Settings":
        try:
            data = json.loads(text)
            own = data.get("house_ruled") is True
            return cls(rules_from(data["rules"]), data["ironman"] is True, text, own)
        except Misfit as misfit:
            raise Broken(f"its rules are wrong at {str(misfit).rstrip('.?')}") from None
        except MALFORMED:
            raise Broken("its rules cannot be read") from None

    @property
    def hash(self) -> str:
        return chained("", self.text)


class Broken(Exception):
    """A log that cannot be trusted from some point on."""


def step_through(row: Row, parent_hash: str, before: State) -> Step:
    if row.hash != chained(parent_hash, row.events):
        raise Broken(f"row {row.id} does not match its hash")
    try:
        events = decode(row.events)
    except MALFORMED as error:
        raise Broken(f"row {row.id} cannot be read ({ascii(str(error))[1:-1][:80]})") from None
    try:
        return Step(row, events, before, replay(before, events))
    except Exception:
        raise Broken(f"row {row.id} could not have happened") from None


def walk(
    rows: Iterable[Row],
    parents: Iterable[int | None],
    root_hash: str,
    faults: list[str] | None = None,
) -> Iterator[Step]:
    """Replay a whole tree, oldest row first, holding only the states that rows still wait for.

    Given `faults`, a bad row is noted there and skipped with all that follows from it.
    """
    waiting = Counter(parents)
    reached: dict[int | None, tuple[str, State]] = {None: (root_hash, State())}
    skipped = set()
    for row in rows:
        try:
            if row.parent not in reached:
                raise Broken(f"the row before row {row.id} is missing")
            step = step_through(row, *reached[row.parent])
        except Broken as fault:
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
