"""The SQLite file itself: telling what it is, and turning its failures into refusals."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from horsegame.content.text import shown
from horsegame.engine.model.refusal import Refusal
from horsegame.store.diagnosis import READ_ONLY, why_not_opened

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"HRSE")
HEADER_BYTES = 100
WRITE_VERSION_AT = 18
LATEST_WRITE_VERSION = 2
"""SQLite only reads a file whose header has more than this at `WRITE_VERSION_AT`."""
WRONG_HEADER = "its header is wrong"
BUSY_TIMEOUT = 2.0
"""Seconds to wait for another game to finish its write."""
READ_A_SHORT_FILE = "PRAGMA writable_schema = ON"
"""Without this, SQLite reads nothing of a file that has been cut short."""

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


class NotACampaign(Refusal):
    """A file that holds nothing of a campaign: it is empty, or another program's."""

    def __init__(self, reason: str) -> None:
        super().__init__("bad-file", reason)


def damaged(path: Path, how: str) -> Refusal:
    """The refusal for a file of ours that is damaged in this way."""
    return Refusal("damaged", f"{shown(path.name)} is damaged: {how}.")


def identify(path: Path) -> None:
    """Refuse a file that is not a whole save in a format that this version reads.

    Only SQLite may open it: closing any other descriptor drops this process's locks on the file.
    """
    name = shown(path.name)
    try:
        size = path.stat().st_size
        if size == 0:
            raise NotACampaign(f"{name} is empty.")
        application, version = _marks_of(path)
    except OSError as error:
        raise Refusal("bad-file", f"Cannot read {name}: {error.strerror}.") from None
    except sqlite3.Error as error:
        if _code_of(error) == sqlite3.SQLITE_NOTADB:
            raise NotACampaign(f"{name} is not a horsegame campaign.") from None
        why = why_not_opened(path) if _code_of(error) == sqlite3.SQLITE_CANTOPEN else shown(error)
        raise Refusal("bad-file", f"Cannot read {name}: {why}.") from None
    if size < HEADER_BYTES:
        raise NotACampaign(f"{name} has been cut short, and nothing is left in it.")
    if application != APPLICATION_ID:
        raise NotACampaign(f"{name} is not a horsegame campaign.")
    need_format(version, name)
    if _is_cut_short(path):
        raise damaged(path, "it has been cut short")


def _marks_of(path: Path) -> tuple[int, int]:
    """Read a file's `application_id` and `user_version`, and change nothing.

    An ordinary connection would settle the journal of a file that may be another program's.
    """
    uri = f"{uri_of(path.resolve())}?mode=ro&immutable=1"
    with closing(sqlite3.connect(uri, uri=True)) as connection:
        connection.execute(READ_A_SHORT_FILE)
        (application,) = connection.execute("PRAGMA application_id").fetchone()
        (version,) = connection.execute("PRAGMA user_version").fetchone()
    return application, version


def _is_cut_short(path: Path) -> bool:
    """Whether a file is smaller than its header says, once any unfinished write is undone."""
    with closing(Database(path)) as db:
        try:
            db.all("PRAGMA user_version")
        except Refusal as refusal:
            if refusal.code != "damaged":
                raise
            return True
        # SQLite misses only whole pages, and fills a part of one with zeros.
        whole = db.one("PRAGMA page_count") * db.one("PRAGMA page_size")
    with suppress(OSError):  # Gone since, which the next read will say.
        return bool(path.stat().st_size < whole)
    return False


def _code_of(error: Exception) -> int:
    """SQLite's primary result code for an error, or 0 if it has none."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def need_format(version: int, name: str, latest: int = FORMAT) -> None:
    """Refuse a file whose format is later than the latest that this version knows."""
    if version > latest:
        raise Refusal(
            "newer",
            f"{name} was saved by a newer version of horsegame (format {version}; "
            f"this one reads up to {latest}). Upgrade to open it.",
        )


def make_durable(connection: sqlite3.Connection) -> None:
    """Make a connection's commits outlast a power cut."""
    # A commit is the deleting of the journal, and only EXTRA then syncs the folder.
    connection.execute("PRAGMA synchronous = EXTRA")
    connection.execute("PRAGMA fullfsync = ON")  # On macOS, fsync stops at the drive's cache.


