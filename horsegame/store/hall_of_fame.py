"""The hall of fame: each campaign's best finished timed run, in a table for each ruleset."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from attrs import field, frozen

from horsegame.content.assets import built_in
from horsegame.engine.model.refusal import Refusal
from horsegame.store.run import Run
from horsegame.store.save import Save


@frozen
class Finish:
    """A run's line in the hall. The rest of it is read from its save when that is wanted."""

    name: str
    row: int
    hash: str
    """That of the row on which it ended."""
    rules_name: str
    score: int
    outcome: str
    rung: int
    difficulty: str
    family: str
    background: str
    rank: str
    best_horse: str
    marks: dict[str, str] = field(hash=False)
    """Each of its marks, and how that is shown."""


def best_finish(name: str, path: Path) -> Finish | None:
    """A campaign's best finished run, if it has one."""
    with closing(Save(path, name)) as save:
        save.refresh_caches()
        runs = filter(None, (Run(save, branch.head).finish for branch in save.branches()))
        # A bot's finish never stands in for the player's own.
        best = min(runs, key=lambda run: (run.handed_over, _best_first(_line(run))), default=None)
        return _line(best) if best else None


def _line(run: Run) -> Finish:
    row = run.save.row(run.history.head)
    return Finish(
        name=run.name,
        row=row.id,
        hash=row.hash,
        rules_name=run.rules_name,
        score=run.view.score.total,
        outcome=run.outcome,
        rung=run.rung,
        difficulty=run.difficulty,
        family=run.family,
        background=run.background,
        rank=run.view.rank,
        best_horse=run.best_horse.name if run.best_horse else "",
        marks={mark: run.mark(mark) for mark in run.marks},
    )


def run_behind(finish: Finish, save: Save) -> Run:
    """The whole of a run in the hall. It is refused if its save has been replaced by another."""
    if save.db.one("SELECT hash FROM log WHERE id = ?", finish.row) != finish.hash:
        raise Refusal("replaced", f"'{finish.name}' has been replaced. Open the hall again.")
    save.refresh_caches()
    return Run(save, finish.row)


def tables_of(finishes: Iterable[Finish | None]) -> dict[str, list[Finish]]:
    """A table for each ruleset, best first, from finishes that come latest first."""
    entered = [each for each in finishes if each][::-1]  # A tie goes to whoever got there first.
    names = dict.fromkeys(["championship", *reversed(built_in("rules"))])
    tables: dict[str, list[Finish]] = {name: [] for name in names}
    for finish in sorted(entered, key=_best_first):
        tables.setdefault(finish.rules_name, []).append(finish)
    return tables


def _best_first(finish: Finish) -> tuple[bool, int, int]:
    """A key that puts wins first, the highest rung first among them, and then scores."""
    won = finish.outcome == "won"
    rung_won = finish.rung if won else 0
    return not won, -rung_won, -finish.score
