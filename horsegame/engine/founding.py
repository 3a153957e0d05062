"""How a run begins: a purse, a first horse and a background."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import Command, CommandContext, Events
from horsegame.engine.model.events import Event, Narration, Payment
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.mechanic import mechanics_in
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.world import Dilemma
from horsegame.engine.stable.generation import generate, uniquely_named
from horsegame.engine.stable.learning import schooled
from horsegame.engine.stable.old_champions import as_foal_of
from horsegame.engine.stable.roster import join
from horsegame.engine.week import open_week
from horsegame.engine.world.changes import bring_about


@frozen
class RunBegan(Event):
    seed: str
    stalls: int
    last_turn: int | None = None
    background: str = ""
    difficulty: str = ""
    family: str = ""

    def apply(self, state: State) -> State:
        start = State(seed=self.seed, stalls=self.stalls, last_turn=self.last_turn)
        return evolve(
            start, background=self.background, difficulty=self.difficulty, family=self.family
        )


@frozen
class PurseOpened(Payment):
    account = "purse"
    roll: int

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration("Starting purse", dice=f"{rules.start.purse}: {self.roll}")


@frozen
class CandidatesShown(Event):
    horses: tuple[Horse, ...]

    def apply(self, state: State) -> State:
        return evolve(state, candidates=self.horses)


def begin(
    context: CommandContext,
    seed: str,
    timed: bool,
    background: str,
    difficulty: str,
    champion: Horse | None,
    family: str,
) -> Events:
    """Open a run: roll the purse, and then the first horse or the candidates for it."""
    rules = context.rules
    start = rules.start
    last_turn = start.turns if timed else None
    yield RunBegan(seed, start.stalls, last_turn, background, difficulty, family)
    for mechanic in mechanics_in(rules):
        yield from mechanic.begin(context)
    roll = context.dice("purse").roll(start.purse)
    yield PurseOpened(roll * start.purse_unit, roll)
    best_of = start.best_of[max(0, min(roll, len(start.best_of)) - 1)]
    candidates: list[Horse] = []
    for slot in range(1, start.candidates + 1):
        key = f"founder/{slot}"
        litter = [
            generate(key, rules.market.usual, rules, context.dice("mount", key, step))
            for step in range(best_of)
        ]
        # Quirks are met later, one at a time.
        best = evolve(max(litter, key=lambda horse: horse.talent), quirks=())
        best = schooled(best, 1, context.state, rules, context.dice("moves", key))
        if champion and slot == 1:
            best = as_foal_of(champion, best, context.state, rules, context.dice("mate", key))
        candidates.append(uniquely_named(best, (horse.name for horse in candidates)))
    if len(candidates) > 1:
        yield CandidatesShown(tuple(candidates))
    else:
        yield from _found(context, candidates[0])


def _found(context: CommandContext, horse: Horse) -> Events:
    """Stable the first horse, give the background's start, and open the first week."""
    yield join(context, horse, "founder")
    if background := context.rules.backgrounds.get(context.state.background):
        for change in background.start:
            yield from bring_about(context, change, Dilemma("", horse.id), background.name)
    yield from open_week(context)


@frozen
class PickHorse(Command):
    """Choose the stable's first horse from the candidates."""

    phase = "choosing"
    horse: str

    def check(self, state: State, rules: Rules) -> None:
        if all(horse.id != self.horse for horse in state.candidates):
            raise Refusal("no-such-horse", f"{self.horse!r} is not one of the candidates.")

    def decide(self, context: CommandContext) -> Events:
        candidates = {horse.id: horse for horse in context.state.candidates}
        return _found(context, candidates[self.horse])
