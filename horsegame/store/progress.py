"""What a player has earned over all runs, in a file of its own beside the campaigns.

Rows are only ever added, each in a transaction, so neither a crash nor a second game loses one.
"""

import json
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from pathlib import Path

from attrs import Factory, frozen
from cattrs import Converter

from horsegame.content.feats import feats
from horsegame.content.ladder import ladder
from horsegame.content.text import shown
from horsegame.engine.championship.honours import champion_of, is_achieved
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.refusal import Refusal
from horsegame.store.codec import MALFORMED
from horsegame.store.converter import strict_converter
from horsegame.store.database import Database, damaged
from horsegame.store.hall_of_fame import Run

FILE = "progress.db"
SCHEMA = """CREATE TABLE IF NOT EXISTS earned (
    kind TEXT NOT NULL, key TEXT NOT NULL, stable TEXT NOT NULL, horse TEXT NOT NULL,
    PRIMARY KEY (kind, key))"""


@frozen
class Champion:
    horse: Horse
    stable: str


@frozen
class Progress:
    """Each rung won, feat and brass has the name of the stable that earned it first."""

    rungs: dict[int, str] = Factory(dict)
    feats: dict[str, str] = Factory(dict)
    brasses: dict[str, str] = Factory(dict)
    champions: dict[str, Champion] = Factory(dict)
    """The latest first."""

    @property
    def highest_open(self) -> int:
        return min(len(ladder()), max(self.rungs, default=-1) + 1)


@cache
def _converter() -> Converter:
    return strict_converter(longest_text=400)


def _rows(folder: Path) -> list[tuple[str, str, str, str]]:
    with closing(Database(folder / FILE)) as db:
        if not (db.exists and db.one("SELECT 1 FROM sqlite_master WHERE name = 'earned'")):
            return []
        return db.all("SELECT kind, key, stable, horse FROM earned ORDER BY rowid DESC")


def read_progress(folder: Path) -> Progress:
    progress = Progress()
    try:
        for kind, key, stable, horse in _rows(folder):
            if kind == "rung":
                progress.rungs[int(key)] = shown(stable)
            elif kind == "champion":
                retired = _converter().structure(json.loads(horse), Horse)
                progress.champions[key] = Champion(retired, shown(stable))
            elif kind in ("feat", "brass"):
                (progress.feats if kind == "feat" else progress.brasses)[key] = shown(stable)
    except MALFORMED:
        raise damaged(folder / FILE, "one of its entries cannot be read") from None
    return progress


def _earned_by(run: Run) -> Iterator[tuple[str, str, str]]:
    """Read off the state alone, so that whatever a crash left out is found on opening it again."""
    state, rules = run.state, run.view.rules
    draft = state.championship.draft
    offered = draft.cards if draft and draft.kind == "brass" else ()
    yield from (("brass", key, "") for key in (*state.championship.brasses, *offered))
    if not run.timed_to or state.turn > run.timed_to:
        return
    yield from (("feat", key, "") for key, f in feats().items() if is_achieved(f, state, rules))
    if state.championship.won:
        yield "rung", str(len(rules.rungs)), ""
    if horse := champion_of(state, rules):
        yield "champion", f"{state.seed}/{horse.id}", json.dumps(_converter().unstructure(horse))


def record(run: Run, folder: Path) -> list[str]:
    """Keep what a run has earned so far. Returns the feats that are new."""
    if not run.counts_for_progress:
        return []
    had = {row[:2] for row in _rows(folder)}
    earned = {*_earned_by(run), *_earned_by(run.finish or run)}
    if new := sorted((kind, key, run.name, h) for kind, key, h in earned if (kind, key) not in had):
        path = folder / FILE
        try:
            path.touch()
        except OSError as error:
            raise Refusal("cannot-save", f"Cannot save {FILE}: {error.strerror}.") from None
        with closing(Database(path)) as db, db.transaction():
            db.all(SCHEMA)
            db.many("INSERT OR IGNORE INTO earned VALUES (?, ?, ?, ?)", new)
    return [key for kind, key, *_ in new if kind == "feat"]
