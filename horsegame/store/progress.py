"""What a player has earned over all runs, in a file of its own beside the campaigns.

A row is added or replaced in a transaction that first reads what is there. So neither a crash nor a
second game loses one, and a row that cannot be read is left alone.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import date
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

from attrs import Factory, evolve, field, frozen

from horsegame.content.ladder import ladder
from horsegame.content.text import shown
from horsegame.engine.championship.records import RECORDS
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.refusal import Refusal
from horsegame.store.awards import Award
from horsegame.store.champions import Champion, decode_horse, encode_horse, is_same_horse, merit
from horsegame.store.database import Database, need_format
from horsegame.store.first_tries import FirstTry, day_in, decode_try, encode_try
from horsegame.store.new_file import new_database
from horsegame.store.record_book import Record, decode_best, encode_best, is_news

FILE = "progress.db"
FORMAT = 1
"""Its `user_version`. A file from before there was one has 0, and the same table."""
SCHEMA = """CREATE TABLE IF NOT EXISTS earned (
    kind TEXT NOT NULL, key TEXT NOT NULL, stable TEXT NOT NULL, horse TEXT NOT NULL,
    PRIMARY KEY (kind, key))"""
# As bytes, since one cell that is not UTF-8 would otherwise stop the reading of every row.
ENTRIES = """SELECT CAST(kind AS BLOB), CAST(key AS BLOB), CAST(stable AS BLOB), CAST(horse AS BLOB)
    FROM earned ORDER BY rowid DESC"""
WRITE = "INSERT OR REPLACE INTO earned (kind, key, stable, horse) VALUES (?, ?, ?, ?)"
T = TypeVar("T")


class Win(NamedTuple):
    rung: int
    stable: str


@frozen
class Progress:
    """What is in the cabinet. Each rung, feat, brass and coat has the first stable to earn it."""

    rungs: dict[int, str] = Factory(dict)
    feats: dict[str, str] = Factory(dict)
    brasses: dict[str, str] = Factory(dict)
    champions: dict[str, Champion] = Factory(dict)
    """The latest first."""
    families: dict[str, Win] = Factory(dict)
    straight: dict[str, Win] = Factory(dict)
    """The best win against each family, and the best with no undo."""
    coats: dict[str, str] = Factory(dict)
    records: dict[str, Record] = Factory(dict)
    dailies: dict[date, FirstTry] = field(factory=dict, eq=False)
    """A cabinet with only these equals an empty one, so that a first run is still to come."""

    @property
    def highest_open(self) -> int:
        """The highest rung on which a run may be started."""
        return min(len(ladder()), max(self.rungs, default=-1) + 1)


class Entry(NamedTuple):
    """A row of the file, whether or not this version can make sense of it."""

    stable: str
    horse: bytes


Entries = dict[tuple[str, str], Entry]
"""By kind and key, the latest first."""


def read_progress(folder: Path) -> Progress:
    """Read the cabinet, passing over each entry that this version cannot use."""
    with closing(Database(folder / FILE)) as db:
        entries = _entries(db)
    progress = Progress()
    rungs = {str(n): n for n in range(len(ladder()) + 1)}
    wins = {"family": progress.families, "straight": progress.straight}
    for (kind, key), (stable, stored) in entries.items():
        if kind == "rung" and key in rungs:
            progress.rungs[rungs[key]] = shown(stable)
        elif kind in wins:
            family, _, rung = key.rpartition("/")
            best = wins[kind].get(family)
            if rung in rungs and (best is None or rungs[rung] > best.rung):
                wins[kind][family] = Win(rungs[rung], shown(stable))
        elif kind == "feat":
            progress.feats[key] = shown(stable)
        elif kind == "brass":
            progress.brasses[key] = shown(stable)
        elif kind == "coat":
            progress.coats[key] = shown(stable)
        elif kind == "champion" and (horse := decode_horse(stored)):
            progress.champions[key] = Champion(horse, shown(stable))
        elif kind == "daily" and (day := day_in(key)) and (ridden := _try_kept(day, entries)[1]):
            progress.dailies[day] = ridden
    for key in RECORDS:
        if kept := _record_kept(key, entries)[1]:
            progress.records[key] = Record(kept.best, shown(kept.stable))
    return progress


def record(awards: Iterable[Award], folder: Path) -> list[Award]:
    """Keep the awards that the cabinet lacks, and return them. With none, nothing is written."""
    awards = list(dict.fromkeys(awards))
    with closing(Database(folder / FILE)) as db:
        if not any(_lacking(awards, _entries(db))):
            return []

    def add(db: Database) -> list[Award]:
        new = list(_lacking(awards, _entries(db)))
        for award in new:
            db.all(WRITE, award.kind, award.key, award.stable, _encoded(award))
        return new

    return _change(folder, add)


def keep_try(day: date, ridden: FirstTry, before: FirstTry | None, folder: Path) -> None:
    """Keep a day's first try. It is refused unless the cabinet still has it as it was `before`."""

    def replace(db: Database) -> None:
        key, kept = _try_kept(day, _entries(db))
        if kept and kept != before:
            raise Refusal("ridden-elsewhere", "This race has been ridden on in another window.")
        db.all(WRITE, "daily", key, "", encode_try(ridden))

    _change(folder, replace)


