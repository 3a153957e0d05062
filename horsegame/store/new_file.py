"""Making a new file, whole or not at all, and never over another."""

import sqlite3
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from secrets import token_hex

from horsegame.content.text import shown
from horsegame.engine.model.refusal import Refusal
from horsegame.store import caches
from horsegame.store.database import SCHEMA, Database
from horsegame.store.log import Branch, SaveSettings, Step
from horsegame.store.save import BOT_PLAYED, write_step
from horsegame.version import VERSION


def create(
    path: Path,
    settings: SaveSettings,
    steps: Iterable[Step],
    branches: Sequence[Branch],
    current: str,
    bot_played: bool = False,
) -> None:
    def fill(draft: Path) -> None:
        with closing(Database(draft)) as db, db.transaction():
            for statement in SCHEMA.split(";"):
                db.all(statement)
            for statement in caches.SCHEMA:
                db.all(statement.format("main"))
            meta = {"settings": settings.text, "caches": VERSION, "current": current}
            meta["version"] = VERSION
            meta |= {BOT_PLAYED: "true"} if bot_played else {}
            db.many("INSERT INTO meta VALUES (?, ?)", list(meta.items()))
            heads = [(branch.name, branch.head, branch.archived) for branch in branches]
            db.many("INSERT INTO branches VALUES (?, ?, ?)", heads)
            for step in steps:
                write_step(db, step, settings)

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