def uri_of(path: Path) -> str:
    """A path as a URI for SQLite. It refuses a host, so a Windows share goes in the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


class Stamp(NamedTuple):
    """What changes when a file does. The times are in nanoseconds."""

    size: int
    inode: int
    modified: int
    changed: int


def stamp_of(path: Path) -> Stamp | None:
    """A file's stamp, or None if it is missing."""
    try:
        found = path.stat()
    except OSError:
        return None
    return Stamp(found.st_size, found.st_ino, found.st_mtime_ns, found.st_ctime_ns)


class Database:
    """One SQLite file, connected to when it is first needed. Its failures are refusals."""

    def __init__(self, path: Path, name: str = "") -> None:
        """`name` is what messages call the file, if that is not its name yet."""
        self.path = path
        self._name = name or path.name
        self._connection: sqlite3.Connection | None = None
        self._stamp = stamp_of(path)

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
        """An object that changes with the connection, and so when temporary tables are lost."""
        if self._connection is None:
            self.all("SELECT 1")
        return self._connection

    @property
    def in_transaction(self) -> bool:
        return self._connection is not None and self._connection.in_transaction

    @property
    def exists(self) -> bool:
        return bool(stamp_of(self.path))

    @property
    def size(self) -> int:
        """The file's size in bytes, as of `start_afresh` or the last write."""
        return self._stamp.size if self._stamp else 0

    @property
    def changed(self) -> bool:
        """Whether something else has touched the file since `start_afresh` or the last write."""
        return stamp_of(self.path) != self._stamp

    @property
    def header_forbids_writing(self) -> bool:
        """Whether its header is damaged in the way that makes SQLite take it for read-only.

        SQLite shows that byte only along with the whole file, so this is not asked on opening.
        """
        # Before 3.36, SQLite may have been built without `serialize`.
        with suppress(sqlite3.Error, AttributeError), closing(self._connect()) as connection:
            return connection.serialize()[WRITE_VERSION_AT] > LATEST_WRITE_VERSION
        return False

    def start_afresh(self) -> None:
        """Let go of the connection, and take the file as it now stands for unchanged."""
        self.close()
        self._stamp = stamp_of(self.path)

    def forget(self) -> None:
        """Count the file as changed."""
        self._stamp = Stamp(0, 0, 0, 0)  # No file has this one.

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def each(self, sql: str, *values: object) -> Iterator[Any]:
        """Run a statement, and yield its rows as they are read."""
        try:
            cursor = self.connection.execute(sql, values)
            while (found := cursor.fetchone()) is not None:
                yield found
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise self._refusal(error) from None

    def all(self, sql: str, *values: object) -> list[Any]:
        return list(self.each(sql, *values))

    def one(self, sql: str, *values: object) -> Any:
        """Run a statement, and return the first value that it gives, or None."""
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
        """Hold the write lock for a block, and commit all that it writes, or nothing."""
        # Always on a new connection. An old one may hold a file that has been replaced, or pages
        # of one that has been overwritten, which SQLite would write back among the new ones.
        self.close()
        try:
            make_durable(self.connection)
            self.connection.execute("BEGIN IMMEDIATE")
            yield
            self.connection.execute("COMMIT")
            self._stamp = stamp_of(self.path)
        except BaseException as error:
            self.close()  # Which rolls back.
            if isinstance(error, sqlite3.Error | UnicodeDecodeError):
                raise self._refusal(error) from None
            raise

    def _refusal(self, error: Exception) -> Refusal:
        """Put one of SQLite's errors in a player's words."""
        name = shown(self._name)
        code = _code_of(error)
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            return Refusal("busy", f"Another program is using {name}. Try again in a moment.")
        if not self.exists:
            return Refusal("cannot-save", f"{name} has been moved or deleted.")
        match code:
            case sqlite3.SQLITE_FULL:
                why = "the disk is full"
            case sqlite3.SQLITE_IOERR:
                why = "the disk is full or failing"
            case sqlite3.SQLITE_CANTOPEN:
                why = why_not_opened(self.path)
            case sqlite3.SQLITE_READONLY if self.header_forbids_writing:
                return damaged(Path(self._name), WRONG_HEADER)
            case sqlite3.SQLITE_READONLY:
                why = READ_ONLY
            case _:
                return damaged(Path(self._name), shown(error))
        return Refusal("cannot-save", f"Cannot save {name}: {why}. Nothing was changed.")


class TemporaryDatabase(Database):
    """A database that SQLite deletes on closing. The path is only for messages."""

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect("", isolation_level=None, check_same_thread=False)


def meta_in(db: Database, key: str) -> str:
    """A value from a save's `meta` table, or an empty string."""
    return str(db.one("SELECT value FROM meta WHERE key = ?", key) or "")
