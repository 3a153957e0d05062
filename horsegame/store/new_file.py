"""Making a new SQLite file, whole or not at all, and never over another."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from horsegame.store import caches
from horsegame.store.database import SCHEMA, Database
from horsegame.store.log import Branch, SaveSettings, Step
from horsegame.store.save import BOT_PLAYED, write_step
from horsegame.store.whole_file import drafting, journal_of
from horsegame.version import VERSION


@contextmanager
def new_database(path: Path) -> Iterator[Database]:
    """Give an empty database to fill, which appears at `path` once the block has ended well."""
    with drafting(path) as draft, closing(Database(draft, name=path.name)) as db:
        yield db
        if not path.exists():
            # SQLite would play a journal that has outlived its own file into this one.
            journal_of(path).unlink(missing_ok=True)


def create(
    path: Path,
    settings: SaveSettings,
    steps: Iterable[Step],
    branches: Sequence[Branch],
    current: str,
    bot_played: bool = False,
) -> None:
    """Write a new save that holds these steps and branches."""
    meta = {"settings": settings.text, "caches": VERSION, "current": current, "version": VERSION}
    if bot_played:
        meta[BOT_PLAYED] = "true"
    heads = [(branch.name, branch.head, branch.archived) for branch in branches]
    with new_database(path) as db, db.transaction():
        for statement in SCHEMA.split(";"):
            db.all(statement)
        for statement in caches.SCHEMA:
            db.all(statement.format("main"))
        db.many("INSERT INTO meta VALUES (?, ?)", meta.items())
        db.many("INSERT INTO branches VALUES (?, ?, ?)", heads)
        for step in steps:
            write_step(db, step, settings)
