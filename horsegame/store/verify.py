"""Checking a whole save, and rescuing the good part of a damaged one."""

from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from time import perf_counter

from attrs import frozen

from horsegame.engine.model.refusal import Refusal
from horsegame.store import caches
from horsegame.store.database import Database, damaged
from horsegame.store.folder import Folder, checked_name, name_of, unused
from horsegame.store.log import COLUMNS, Branch, LogError, Row, SaveSettings, Step, walk
from horsegame.store.save import BOT_PLAYED, Save, create
from horsegame.version import VERSION


@frozen
class Verification:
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
    damage: list[str] = []
    reached, events = set(), 0
    # One read transaction, so that a game in progress cannot look like damage.
    save.db.all("BEGIN")
    began = perf_counter()
    for step in save.steps(damage):
        reached.add(step.row.id)
        events += len(step.events)
    seconds = perf_counter() - began
    if not damage:
        lost = [branch.name for branch in save.branches() if branch.head not in reached]
        damage += [f"the head of '{name}' is missing" for name in lost]
    stale = save.meta("caches") != VERSION
    try:
        wrong = [] if damage or stale else list(_wrong_caches(save))
    except Refusal:
        wrong = ["the snapshots or history cannot be read"]
    save.db.close()
    return Verification(len(reached), events, seconds, damage, wrong, stale)


def _wrong_caches(save: Save) -> Iterator[str]:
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
    rows, heads, text, bot_played = [], [], "", False
    with closing(Database(path)) as db:
        with suppress(Refusal):
            db.all(
                "PRAGMA writable_schema = ON"
            )  # Without it SQLite reads nothing of a short file.
            text = db.one("SELECT value FROM meta WHERE key = 'settings'")
            bot_played = bool(db.one("SELECT value FROM meta WHERE key = ?", BOT_PLAYED))
            heads = db.all("SELECT name, head, archived FROM branches ORDER BY rowid")
        with suppress(Refusal):
            for found in db.each(f"SELECT {COLUMNS} FROM log ORDER BY id"):
                rows.append(Row(*found))
    try:
        settings = SaveSettings.read(text)
    except LogError as fault:
        raise damaged(path, f"{fault}, so nothing can be rescued") from None
    good = [step.row for step in walk(rows, [row.parent for row in rows], settings.hash, [])]
    if not good:
        raise damaged(path, "its first row is bad, so nothing can be rescued")
    numbers: dict[int | None, int] = {row.id: n for n, row in enumerate(good, 1)}
    parents = {row.id: row.parent for row in rows}
    branches: list[Branch] = []
    for label, head, archived in heads or [("main", None, False)]:
        while head in parents and head not in numbers:
            head = parent if type(parent := parents[head]) is int and parent < head else None
        with suppress(Refusal):
            label = unused(checked_name(str(label), "branch"), [branch.name for branch in branches])
            branches.append(Branch(label, numbers.get(head, len(good)), bool(archived)))
    branches = branches or [Branch("main", len(good))]
    steps = _renumbered(good, numbers, settings)
    create(target, settings, steps, branches, branches[0].name, bot_played)
    return name_of(target)


def _renumbered(
    rows: list[Row], numbers: dict[int | None, int], settings: SaveSettings
) -> Iterator[Step]:
    fresh: list[Row] = []
    forked: set[int | None] = {None}
    for row in rows:
        key, parent = numbers[row.id], numbers.get(row.parent)
        strand = fresh[parent - 1].strand if parent and parent not in forked else key
        forked.add(parent)
        fresh.append(Row(key, parent, strand, row.hash, row.events))
    return walk(fresh, [row.parent for row in fresh], settings.hash)
