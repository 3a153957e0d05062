"""Snapshots and history: both worked out from the log, and both safe to throw away."""

import zlib
from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256

from horsegame.engine.model.events import HandedOver
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.race.commands import RoundRun
from horsegame.engine.stable.roster import HorseLeft
from horsegame.engine.stable.score import score_of
from horsegame.engine.views.report import narrated
from horsegame.store.careers import career_entries
from horsegame.store.codec import decode_state, dump, encode_state
from horsegame.store.database import Database
from horsegame.store.log import Row, Step
from horsegame.version import VERSION

SCHEMA = (
    """CREATE TABLE {0}.snapshots (
    row INTEGER PRIMARY KEY, version TEXT NOT NULL, checksum TEXT NOT NULL, state BLOB NOT NULL)""",
    """CREATE TABLE {0}.history (
    shelf TEXT, strand INTEGER, turn INTEGER, row INTEGER, n INTEGER,
    horse TEXT, account TEXT, body TEXT,
    PRIMARY KEY (shelf, strand, turn, row, n)) WITHOUT ROWID""",
    "CREATE INDEX {0}.by_horse ON history (shelf, strand, horse, turn, row, n) WHERE horse > ''",
    "CREATE INDEX {0}.by_account ON history (shelf, strand, account, turn, row, n) "
    "WHERE account > ''",
)
PASTURED = "pasture", "retired", "aged"
Entry = tuple[str, int, int, int, int, str, str, str]


def write_caches(db: Database, step: Step, rules: Rules) -> None:
    """Write a step's history, and a snapshot if it opens a turn."""
    db.many("INSERT INTO history VALUES (?, ?, ?, ?, ?, ?, ?, ?)", entries_for(step, rules))
    if step.after.turn != step.before.turn:
        body = zlib.compress(encode_state(step.after).encode())
        snapshot = step.row.id, VERSION, _checksum(step.row, body), body
        db.many("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?, ?)", [snapshot])


def _checksum(row: Row, body: bytes) -> str:
    return sha256(f"{row.hash}|{VERSION}|".encode() + body).hexdigest()


def snapshot_at(db: Database, row: Row) -> State | None:
    """The state after this row, if there is a snapshot of it that can be trusted."""
    sql = "SELECT checksum, CAST(state AS BLOB) FROM snapshots WHERE row = ? AND version = ?"
    for checksum, body in db.all(sql, row.id, VERSION):
        if checksum == _checksum(row, body):
            try:
                return _state_in(body)
            except Exception:  # Whatever is wrong with it, the log can be replayed instead.
                return None
    return None


@lru_cache(maxsize=8)  # A screen asks for the same few weeks again and again.
def _state_in(snapshot: bytes) -> State:
    return decode_state(zlib.decompress(snapshot).decode())


def entries_for(step: Step, rules: Rules) -> list[Entry]:
    """The rows of the `history` table that a step gives."""
    row = step.row
    return [
        (shelf, row.strand, turn, row.id, n, horse, account, dump(body))
        for n, (shelf, turn, horse, account, body) in enumerate(_entries(step, rules))
    ]


def _entries(step: Step, rules: Rules) -> Iterator[tuple[str, int, str, str, object]]:
    """Each of a step's entries, as its shelf, turn, horse, account and body."""
    before = step.before
    after = step.after
    lines = list(narrated(step.events, before, rules))
    for line in lines:
        if line.account:
            body = [line.text, line.name, line.dice, line.amount, line.balance]
            yield "ledger", line.turn, line.horse, line.account, body
        if line.horse and (line.news or line.form):
            yield (
                "story",
                line.turn,
                line.horse,
                "",
                [line.text, line.tone, line.news, line.form, line.trophy],
            )
    if news := [line for line in lines if line.news]:
        top = max(news, key=lambda line: line.news)
        yield "headline", top.turn, "", "", [top.news, top.brief(), top.tone]
    if after.turn != before.turn or step.row.parent is None:
        yield "turn", after.turn, "", "", [after.balance, score_of(after, rules).total]
    for shelf, key, kept in career_entries(step, rules):
        yield shelf, before.turn, key, "", kept
    for event in step.events:
        if isinstance(event, HorseLeft) and (horse := before.horses.get(event.horse)):
            profit = horse.profit + sum(line.amount for line in lines if line.horse == horse.id)
            yield "departure", before.turn, horse.id, "", [horse.name, event.how, profit]
            if event.how in PASTURED:
                yield "pasture", before.turn, horse.id, "", event.how
        elif isinstance(event, HandedOver):
            yield "handover", before.turn, "", "", None
        elif isinstance(event, RoundRun) and (race := after.race) and race.finished:
            ours = [(r.name, race.place_of(n)) for n, r in enumerate(race.entrants, 1)]
            winner = race.racers[race.latest.order[0] - 1].name
            yield "race", before.turn, "", "", [race.course.name, race.fixture.id, winner, ours]
