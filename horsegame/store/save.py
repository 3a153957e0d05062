"""One campaign's file: its settings, its branches, and the state at any row."""

import sqlite3
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, pairwise
from pathlib import Path
from secrets import token_hex

from horsegame.content.text import shown
from horsegame.engine.model.events import Event
from horsegame.engine.model.limits import printable
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.state import State
from horsegame.store import caches
from horsegame.store.codec import chained, encode
from horsegame.store.database import SCHEMA, Database, damaged, identify
from horsegame.store.log import (
    COLUMNS,
    Branch,
    LogError,
    Row,
    SaveSettings,
    Step,
    step_through,
    walk,
)
from horsegame.version import VERSION

BOT_PLAYED = "bot_played"
ROWS_CHECKED = 100
"""Opening checks this many of a branch's latest hashes. `verify` checks them all."""


class Save:
    def __init__(self, path: Path) -> None:
        identify(path)
        self.path, self.db = path, Database(path)
        try:
            self.settings = SaveSettings.read(self.meta("settings"))
        except (LogError, Refusal) as fault:
            self.db.close()
            raise damaged(path, str(fault)) if isinstance(fault, LogError) else fault from None

    def meta(self, key: str) -> str:
        return str(self.db.one("SELECT value FROM meta WHERE key = ?", key) or "")

    def set_meta(self, key: str, value: str) -> None:
        self.db.all("INSERT OR REPLACE INTO meta VALUES (?, ?)", key, value)

    @property
    def bot_played(self) -> bool:
        return bool(self.meta(BOT_PLAYED))

    def mark_bot_played(self) -> None:
        with self.db.transaction():
            self.set_meta(BOT_PLAYED, "true")

    def branches(self) -> list[Branch]:
        found = self.db.all("SELECT name, head, archived FROM branches ORDER BY rowid")
        if not found or not all(type(name) is str and printable(name) for name, _, _ in found):
            raise damaged(self.path, "its list of branches cannot be read")
        return [Branch(name, head, bool(archived)) for name, head, archived in found]

    def row(self, key: int) -> Row:
        for found in self.db.all(f"SELECT {COLUMNS} FROM log WHERE id = ?", key):
            row = Row(*found)
            if row.parent is None or (type(row.parent) is int and row.parent < key):
                return row
        raise damaged(self.path, f"row {shown(key)} is missing")

    def ancestry(self, key: int | None) -> Iterator[Row]:
        """A row and those before it, latest first."""
        while key is not None:
            yield (row := self.row(key))
            key = row.parent

    def rows(self) -> Iterator[Row]:
        return map(Row._make, self.db.each(f"SELECT {COLUMNS} FROM log ORDER BY id"))

    def steps(self, faults: list[str] | None = None) -> Iterator[Step]:
        parents = [parent for (parent,) in self.db.each("SELECT parent FROM log")]
        try:
            yield from walk(self.rows(), parents, self.settings.hash, faults)
        except LogError as fault:
            raise damaged(self.path, str(fault)) from None

    def state_at(self, key: int | None) -> State:
        """The nearest good snapshot, with the rows since replayed over it."""
        state, parent_hash, since = State(), self.settings.hash, []
        for row in self.ancestry(key):
            if snapshot := caches.snapshot_at(self.db, row):
                state, parent_hash = snapshot, row.hash
                break
            since.append(row)
        for row in reversed(since):
            state, parent_hash = self._step(row, parent_hash, state).after, row.hash
        return state

    def steps_from(self, key: int | None, rows: Iterable[Row]) -> Iterator[Step]:
        """Replay rows that follow one another from this one."""
        state, parent_hash = self.state_at(key), (self.row(key) if key else self.settings).hash
        for row in rows:
            yield (step := self._step(row, parent_hash, state))
            state, parent_hash = step.after, row.hash

    def _step(self, row: Row, parent_hash: str, before: State) -> Step:
        try:
            return step_through(row, parent_hash, before)
        except LogError as fault:
            raise damaged(self.path, str(fault)) from None

    def check_latest(self, head: int) -> None:
        rows = chain(self.ancestry(head), [None])
        for row, parent in islice(pairwise(rows), ROWS_CHECKED):
            if row and row.hash != chained((parent or self.settings).hash, row.events):
                raise damaged(self.path, f"row {row.id} does not match its hash")

    def append(
        self, branch: str, head: Row, events: list[Event], before: State, after: State
    ) -> Row:
        text = encode(events)
        with self.db.transaction():
            self.need_head(branch, head)
            if not self._caches_are_current():
                self._rebuild("main")
            key = self.db.one("SELECT max(id) FROM log") + 1
            forks = self.db.one("SELECT 1 FROM log WHERE parent = ? LIMIT 1", head.id)
            row = Row(key, head.id, key if forks else head.strand, chained(head.hash, text), text)
            _write(self.db, Step(row, events, before, after), self.settings)
            self.db.all("UPDATE branches SET head = ?, archived = 0 WHERE name = ?", key, branch)
            self.set_meta("current", branch)
        return row

    def need_head(self, branch: str, head: Row) -> None:
        if self.db.one("SELECT head FROM branches WHERE name = ?", branch) != head.id:
            reason = f"Another game has played on '{branch}' since. Reload it, or branch from here."
            raise Refusal("stale", reason)

    def refresh_caches(self, always: bool = False) -> None:
        """Rebuild what another version left; in memory, if the file cannot be written."""
        if not always and self._caches_are_current():
            return
        try:
            with self.db.transaction():
                self._rebuild("main")
        except Refusal as refusal:
            if always or refusal.code != "cannot-save":
                raise
            self.db.on_connect = self._build_caches_in_memory
            self._build_caches_in_memory()

    def _build_caches_in_memory(self) -> None:
        if not self._caches_are_current():
            self._rebuild("temp")

    def _caches_are_current(self) -> bool:
        sql = "SELECT count(*) FROM main.sqlite_master WHERE name IN ('history', 'snapshots')"
        return self.meta("caches") == VERSION and self.db.one(sql) == 2

    def _rebuild(self, schema: str) -> None:
        for place in {schema, "temp"}:
            for table in ("history", "snapshots"):
                self.db.all(f"DROP TABLE IF EXISTS {place}.{table}")
        for statement in caches.SCHEMA:
            self.db.all(statement.format(schema))
        for step in self.steps():
            caches.write_caches(self.db, step, self.settings.rules)
        if schema == "main":
            self.set_meta("caches", VERSION)


