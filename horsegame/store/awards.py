"""What a run has earned for the trophy cabinet, from its wins to its records."""

from collections.abc import Iterator
from typing import Literal

from attrs import frozen

from horsegame.content.feats import feats
from horsegame.engine.championship.honours import champion_of, is_achieved, prize_of
from horsegame.engine.championship.records import best_marks
from horsegame.engine.championship.strap import BrassDraft
from horsegame.engine.model.events import HandedOver
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.store.log import Step
from horsegame.store.record_book import Best
from horsegame.store.run import Run, can_earn
from horsegame.store.salvage import Salvage


@frozen
class Award:
    kind: Literal["rung", "family", "straight", "feat", "brass", "coat", "champion", "record"]
    key: str
    """For a win against a family, and for one with no undo, it is as in `nuns/3`."""
    stable: str
    horse: Horse | None = None
    """Only a champion has one."""
    best: Best | None = None
    """Only a record has one."""
    is_news: bool = False
    """Set by the cabinet, on a record whose breaking is worth telling."""


def awards_of(run: Run) -> Iterator[Award]:
    """What a branch that counts has earned as it now stands, and as its timed run ended."""
    yield from _brasses_met(run.state, run.name)
    yield from _coats_bred(run.state, run.name)
    timed = run.finish or run
    yield from _achievements(timed.state, run.view.rules, run.timed_to, run.name)
    yield from _wins(timed.state, run.view.rules, timed.is_straight, run.name)
    yield from _records(run.history.last_step, run.view.rules, run.name)
    if timed is not run:
        yield from _records(timed.history.last_step, run.view.rules, run.name)


def awards_in(save: Salvage, stable: str) -> Iterator[Award]:
    """Everything that a campaign has ever earned, in any week of any branch."""
    if not can_earn(save.settings, save.bot_played):
        return
    heads = {head for _, head, _ in save.heads}
    played_by_a_bot = set()
    timed_to = None
    is_straight = True
    for step in save.steps():
        row, events, before, state = step
        if row.parent is None:
            timed_to = state.last_turn
        elif row.parent != row.id - 1:
            is_straight = False
        if row.parent in played_by_a_bot or any(isinstance(e, HandedOver) for e in events):
            played_by_a_bot.add(row.id)
            continue
        yield from _brasses_met(state, stable)
        yield from _coats_bred(state, stable)
        yield from _records(step, save.settings.rules, stable)
        if state.turn != before.turn or state.ending or row.id in heads:
            yield from _achievements(state, save.settings.rules, timed_to, stable)
            yield from _wins(state, save.settings.rules, is_straight, stable)


def _brasses_met(state: State, stable: str) -> Iterator[Award]:
    """The brasses that the stable holds, and those that it is being offered."""
    offered = state.draft.cards if isinstance(state.draft, BrassDraft) else ()
    for key in (*state.championship.brasses, *offered):
        yield Award("brass", key, stable)


def _coats_bred(state: State, stable: str) -> Iterator[Award]:
    """The coat of each foal in the stud book."""
    for entry in state.stud_book:
        yield Award("coat", entry.foal.coat, stable)


def _records(step: Step, rules: Rules, stable: str) -> Iterator[Award]:
    """The best mark that a command leaves for each record. The cabinet may have a better."""
    if not rules.match or not rules.year:  # A Championship with dice was another game.
        return
    year = max(0, step.before.turn - 1) // rules.year.weeks + 1
    for mark in best_marks(step.events, step.before, rules):
        best = Best(mark.value, mark.holder, year, step.after.seed)
        yield Award("record", mark.record, stable, best=best)


def _achievements(state: State, rules: Rules, timed_to: int | None, stable: str) -> Iterator[Award]:
    """The feats and champions that a state shows. They count only in a timed run's year."""
    if not timed_to or state.turn > timed_to:
        return
    for key, feat in feats().items():
        if is_achieved(feat, state, rules):
            yield Award("feat", key, stable)
    for horse in (prize_of(state), champion_of(state, rules)):
        if horse:
            yield Award("champion", f"{state.seed}/{horse.id}", stable, horse)


def _wins(state: State, rules: Rules, is_straight: bool, stable: str) -> Iterator[Award]:
    """The rung that a run has just won, and the family that it was won against."""
    if state.ending != "won":
        return
    rung = len(rules.rungs)
    yield Award("rung", str(rung), stable)
    if match := state.championship.match:
        yield Award("family", f"{match.family}/{rung}", stable)
        if is_straight:
            yield Award("straight", f"{match.family}/{rung}", stable)
