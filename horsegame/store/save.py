"""One campaign's file: its settings, its branches, and the state at any row."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice, pairwise
from pathlib import Path

from horsegame.content.text import shown
from horsegame.engine.model.events import Event
from horsegame.engine.model.limits import printable
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.state import State
from horsegame.store import caches
from horsegame.store.codec import MALFORMED, chained, decode, encode
from horsegame.store.database import Database, damaged, identify, meta_in
from horsegame.store.log import (
    COLUMNS,
    Branch,
    LogError,
    Row,
    SaveSettings,
    Step,
    Unreadable,
    events_in,
    plan_key,
    read_settings,
    step_through,
    walk,
)
from horsegame.store.versions import is_later, latest, newer
from horsegame.store.watched_file import WatchedFile
from horsegame.version import VERSION

BOT_PLAYED = "bot_played"
ROWS_CHECKED = 100
"""Opening checks this many of a branch's latest hashes. `verify` checks them all."""


class Save:
    """An open save, through which every read and write of its file goes."""

    def __init__(self, path: Path, name: str = "") -> None:
        """Open a file, or refuse it. `name` is what its folder lists it as."""
        db = Database(path)
        identify(path)
        self.path = path
        self.name = name or path.stem
        self._closed = False
        self._wants_caches = False
        self._has_caches: object = None
        """The connection that is known to have good caches."""
        self._forks: dict[int, tuple[int, int] | None] = {}
        """The strand and the row that each strand leaves from, as far as they have been read."""
        try:
            self.file = WatchedFile(db)
            self.version = meta_in(db, "version")
            """The latest version to have written to it. Empty before 0.3.0."""
            with self._refusing():
                self.settings = read_settings(db)
        except Refusal:
            db.close()
            raise

    @property
    def db(self) -> Database:
        """The database to read: the file, or its spare if the file is lost.

        Caches that it lacks, and that could not be written, are made in temporary tables.
        """
        db = self.file.reading()
        if self._wants_caches and not db.in_transaction and db.identity is not self._has_caches:
            self._has_caches = db.identity
            try:
                if not self.caches_are_current():
                    self._rebuild("temp")
            except BaseException:
                self._has_caches = None
                raise
        return db

    @contextmanager
    def writing(self, only_on: str | None = None) -> Iterator[None]:
        """Open one transaction, on a file that still holds this save. Every write is made in it.

        A write that only plays or plans on one branch names it, so that the rest cost nothing.
        """
        self.need_open()
        with self.file.writing(only_on):
            if not self.caches_are_current():
                self._rebuild("main")
            yield
            self.set_meta("version", latest(self.meta("version")))

    def need_open(self) -> None:
        if self._closed:
            raise Refusal("closed", f"'{self.name}' has been closed. Open it again to play on.")

    def close(self) -> None:
        """Stop writing to it. It can still be read, even if its file has been replaced."""
        self._closed = True
        self.file.close()

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        """Turn a fault in the log into a refusal that names the file."""
        try:
            yield
        except LogError as fault:
            raise damaged(self.path, str(fault)) from None
        except Unreadable as fault:
            raise newer(self.path.name, self.version, fault) from None

    def meta(self, key: str) -> str:
        return meta_in(self.db, key)

    def set_meta(self, key: str, value: str) -> None:
        self.db.all("INSERT OR REPLACE INTO meta VALUES (?, ?)", key, value)

    @property
    def bot_played(self) -> bool:
        return bool(self.meta(BOT_PLAYED))

    def mark_bot_played(self) -> None:
        with self.writing():
            self.set_meta(BOT_PLAYED, "true")

    def branches(self) -> list[Branch]:
        """Every branch, oldest first."""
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
            row = self.row(key)
            yield row
            key = row.parent

    def strands_to(self, head: int) -> dict[int, int]:
        """Each strand on the way to a row, with the last of its rows on that way, latest first."""
        strands = {}
        place: tuple[int, int] | None = self._strand_of(head), head
        while place:
            strand, last = place
            strands[strand] = last
            place = self._fork_of(strand)
        return strands

    def _fork_of(self, strand: int) -> tuple[int, int] | None:
        """The strand and the row that a strand leaves from, or None for the first.

        It is read only once, since every undo adds a strand and no row ever changes.
        """
        if strand not in self._forks:
            parent = self.row(strand).parent
            self._forks[strand] = None if parent is None else (self._strand_of(parent), parent)
        return self._forks[strand]

    def _strand_of(self, key: int) -> int:
        strand = self.row(key).strand
        if type(strand) is not int or strand > key:
            raise damaged(self.path, f"row {key} is out of place")
        return strand

    def rows(self) -> Iterator[Row]:
        return map(Row._make, self.db.each(f"SELECT {COLUMNS} FROM log ORDER BY id"))

    def steps(self, faults: list[str] | None = None) -> Iterator[Step]:
        """Replay every row of every branch, oldest first. `faults` is as for `walk`."""
        parents = [parent for (parent,) in self.db.each("SELECT parent FROM log")]
        with self._refusing():
            yield from walk(self.rows(), parents, self.settings.hash, faults)

    def state_at(self, key: int | None) -> State:
        """The state after a row, replayed from the nearest good snapshot."""
        state = State()
        parent_hash = self.settings.hash
        since = []
        for row in self.ancestry(key):
            if snapshot := caches.snapshot_at(self.db, row):
                state = snapshot
                parent_hash = row.hash
                break
            since.append(row)
        for row in reversed(since):
            state = self._step(row, parent_hash, state).after
            parent_hash = row.hash
        return state

    def steps_from(self, key: int | None, rows: Iterable[Row]) -> Iterator[Step]:
        """Replay rows that follow one another from this one."""
        state = self.state_at(key)
        parent_hash = self.row(key).hash if key else self.settings.hash
        for row in rows:
            step = self._step(row, parent_hash, state)
            yield step
            state = step.after
            parent_hash = row.hash

    def events_of(self, key: int) -> list[Event]:
        """A row's events, which are checked against its hash but not replayed."""
        row = self.row(key)
        parent_hash = self.row(row.parent).hash if row.parent else self.settings.hash
        with self._refusing():
            return events_in(row, parent_hash)

    def _step(self, row: Row, parent_hash: str, before: State) -> Step:
        with self._refusing():
            return step_through(row, parent_hash, before)

    def check_latest(self, head: int) -> None:
        """Refuse a branch if one of its latest rows does not match its hash."""
        rows = chain(self.ancestry(head), [None])
        for row, parent in islice(pairwise(rows), ROWS_CHECKED):
            parent_hash = parent.hash if parent else self.settings.hash
            if row and row.hash != chained(parent_hash, row.events):
                raise damaged(self.path, f"row {row.id} does not match its hash")

    def append(
        self, branch: str, head: Row, events: list[Event], before: State, after: State
    ) -> Row:
        """Commit a command's events to a branch, and return its new head."""
        try:
            text = encode(events)
            decode(text)
        except MALFORMED as error:
            reason = f"That could not be read back, so it has not been saved: {shown(error)}."
            raise Refusal("cannot-save", reason) from None
        with self.writing(only_on=branch):
            self.need_head(branch, head)
            row = self.add_row(head, text, events, before, after)
            self.db.all("UPDATE branches SET head = ?, archived = 0 WHERE name = ?", row.id, branch)
            self.set_meta("current", branch)
            if after.turn != before.turn:
                self.db.all("DELETE FROM meta WHERE key = ?", plan_key(branch))
        return row

    def add_row(
        self, parent: Row, text: str, events: list[Event], before: State, after: State
    ) -> Row:
        """Add a row to the log, within a write. It starts a strand if its parent has a child."""
        db = self.db
        key = db.one("SELECT max(id) FROM log") + 1
        forks = db.one("SELECT 1 FROM log WHERE parent = ? LIMIT 1", parent.id)
        strand = key if forks else parent.strand
        row = Row(key, parent.id, strand, chained(parent.hash, text), text)
        write_step(db, Step(row, events, before, after), self.settings)
        return row

    def need_head(self, branch: str, head: Row) -> None:
        """Refuse to go on if the branch's head is no longer where this game left it."""
        sql = "SELECT id, strand, hash FROM branches JOIN log ON id = head WHERE name = ?"
        found = self.db.all(sql, branch)
        if found == [(head.id, head.strand, head.hash)]:
            return
        if found:
            what = f"Another game has played on '{branch}' since"
        else:
            what = f"The save no longer has a branch '{branch}'"
        raise Refusal("stale", f"{what}. Reload it, or branch from here.")

    def refresh_caches(self, always: bool = False) -> None:
        """Rebuild the caches that an earlier version left, if the file can be written."""
        if always or not self.caches_are_current():
            self._need_readable()
            try:
                if always or not is_later(self.version):
                    self._rewrite_caches()
            except Refusal as refusal:
                if always or refusal.code != "cannot-save":
                    raise
        self._wants_caches = True

    def _need_readable(self) -> None:
        """Decode every row, so that a newer save is refused before a byte of it is touched."""
        hashes: dict[int | None, str] = {None: self.settings.hash}
        with self._refusing():
            for row in self.rows():
                if row.parent not in hashes:
                    raise LogError(f"the row before row {row.id} is missing")
                events_in(row, hashes[row.parent])
                hashes[row.id] = row.hash

    def _rewrite_caches(self) -> None:
        """Rebuild the file's caches. Its date is kept, since that tells what was played last."""
        before = None
        with suppress(OSError):
            before = self.path.stat()
        with self.file.writing():
            self._rebuild("main")
        with suppress(OSError):
            if before:
                os.utime(self.path, ns=(before.st_atime_ns, before.st_mtime_ns))

    def caches_are_current(self) -> bool:
        sql = "SELECT count(*) FROM main.sqlite_master WHERE name IN ('history', 'snapshots')"
        return self.meta("caches") == VERSION and self.db.one(sql) == 2

    def _rebuild(self, schema: str) -> None:
        """Make the caches afresh from the log, in the schema `main` or `temp`."""
        db = self.db
        for place in {schema, "temp"}:
            for table in ("history", "snapshots"):
                db.all(f"DROP TABLE IF EXISTS {place}.{table}")
        for statement in caches.SCHEMA:
            db.all(statement.format(schema))
        for step in self.steps():
            caches.write_caches(db, step, self.settings.rules)
        if schema == "main":
            self.set_meta("caches", VERSION)


def write_step(db: Database, step: Step, settings: SaveSettings) -> None:
    """Write a row, with its snapshot and its history."""
    db.all("INSERT INTO log VALUES (?, ?, ?, ?, ?)", *step.row)
    caches.write_caches(db, step, settings.rules)