def _write(db: Database, step: Step, settings: SaveSettings) -> None:
    db.all("INSERT INTO log VALUES (?, ?, ?, ?, ?)", *step.row)
    caches.write_caches(db, step, settings.rules)


def create(
    path: Path,
    settings: SaveSettings,
    steps: Iterable[Step],
    branches: Sequence[Branch],
    current: str,
    bot_played: bool = False,
) -> None:
    def fill(draft: Path) -> None:
        db = Database(draft)
        db.connection.executescript(f"BEGIN; {SCHEMA} COMMIT;")
        with db.transaction():
            for statement in caches.SCHEMA:
                db.all(statement.format("main"))
            meta = {"settings": settings.text, "caches": VERSION, "current": current}
            meta |= {BOT_PLAYED: "true"} if bot_played else {}
            db.many("INSERT INTO meta VALUES (?, ?)", list(meta.items()))
            heads = [(branch.name, branch.head, branch.archived) for branch in branches]
            db.many("INSERT INTO branches VALUES (?, ?, ?)", heads)
            for step in steps:
                _write(db, step, settings)
        db.close()

    publish(path, fill)


def publish(path: Path, fill: Callable[[Path], None]) -> None:
    """Write a new file beside its place and move it in whole, never over another."""
    draft = None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{token_hex(8)}.part")
        draft.touch(exist_ok=False)
        fill(draft)
        move_unless_taken(draft, path)
    except (OSError, sqlite3.Error) as error:
        why = error.strerror if isinstance(error, OSError) else error
        raise Refusal("cannot-save", f"Cannot save in {shown(path.parent, 200)}: {why}.") from None
    finally:
        for leftover in (draft, Path(f"{draft}-journal")) if draft else ():
            with suppress(OSError):
                leftover.unlink()


def move_unless_taken(source: Path, path: Path) -> None:
    """Leaves one name or the other, never both."""
    if _linked(source, path):
        try:
            source.unlink()
        except OSError:
            path.unlink()
            raise
    elif path.exists():
        raise Refusal("name-taken", f"There is already a {shown(path.name)}.")
    else:
        source.rename(path)


def _linked(source: Path, path: Path) -> bool:
    """Windows needs no link, since its rename never overwrites, and cannot unlink an open file."""
    if sys.platform != "win32":
        with suppress(OSError):  # The name is taken, or the file system has no links.
            path.hardlink_to(source)
            return True
    return False
