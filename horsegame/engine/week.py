"""The turning of the week: how each opens and closes, and how a run ends."""

from horsegame.engine.commands import Command, Events, Table
from horsegame.engine.events import Event, Telling, tagged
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
from horsegame.engine.stable.spirit import rest_the_idle
from horsegame.engine.stable.stalls import pay_upkeep
from horsegame.engine.state import Ending, State
from horsegame.engine.words import counted
from horsegame.engine.world.happenings import stir_fate
from horsegame.engine.world.league import close_the_books, open_year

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
