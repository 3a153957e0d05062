"""An open game's private copy of its log, for when the file is replaced or overwritten.

It is a temporary SQLite database, so it takes little memory and goes when the game does.
"""

import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from threading import Thread
from typing import Any, NamedTuple

from horsegame.engine.model.refusal import Refusal
from horsegame.store.database import SCHEMA, Database, TemporaryDatabase
from horsegame.store.log import COLUMNS, last_row, plan_key

COPIED_AT_ONCE = 2 * 2**20
"""Bytes. A bigger save is copied in the background, so that opening it takes no longer."""
PAGE = 100
ROWS_AFTER = f"SELECT {COLUMNS} FROM log WHERE id > ? ORDER BY id"
PUT_BRANCH = """INSERT INTO branches VALUES (?, ?, ?)
    ON CONFLICT (name) DO UPDATE SET head = excluded.head, archived = excluded.archived"""


class Changes(NamedTuple):
    """The rows that the copy lacks, with the branches and `meta` as they now are."""

    rows: Iterable[Any]
    branches: list[Any]
    meta: list[Any]
    only_on: str | None = None
    """The one branch that they cover, if they do not cover all."""


class Spare:
    def __init__(self, file: Database, last: object) -> None:
        """Begin to copy a file. The copy is used only if it holds `last`, the game's latest row."""
        self._copy = TemporaryDatabase(file.path)
        self._copied = 0
        """The number of the last row that the copy has."""
        self._whole = False
        self._closed = False
        self._thread: Thread | None = None
        if file.size <= COPIED_AT_ONCE:
            self._fill(file, last)
        else:
            source = Database(file.path)
            source.all("SELECT 1")  # Connected now, while the name is still this file's.
            self._thread = Thread(target=self._fill_from, args=(source, last), daemon=True)
            self._thread.start()

    def _fill_from(self, source: Database, last: object) -> None:
        with closing(source):
            self._fill(source, last)

    def _fill(self, file: Database, last: Any) -> None:
        # A game can be played without its spare, so no failure here is passed on.
        with suppress(Refusal, sqlite3.Error):
            self._copy.connection.executescript(SCHEMA)
            # In pages, since one long read would lock other games out.
            while not self._closed and self._copy_a_page(file):
                pass
            if not self._closed and last_row(self._copy, last[0]) == last:
                self._store(self._changes(file))
                self._whole = True

    def _copy_a_page(self, file: Database) -> bool:
        """Copy the next few rows, and return whether there were any."""
        before = self._copied
        self._store(Changes(file.each(f"{ROWS_AFTER} LIMIT {PAGE}", before), [], []))
        return self._copied > before

    @property
    def db(self) -> Database | None:
        """The copy, once it has been made, or None if it could not be."""
        if self._thread:
            self._thread.join()
        return self._copy if self._whole else None

    def _changes(self, file: Database, only_on: str | None = None) -> Changes:
        # The branches first, so that every head is among the rows.
        if only_on is None:
            branches = file.all("SELECT name, head, archived FROM branches ORDER BY rowid")
            meta = file.all("SELECT key, value FROM meta WHERE key NOT IN ('settings', 'caches')")
        else:
            branches = file.all("SELECT name, head, archived FROM branches WHERE name = ?", only_on)
            sql = "SELECT key, value FROM meta WHERE key IN ('current', 'version', ?)"
            meta = file.all(sql, plan_key(only_on))
        return Changes(file.all(ROWS_AFTER, self._copied), branches, meta, only_on)

    def changes_in(self, file: Database, only_on: str | None = None) -> Changes | None:
        """What the copy must take to match the file, or None if there is no copy."""
        return self._changes(file, only_on) if self.db else None

    def take(self, changes: Changes | None) -> None:
        """Bring the copy up to date. If that fails, it is never read again."""
        try:
            if changes:
                self._store(changes)
        except (Refusal, sqlite3.Error):
            self._whole = False

    def _store(self, changes: Changes) -> None:
        copy = self._copy
        copy.all("BEGIN")
        copy.many("INSERT INTO log VALUES (?, ?, ?, ?, ?)", changes.rows)
        if changes.only_on is None:
            copy.all("DELETE FROM branches")
            copy.all("DELETE FROM meta")
        else:
            copy.all("DELETE FROM meta WHERE key = ?", plan_key(changes.only_on))
        copy.many(PUT_BRANCH, changes.branches)
        copy.many("INSERT OR REPLACE INTO meta VALUES (?, ?)", changes.meta)
        copy.all("COMMIT")
        self._copied = last_row(copy)[0]

    def close(self) -> None:
        self._closed = True
        if self._thread:
            self._thread.join()
        self._whole = False
        self._copy.close()
