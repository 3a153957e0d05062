"""Horses coming, going and being called something else."""

import unicodedata

from horsegame.engine.commands import Command, Events, Table, need_horse
from horsegame.engine.events import Event, Telling, tagged
from horsegame.engine.horse import Horse
from horsegame.engine.limits import LONGEST_NAME, printable
from horsegame.engine.records import changed, record
from horsegame.engine.refusal import Refusal
from horsegame.engine.rules import Rules
from horsegame.engine.stable.generation import names_in_play, uniquely_named
from horsegame.engine.state import State

ARRIVALS = {
    "founder": "founded the stable",
    "born": "was born",
    "hatched": "hatched",
    "won": "was won at the Lake",
    "gift": "moved in",
}
PARTINGS = {
    "pasture": ("had had enough, and went out to pasture", 70),
    "aged": ("retired to pasture, full of years", 72),
    "retired": ("was retired to pasture", 40),
    "forfeit": ("was forfeited to the winners", 90),
}


@tagged("horse-joined")
@record
class HorseJoined(Event):
    horse: Horse
    how: str

    def apply(self, state: State) -> State:
        return changed(
            state.housing(self.horse),
            candidates=(),
            offers=tuple(offer for offer in state.offers if offer.horse.id != self.horse.id),
            arrivals=state.arrivals + (self.how == "unseen"),
        )

    def tell(self, state: State, rules: Rules) -> Telling | None:
        if self.how not in ARRIVALS:
            return None
        return Telling(ARRIVALS[self.how], self.horse.id, tone="good", news=55)


@tagged("horse-left")
@record
class HorseLeft(Event):
    horse: str
    how: str
    points: int = 0

    def apply(self, state: State) -> State:
        points = state.pasture_points + self.points
        return changed(state.without(self.horse), pasture_points=points)

    def tell(self, state: State, rules: Rules) -> Telling | None:
        if self.how not in PARTINGS:
            return None
        text, news = PARTINGS[self.how]
        return Telling(text, self.horse, tone="bad", news=news)


@tagged("horse-renamed")
@record
class HorseRenamed(Event):
    horse: str
    name: str

    def apply(self, state: State) -> State:
        return state.housing(changed(state.horses[self.horse], name=self.name))

    def tell(self, state: State, rules: Rules) -> Telling:
        return Telling(f"used to be {state.horses[self.horse].name}", self.horse, news=2)


def join(table: Table, horse: Horse, how: str) -> HorseJoined:
    state = table.state
    # One on offer has already been told apart from the others there.
    offered = any(offer.horse.id == horse.id for offer in state.offers)
    taken = [h.name for h in state.horses.values()] if offered else names_in_play(state)
    turn = max(1, state.turn)
    evolves = turn + table.rules.advancement.turns
    return HorseJoined(changed(uniquely_named(horse, taken), joined=turn, evolves=evolves), how)


def tidy_name(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))


@record
class Rename(Command):
    """Give a horse a new name."""

    horse: str
    name: str

    def check(self, state: State, rules: Rules) -> None:
        horse, name = need_horse(state, self.horse), tidy_name(self.name)
        if not name:
            raise Refusal("bad-name", "A horse needs a name.")
        if len(name) > LONGEST_NAME:
            raise Refusal("bad-name", f"A name may have {LONGEST_NAME} letters at most.")
        if not printable(name):
            raise Refusal("bad-name", "A name cannot hold control characters.")
        others = {other.casefold() for other in names_in_play(state) if other != horse.name}
        if name.casefold() in others:
            raise Refusal("name-taken", f"There is already a mount called {name}.")

    def decide(self, table: Table) -> Events:
        yield HorseRenamed(self.horse, tidy_name(self.name))


@record
class Retire(Command):
    """Send a horse to pasture for good. It stops costing, and stops scoring."""

    horse: str

    def check(self, state: State, rules: Rules) -> None:
        need_horse(state, self.horse)

    def decide(self, table: Table) -> Events:
        yield HorseLeft(self.horse, "retired")
