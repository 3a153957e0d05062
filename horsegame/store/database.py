"""The SQLite file itself: telling what it is, and turning its failures into refusals."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from horsegame.content.text import shown
from horsegame.engine.model.refusal import Refusal

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"HRSE")
MAGIC = b"SQLite format 3\0"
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
    if head[18] > 2:  # SQLite would take it for read-only.
        raise damaged(path, "its header is wrong")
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


def make_durable(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # On macOS, fsync stops at the drive's cache.


def uri_of(path: Path) -> str:
    """SQLite refuses a host, so a Windows network share has to go in the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def _stamp_of(path: Path) -> tuple[int, ...]:
    try:
        found = path.stat()
    except OSError:
        return ()
    return found.st_size, found.st_ino, found.st_mtime_ns, found.st_ctime_ns


class Database:
    """One SQLite file, connected to when it is first needed. Its failures are refusals."""

    def __init__(self, path: Path, name: str = "") -> None:
        """`name` is what messages call the file, if that is not its name yet."""
        self.path = path
        self._name = name or path.name
        self._connection: sqlite3.Connection | None = None
        self._stamp: tuple[int, ...] | None = _stamp_of(path)

    @property
    def connection(self) -> sqlite3.Connection:
        if self._connection is None:
            self._connection = self._connect()
            self._connection.execute("PRAGMA trusted_schema = OFF")
        return self._connection

    def _connect(self) -> sqlite3.Connection:
        # mode=rw, so that a save deleted under a running game is not made again, empty.
        uri = f"{uri_of(self.path.resolve())}?mode=rw"
        return sqlite3.connect(
            uri, timeout=BUSY_TIMEOUT, uri=True, isolation_level=None, check_same_thread=False
        )

    @property
    def identity(self) -> object:
        """Changes with the connection, and so whenever temporary tables are lost."""
        if self._connection is None:
            self.all("SELECT 1")
        return self._connection

    @property
    def in_transaction(self) -> bool:
        return self._connection is not None and self._connection.in_transaction

    @property
    def exists(self) -> bool:
        return bool(_stamp_of(self.path))

    @property
    def size(self) -> int:
        return self._stamp[0] if self._stamp else 0

    @property
    def changed(self) -> bool:
        """Whether something else has touched the file since `start_afresh` or the last write."""
        return _stamp_of(self.path) != self._stamp

    def start_afresh(self) -> None:
        self.close()
        self._stamp = _stamp_of(self.path)

    def forget(self) -> None:
        """Count the file as changed."""
        self._stamp = None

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

    def many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        self.connection.executemany(sql, rows)

    def copy_from(self, source: "Database") -> None:
        """Fill this database with all that another holds."""
        try:
            make_durable(self.connection)
            source.connection.backup(self.connection)
        except sqlite3.Error as error:
            raise self._refusal(error) from None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        # Always on a new connection. An old one may hold a file that has been replaced, or pages
        # of one that has been overwritten, which SQLite would write back among the new ones.
        self.close()
        try:
            make_durable(self.connection)
            self.connection.execute("BEGIN IMMEDIATE")
            yield
            self.connection.execute("COMMIT")
            self._stamp = _stamp_of(self.path)
        except BaseException as error:
            self.close()  # Which rolls back.
            if isinstance(error, sqlite3.Error | UnicodeDecodeError):
                raise self._refusal(error) from None
            raise

    def _refusal(self, error: Exception) -> Refusal:
        name = shown(self._name)
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            return Refusal("busy", f"Another program is using {name}. Try again in a moment.")
        if not self.exists:
            return Refusal("cannot-save", f"{name} has been moved or deleted.")
        why = {
            sqlite3.SQLITE_FULL: "the disk is full",
            sqlite3.SQLITE_IOERR: "the disk is full or failing",
            sqlite3.SQLITE_READONLY: "it or its folder is read-only",
            sqlite3.SQLITE_CANTOPEN: "it or its folder is read-only",
        }.get(code)
        if why:
            return Refusal("cannot-save", f"Cannot save {name}: {why}. Nothing was changed.")
        return damaged(Path(self._name), shown(error))


class TemporaryDatabase(Database):
    """One that SQLite deletes on closing. The path is only for messages."""

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect("", isolation_level=None, check_same_thread=False)


def meta_in(db: Database, key: str) -> str:
    return str(db.one("SELECT value FROM meta WHERE key = ?", key) or "")
