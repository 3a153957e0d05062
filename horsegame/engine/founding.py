"""How a run begins: a purse, a first horse and a background."""

from horsegame.engine.commands import Command, Events, Table
from horsegame.engine.events import Event, Payment, Telling, tagged
from horsegame.engine.horse import Horse
from horsegame.engine.records import changed, record
from horsegame.engine.refusal import Refusal
from horsegame.engine.rules import Rules
from horsegame.engine.stable.generation import generate, uniquely_named
from horsegame.engine.stable.roster import join
from horsegame.engine.state import State
from horsegame.engine.week import open_week
from horsegame.engine.world.changes import bring_about
from horsegame.engine.world.record import Dilemma


@tagged("run-began")
@record
class RunBegan(Event):
    seed: str
    stalls: int
    last_turn: int | None = None
    background: str = ""
    difficulty: str = ""

    def apply(self, state: State) -> State:
        start = State(seed=self.seed, stalls=self.stalls, last_turn=self.last_turn)
        return changed(start, background=self.background, difficulty=self.difficulty)


@tagged("purse-opened")
@record
class PurseOpened(Payment):
    account = "purse"
    roll: int

    def tell(self, state: State, rules: Rules) -> Telling:
        return Telling("Starting purse", dice=f"{rules.start.purse}: {self.roll}")


@tagged("candidates-shown")
@record
class CandidatesShown(Event):
    horses: tuple[Horse, ...]

    def apply(self, state: State) -> State:
        return changed(state, candidates=self.horses)


def begin(table: Table, seed: str, timed: bool, background: str, difficulty: str) -> Events:
    rules, start = table.rules, table.rules.start
    yield RunBegan(seed, start.stalls, start.turns if timed else None, background, difficulty)
    roll = table.dice("purse").roll(start.purse)
    yield PurseOpened(roll * start.purse_unit, roll)
    best_of = start.best_of[max(0, min(roll, len(start.best_of)) - 1)]
    candidates: list[Horse] = []
    for slot in range(1, start.candidates + 1):
        key = f"founder/{slot}"
        litter = [
            generate(key, rules.market.usual, rules, table.dice("mount", key, step))
            for step in range(best_of)
        ]
        # Quirks are met later, one at a time.
        best = changed(max(litter, key=lambda horse: horse.talent), quirks=())
        candidates.append(uniquely_named(best, (horse.name for horse in candidates)))
    if len(candidates) > 1:
        yield CandidatesShown(tuple(candidates))
    else:
        yield from _found(table, candidates[0])


def _found(table: Table, horse: Horse) -> Events:
    yield join(table, horse, "founder")
    if background := table.rules.backgrounds.get(table.state.background):
        for change in background.start:
            yield from bring_about(table, change, Dilemma("", horse.id), background.name)
    yield from open_week(table)


@record
class PickHorse(Command):
    """Choose the stable's first horse from the candidates."""

    phase = "choosing"
    horse: str

    def check(self, state: State, rules: Rules) -> None:
        if all(horse.id != self.horse for horse in state.candidates):
            raise Refusal("no-such-horse", f"{self.horse!r} is not one of the candidates.")

    def decide(self, table: Table) -> Events:
        return _found(table, next(h for h in table.state.candidates if h.id == self.horse))
