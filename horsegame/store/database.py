"""The SQLite file itself: telling what it is, and turning its failures into refusals."""

import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from horsegame.content.text import shown
from horsegame.engine.model.refusal import Refusal

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"HRSE")
MAGIC = b"SQLite format 3\0"
AS_EFFECTIVE_USER = os.access in os.supports_effective_ids
BUSY_TIMEOUT = 2.0
"""Seconds to wait for another game to finish its write."""

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE branches (
    name TEXT PRIMARY KEY, head INTEGER NOT NULL, archived INTEGER NOT NULL DEFAULT 0);
CREATE TABLE log (
    id INTEGER PRIMARY KEY, parent INTEGER, strand INTEGER NOT NULL,
    hash TEXT NOT NULL, events TEXT NOT NULL);
CREATE INDEX children ON log (parent);
"""


def damaged(path: Path, how: str) -> Refusal:
    return Refusal("damaged", f"{shown(path.name)} is damaged: {how}.")


def identify(path: Path) -> None:
    """Refuse a file that is not one of ours, before SQLite has a chance to touch it."""
    name = shown(path.name)
    try:
        with path.open("rb") as file:
            head, size = file.read(100), file.seek(0, 2)
    except OSError as error:
        raise Refusal("bad-file", f"Cannot read {name}: {error.strerror}.") from None
    if not head:
        raise Refusal("bad-file", f"{name} is empty.")
    if len(head) < 100 and MAGIC.startswith(head[:16]):
        raise Refusal("bad-file", f"{name} has been cut short, and nothing is left in it.")
    if not head.startswith(MAGIC) or int.from_bytes(head[68:72]) != APPLICATION_ID:
        raise Refusal("bad-file", f"{name} is not a horsegame campaign.")
    need_format(int.from_bytes(head[60:64]), name)
    whole = int.from_bytes(head[16:18]) * int.from_bytes(head[28:32])
    if size < whole and not Path(f"{path}-journal").exists():
        raise damaged(path, "it has been cut short")


def need_format(version: int, name: str) -> None:
    if version > FORMAT:
        raise Refusal(
            "newer",
            f"{name} was saved by a newer version of horsegame (format {version}; "
            f"this one reads up to {FORMAT}). Upgrade to open it.",
        )


def uri_of(path: Path) -> str:
    """SQLite refuses a host, so a Windows network share has to go in the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.on_connect: Callable[[], object] = lambda: None
        self._connection: sqlite3.Connection | None = None
        self._writable = True

    @property
    def connection(self) -> sqlite3.Connection:
        if self._connection is None:
            # mode=rw, so that a save deleted under a running game is not made again, empty.
            uri = f"{uri_of(self.path.resolve())}?mode=rw"
            self._connection = sqlite3.connect(
                uri, timeout=BUSY_TIMEOUT, uri=True, isolation_level=None
            )
            self._writable = os.access(self.path, os.W_OK, effective_ids=AS_EFFECTIVE_USER)
            self._connection.execute("PRAGMA trusted_schema = OFF")
            self.on_connect()
        return self._connection

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def each(self, sql: str, *values: object) -> Iterator[Any]:
        try:
            cursor = self.connection.execute(sql, values)
            while (found := cursor.fetchone()) is not None:
                yield found
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise self._refusal(error) from None

    def all(self, sql: str, *values: object) -> list[Any]:
        return list(self.each(sql, *values))

    def one(self, sql: str, *values: object) -> Any:
        found = self.all(sql, *values)
        return found[0][0] if found else None

    def many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        self.connection.executemany(sql, rows)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        if not self._writable:
            self.close()  # A connection made to a read-only file stays read-only.
        try:
            self.connection.execute("PRAGMA synchronous = FULL")
            self.connection.execute("BEGIN IMMEDIATE")
            yield
            self.connection.execute("COMMIT")
        except BaseException as error:
            self.close()  # Which rolls back.
            if isinstance(error, sqlite3.Error):
                raise self._refusal(error) from None
            raise

    def _refusal(self, error: Exception) -> Refusal:
        name = shown(self.path.name)
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            return Refusal("busy", f"Another program is using {name}. Try again in a moment.")
        if not self.path.exists():
            return Refusal("cannot-save", f"{name} has been moved or deleted.")
        why = {
            sqlite3.SQLITE_FULL: "the disk is full",
            sqlite3.SQLITE_IOERR: "the disk is full or failing",
            sqlite3.SQLITE_READONLY: "it or its folder is read-only",
            sqlite3.SQLITE_CANTOPEN: "it or its folder is read-only",
        }.get(code)
        if why:
            return Refusal("cannot-save", f"Cannot save {name}: {why}. Nothing was changed.")
        return damaged(self.path, shown(error))
