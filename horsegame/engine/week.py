"""The turning of the week: how a run begins, how each week opens and closes, and how it ends."""

from horsegame.engine.commands import Command, Events, Table
from horsegame.engine.events import Event, Payment, Telling, tagged
from horsegame.engine.horse import Horse
from horsegame.engine.race.fixtures import offer_races
from horsegame.engine.records import changed, record
from horsegame.engine.refusal import Refusal
from horsegame.engine.rules import Rules
from horsegame.engine.skirmish.hands import mend_hands, tend_hands
from horsegame.engine.skirmish.raids import stir_raiders
from horsegame.engine.stable.ageing import grow_older
from horsegame.engine.stable.breeding import bring_stud
from horsegame.engine.stable.card import post_cards
from horsegame.engine.stable.dealers import stock_dealers
from horsegame.engine.stable.estate import keep_estate
from horsegame.engine.stable.generation import generate, uniquely_named
from horsegame.engine.stable.roster import join
from horsegame.engine.stable.spirit import rest_the_idle
from horsegame.engine.stable.stalls import pay_upkeep
from horsegame.engine.state import Ending, State
from horsegame.engine.words import counted
from horsegame.engine.world.changes import bring_about
from horsegame.engine.world.happenings import stir_fate
from horsegame.engine.world.league import close_the_books, open_year
from horsegame.engine.world.record import Dilemma

WEEKLY = (
    open_year,
    grow_older,
    pay_upkeep,
    keep_estate,
    tend_hands,
    post_cards,
    bring_stud,
    stock_dealers,
    offer_races,
    stir_raiders,
    stir_fate,
)
ENDINGS: dict[Ending, str] = {
    "time": "The last week is run",
    "foreclosed": "The bank has foreclosed",
    "broke": "No horse, and not enough to buy one",
}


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


@tagged("week-opened")
@record
class WeekOpened(Event):
    turn: int

    def apply(self, state: State) -> State:
        return changed(
            state,
            turn=self.turn,
            cards=state.cards[1:],
            offers=(),
            fixtures=(),
            action=None,
            arrivals=0,
            evolved=(),
            working=(),
            away=(),
            boons={name: until for name, until in state.boons.items() if until > self.turn},
        )


@tagged("debt-counted")
@record
class DebtCounted(Event):
    turns: int

    def apply(self, state: State) -> State:
        return changed(state, turns_in_debt=self.turns)

    def tell(self, state: State, rules: Rules) -> Telling:
        if not self.turns or not rules.debt:
            return Telling("Out of debt. The bank sends its regards", tone="good", news=12)
        text = f"{counted(self.turns, 'week')} in debt: the bank forecloses at "
        return Telling(f"{text}{rules.debt.forecloses_after}", tone="bad", news=42)


@tagged("run-ended")
@record
class RunEnded(Event):
    ending: Ending

    def apply(self, state: State) -> State:
        return changed(state, ending=self.ending)

    def tell(self, state: State, rules: Rules) -> Telling:
        if self.ending == "time":
            return Telling(ENDINGS["time"], news=1)
        return Telling(ENDINGS[self.ending], tone="bad", news=100)


@tagged("carried-on")
@record
class CarriedOn(Event):
    def apply(self, state: State) -> State:
        return changed(state, ending=None, last_turn=None)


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


def open_week(table: Table) -> Events:
    yield WeekOpened(table.state.turn + 1)
    for step in WEEKLY:
        yield from step(table)


def close_week(table: Table) -> Events:
    """End the week, unless a race or an expedition is still to be seen through."""
    if table.state.phase != "stable":
        return
    yield from rest_the_idle(table)
    yield from mend_hands(table)
    yield from close_the_books(table)
    state, rules = table.state, table.rules
    in_debt = state.turns_in_debt + 1 if state.balance < 0 and rules.debt else 0
    if in_debt != state.turns_in_debt:
        yield DebtCounted(in_debt)
    if rules.debt and in_debt >= rules.debt.forecloses_after:
        yield RunEnded("foreclosed")
    elif not state.horses and not state.stolen and state.balance < rules.market.unseen_price:
        yield RunEnded("broke")
    elif state.turn == state.last_turn:
        yield RunEnded("time")
    else:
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


@record
class EndWeek(Command):
    """Let everyone rest, and go on to next week."""

    def decide(self, table: Table) -> Events:
        return close_week(table)


@record
class CarryOn(Command):
    """Turn a finished timed run into free play."""

    phase = "over"

    def check(self, state: State, rules: Rules) -> None:
        if state.ending and state.ending != "time":
            raise Refusal("bust", f"{ENDINGS[state.ending]}: there is no carrying on.")

    def decide(self, table: Table) -> Events:
        yield CarriedOn()
        yield from open_week(table)
