"""Horses coming, going and being called something else."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import Command, CommandContext, Events, need_horse
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.limits import LONGEST_NAME, printable
from horsegame.engine.model.names import look_of, tidy_name
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.generation import names_in_play, told_apart
from horsegame.engine.stable.lines import relabelled

ARRIVALS = {
    "founder": "founded the stable",
    "born": "was born",
    "hatched": "hatched",
    "won": "was won at the Lake",
    "gift": "moved in",
    "found": "was led out of a ruin, blinking",
}
PARTINGS = {
    "pasture": ("had had enough, and went out to pasture", 70),
    "aged": ("retired to pasture, full of years", 72),
    "retired": ("was retired to pasture", 40),
    "forfeit": ("was forfeited to the winners", 90),
}
"""The words for each way of leaving, and its news value."""


@frozen
class HorseJoined(Event):
    horse: Horse
    how: str

    def apply(self, state: State) -> State:
        return evolve(
            state.housing(self.horse),
            candidates=(),
            offers=tuple(offer for offer in state.offers if offer.horse.id != self.horse.id),
            arrivals=state.arrivals + 1 if self.how == "unseen" else state.arrivals,
        )

    def narrate(self, state: State, rules: Rules) -> Narration | None:
        if self.how not in ARRIVALS:
            return None
        return Narration(ARRIVALS[self.how], self.horse.id, tone="good", news=55)


@frozen
class HorseLeft(Event):
    horse: str
    how: str
    points: int = 0

    def apply(self, state: State) -> State:
        points = state.pasture_points + self.points
        return evolve(state.without(self.horse), pasture_points=points)

    def narrate(self, state: State, rules: Rules) -> Narration | None:
        if self.how not in PARTINGS:
            return None
        text, news = PARTINGS[self.how]
        return Narration(text, self.horse, tone="bad", news=news)


@frozen
class HorseRenamed(Event):
    horse: str
    name: str

    def apply(self, state: State) -> State:
        return state.housing(evolve(state.horses[self.horse], name=self.name))

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration(f"used to be {state.horses[self.horse].name}", self.horse, news=2)


@frozen
class NamesRemembered(Event):
    names: tuple[str, ...]

    def apply(self, state: State) -> State:
        return evolve(state, past_names=self.names)


def join(context: CommandContext, horse: Horse, how: str) -> HorseJoined:
    """The event that brings a horse into the stable, under a name that no other has."""
    state, rules = context.state, context.rules
    if any(offer.horse.id == horse.id for offer in state.offers):
        # One on offer has already been told apart from the others there.
        taken = [stablemate.name for stablemate in state.horses.values()]
    else:
        taken = names_in_play(state)
    horse = told_apart(horse, taken, rules)
    turn = max(1, state.turn)
    return HorseJoined(evolve(horse, joined=turn, evolves=turn + rules.advancement.turns), how)


@frozen
class Rename(Command):
    """Give a horse a new name."""

    horse: str
    name: str

    def check(self, state: State, rules: Rules) -> None:
        horse = need_horse(state, self.horse)
        name = tidy_name(self.name)
        if not look_of(name):
            raise Refusal("bad-name", "A horse needs a name.")
        if len(name) > LONGEST_NAME:
            raise Refusal("bad-name", f"A name may have {LONGEST_NAME} letters at most.")
        if not printable(name):
            raise Refusal("bad-name", "A name cannot hold control characters.")
        in_play = names_in_play(evolve(state, past_names=()))  # A player may honour an old one.
        names = *in_play, *(held.name for held in state.stolen.values())
        if look_of(name) in {look_of(other) for other in names if other != horse.name}:
            raise Refusal("name-taken", f"There is already a mount called {name}.")

    def decide(self, context: CommandContext) -> Events:
        state = context.state
        name = tidy_name(self.name)
        yield HorseRenamed(self.horse, name)
        yield from relabelled(state.horses[self.horse], name, context.state, context.rules)


@frozen
class Retire(Command):
    """Send a horse to pasture for good. It stops costing, and stops scoring."""

    horse: str

    def check(self, state: State, rules: Rules) -> None:
        need_horse(state, self.horse)

    def decide(self, context: CommandContext) -> Events:
        yield HorseLeft(self.horse, "retired")