def _change(folder: Path, write: Callable[[Database], T]) -> T:
    """Call `write` in one transaction on the file, which is made if there is none."""
    with closing(Database(folder / FILE)) as db:
        if not db.exists:
            try:
                with new_database(db.path) as first, _writing(first):
                    return write(first)
            except Refusal as refusal:
                if refusal.code != "name-taken":  # Or else another game has just made it.
                    raise
        with _writing(db):
            return write(db)


@contextmanager
def _writing(db: Database) -> Iterator[None]:
    with db.transaction():
        _need_known_format(db)
        db.all(SCHEMA)
        db.all(f"PRAGMA user_version = {FORMAT}")
        yield


def _encoded(award: Award) -> str:
    """What an award has in the `horse` column."""
    if award.horse:
        return encode_horse(award.horse)
    if award.best:
        return encode_best(award.best)
    return ""


def _need_known_format(db: Database) -> None:
    need_format(db.one("PRAGMA user_version"), FILE, FORMAT)


def _entries(db: Database) -> Entries:
    """Read every row. A later format is read too, for as long as it keeps this table."""
    if not db.exists:
        return {}
    columns = {name for (name,) in db.all("SELECT name FROM pragma_table_info('earned')")}
    if not columns >= {"kind", "key", "stable", "horse"}:
        _need_known_format(db)
    if not columns:
        return {}
    return {
        (_text(kind), _text(key)): Entry(_text(stable), horse or b"")
        for kind, key, stable, horse in db.all(ENTRIES)
    }


def _text(cell: bytes | None) -> str:
    return (cell or b"").decode(errors="replace")


def _lacking(awards: list[Award], entries: Entries) -> Iterator[Award]:
    """Each award that would add to the cabinet, with the key under which it is to be kept."""
    entries = dict(entries)
    for award in awards:
        if award.horse:
            if key := _key_for_champion(award.horse, award.key, entries):
                entries["champion", key] = Entry(award.stable, _encoded(award).encode())
                yield evolve(award, key=key)
        elif award.best:
            key, old = _record_kept(award.key, entries)
            if old is None or award.best.value > old.best.value:
                entries["record", key] = Entry(award.stable, _encoded(award).encode())
                news = is_news(award.key, Record(award.best, award.stable), old)
                yield evolve(award, key=key, is_news=news)
        elif (award.kind, award.key) not in entries:
            entries[award.kind, award.key] = Entry(award.stable, b"")
            yield award


def _key_for_champion(horse: Horse, origin: str, entries: Entries) -> str | None:
    """The key of the row that a horse betters, or else a free one. None if it is kept already.

    Different horses of one origin have the keys `origin`, `origin#2`, `origin#3` and so on.
    """
    key = origin
    numbers = count(2)
    while entry := entries.get(("champion", key)):
        kept = decode_horse(entry.horse)
        if kept and is_same_horse(horse, kept):
            return key if merit(horse) > merit(kept) else None
        key = f"{origin}#{next(numbers)}"
    return key


def _record_kept(name: str, entries: Entries) -> tuple[str, Record | None]:
    """The key of a record's row, and what it holds."""
    key, best = _first_readable("record", name, entries, decode_best)
    if best is None:
        return key, None
    return key, Record(best, entries["record", key].stable)


def _try_kept(day: date, entries: Entries) -> tuple[str, FirstTry | None]:
    """The key of the row for a day's first try, and what it holds."""
    return _first_readable("daily", day.isoformat(), entries, decode_try)


def _first_readable(
    kind: str, name: str, entries: Entries, decode: Callable[[bytes], T | None]
) -> tuple[str, T | None]:
    """The key of a row and what it holds, or else a free key.

    A row that cannot be read is passed over for `name#2`, `name#3` and so on.
    """
    key = name
    numbers = count(2)
    while entry := entries.get((kind, key)):
        if found := decode(entry.horse):
            return key, found
        key = f"{name}#{next(numbers)}"
    return key, None
