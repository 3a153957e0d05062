"""Checking a whole save, and rescuing the good part of a damaged one."""

from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from time import perf_counter

from attrs import frozen

from horsegame.content.text import shown
from horsegame.engine.model.refusal import Refusal
from horsegame.listing import name_of
from horsegame.store import caches
from horsegame.store.database import (
    SCHEMA,
    WRONG_HEADER,
    Database,
    NotACampaign,
    TemporaryDatabase,
    damaged,
    identify,
)
from horsegame.store.folder import Folder, checked_text, unused
from horsegame.store.log import Branch, Row, SaveSettings, Step, walk
from horsegame.store.new_file import create
from horsegame.store.salvage import Salvage, salvage
from horsegame.store.save import Save


@frozen
class Verification:
    """What replaying a whole save found."""

    rows: int
    events: int
    replay_seconds: float
    damage: list[str]
    """Faults in the log, which cannot be mended in place."""
    wrong_caches: list[str]
    stale_caches: bool
    """Another version made them, and they will be rebuilt on opening."""

    @property
    def ok(self) -> bool:
        return not self.damage and not self.wrong_caches


def verify_save(save: Save) -> Verification:
    """Replay a whole save, and check its hashes, its tables and its caches."""
    # One read transaction, so that a game in progress cannot look like damage.
    db = save.db
    db.all("BEGIN")
    try:
        return _verified(save)
    finally:
        if db.in_transaction:
            db.all("ROLLBACK")


def _verified(save: Save) -> Verification:
    damage: list[str] = []
    strands: dict[int | None, int] = {}
    forked: set[int | None] = {None}
    events = 0
    began = perf_counter()
    for step in save.steps(damage):
        row = step.row
        strands[row.id] = row.id if row.parent in forked else strands[row.parent]
        forked.add(row.parent)
        events += len(step.events)
        if not damage and (row.id, row.strand) != (len(strands), strands[row.id]):
            damage.append(f"row {row.id} is out of place")
    seconds = perf_counter() - began
    if not damage:
        lost = [branch.name for branch in save.branches() if branch.head not in strands]
        damage += [f"the head of '{name}' is missing" for name in lost]
    stale = not save.caches_are_current()
    damage = damage or list(_broken_structure(save, stale))
    try:
        wrong = [] if damage or stale else list(_wrong_caches(save))
    except Refusal:
        wrong = ["the snapshots or history cannot be read"]
    return Verification(len(strands), events, seconds, damage, wrong, stale)


def _broken_structure(save: Save, stale: bool) -> Iterator[str]:
    """Faults that reading the log in order does not meet, and looking up a row or writing would."""
    db = save.db
    if db.header_forbids_writing:
        yield WRONG_HEADER
    if (found := db.one("PRAGMA main.integrity_check(1)")) != "ok":
        yield f"SQLite finds its pages broken ({shown(str(found).splitlines()[-1])})"
    with closing(TemporaryDatabase(save.path)) as model:
        for statement in SCHEMA.split(";"):
            model.all(statement)
        if not stale:
            for statement in caches.SCHEMA:
                model.all(statement.format("main"))
        expected = _tables_of(model)
    tables = _tables_of(db)
    for name, sql in expected.items():
        if tables.get(name) != sql:
            yield f"the definition of '{name}' has changed"
    db.all("SELECT * FROM meta")  # Text that is not UTF-8 is refused as it is read.


def _tables_of(db: Database) -> dict[str, list[str]]:
    """The words of each table's and index's definition, by name."""
    found = db.all("SELECT name, sql FROM main.sqlite_master WHERE sql NOT NULL")
    return {name: str(sql).split() for name, sql in found}


def _wrong_caches(save: Save) -> Iterator[str]:
    """Each way in which the snapshots or the history differ from what the log gives."""
    snapshots = {row for (row,) in save.db.all("SELECT row FROM snapshots")}
    expected: set[caches.Entry] = set()
    for step in save.steps():
        expected.update(caches.entries_for(step, save.settings.rules))
        if step.row.id in snapshots and caches.snapshot_at(save.db, step.row) != step.after:
            yield f"the snapshot of turn {step.after.turn} (row {step.row.id}) is wrong or stale"
    if expected != set(save.db.each("SELECT * FROM history")):
        yield "the history tables do not match the log"


def rescue_save(path: Path, folder: Folder, name: str | None = None) -> str:
    """Copy every row that can still be trusted into a new campaign. The old file is only read."""
    target = folder.new_path(name or unused(f"{name_of(path)[:30]} rescued", list(folder.files())))
    try:
        identify(path)
    except Refusal as refusal:
        if not (refusal.code == "damaged" or isinstance(refusal, NotACampaign)):
            raise
    save = salvage(path)
    good = [step.row for step in save.steps()]
    if not good:
        raise damaged(path, "its first row is bad, so nothing can be rescued")
    numbers: dict[int | None, int] = {row.id: n for n, row in enumerate(good, 1)}
    branches = _rescued_branches(save, numbers)
    steps = _renumbered(good, numbers, save.settings)
    create(target, save.settings, steps, branches, branches[0].name, save.bot_played)
    return name_of(target)


def _rescued_branches(save: Salvage, numbers: dict[int | None, int]) -> list[Branch]:
    """Each branch whose name is sound, at its last good row. `numbers` renumbers the good rows."""
    parents = {row.id: row.parent for row in save.rows}
    last = len(numbers)
    branches: list[Branch] = []
    for label, head, archived in save.heads:
        while head in parents and head not in numbers:
            parent = parents[head]
            head = parent if type(parent) is int and parent < head else None
        with suppress(Refusal):
            label = unused(checked_text(str(label), "branch"), [branch.name for branch in branches])
            branches.append(Branch(label, numbers.get(head, last), bool(archived)))
    return branches or [Branch("main", last)]


def _renumbered(
    rows: list[Row], numbers: dict[int | None, int], settings: SaveSettings
) -> Iterator[Step]:
    """Replay the good rows under their new numbers, with their strands worked out again."""
    fresh: list[Row] = []
    forked: set[int | None] = {None}
    for row in rows:
        key = numbers[row.id]
        parent = numbers.get(row.parent)
        strand = fresh[parent - 1].strand if parent and parent not in forked else key
        forked.add(parent)
        fresh.append(Row(key, parent, strand, row.hash, row.events))
    return walk(fresh, [row.parent for row in fresh], settings.hash)
