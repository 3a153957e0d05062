"""Reading as much of a save as can still be trusted. The file is only read."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from attrs import frozen

from horsegame.engine.model.refusal import Refusal
from horsegame.store.database import READ_A_SHORT_FILE, Database, damaged, meta_in
from horsegame.store.log import (
    COLUMNS,
    LogError,
    Row,
    SaveSettings,
    Step,
    Unreadable,
    read_settings,
    walk,
)
from horsegame.store.save import BOT_PLAYED
from horsegame.store.versions import newer


@frozen
class Salvage:
    """What could be read of a save, which may be all of it."""

    path: Path
    version: str
    settings: SaveSettings
    bot_played: bool
    heads: list[Any]
    """Each branch's name, head and whether it is archived, all unchecked."""
    rows: list[Row]
    """Unchecked."""

    def steps(self) -> Iterator[Step]:
        """Replay every row that matches its hash, and that follows only from such rows."""
        parents = [row.parent for row in self.rows]
        try:
            yield from walk(self.rows, parents, self.settings.hash, faults=[])
        except Unreadable as fault:
            raise newer(self.path.name, self.version, fault) from None


@contextmanager
def despite_damage() -> Iterator[None]:
    """Give up the block on meeting damage. Other trouble, such as a lock, is still refused."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code != "damaged":
            raise


def salvage(path: Path) -> Salvage:
    """Read each part of a save as far as it goes. One whose rules are lost is refused."""
    version = ""
    bot_played = False
    settings = None
    heads = []
    rows = []
    with closing(Database(path)) as db:
        db.all(READ_A_SHORT_FILE)
        with despite_damage():
            version = meta_in(db, "version")
            bot_played = bool(meta_in(db, BOT_PLAYED))
        try:
            with despite_damage(), suppress(LogError):
                settings = read_settings(db)
        except Unreadable as fault:
            raise newer(path.name, version, fault) from None
        if settings is None:
            raise damaged(path, "its rules cannot be read, so nothing can be rescued")
        with despite_damage():
            heads = db.all("SELECT name, head, archived FROM branches ORDER BY rowid")
        with despite_damage():
            for found in db.each(f"SELECT {COLUMNS} FROM log ORDER BY id"):
                rows.append(Row(*found))
    return Salvage(path, version, settings, bot_played, heads, rows)
