"""The turning of the week: how each opens and closes, and how a run ends."""

from attrs import evolve, frozen

from horsegame.engine.championship.brasses import fire_for_the_season
from horsegame.engine.championship.contracts import review_contract
from horsegame.engine.championship.cups import announce_cup
from horsegame.engine.championship.drafts import deal_drafts
from horsegame.engine.championship.final import MortgageTornUp, ending_of, offer_final, pay_interest
from horsegame.engine.championship.run_in import call_duels, offer_wagers, settle_duels
from horsegame.engine.model.commands import Command, CommandContext, Events
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import Ending, State
from horsegame.engine.model.words import counted
from horsegame.engine.race.fixtures import offer_races
from horsegame.engine.skirmish.hands import mend_hands, tend_hands
from horsegame.engine.skirmish.raids import roll_for_raid
from horsegame.engine.stable.ageing import grow_older
from horsegame.engine.stable.breeding import bring_stud
from horsegame.engine.stable.card import post_cards
from horsegame.engine.stable.dealers import stock_dealers
from horsegame.engine.stable.estate import keep_estate
from horsegame.engine.stable.spirit import rest_the_idle
from horsegame.engine.stable.stalls import pay_upkeep
from horsegame.engine.world.happenings import roll_for_happening
from horsegame.engine.world.league import close_the_books, open_year

WEEKLY = (
    open_year,
    grow_older,
    pay_upkeep,
    keep_estate,
    pay_interest,
    tend_hands,
    post_cards,
    call_duels,
    bring_stud,
    stock_dealers,
    announce_cup,
    offer_races,
    offer_final,
    fire_for_the_season,
    offer_wagers,
    deal_drafts,
    roll_for_raid,
    roll_for_happening,
)
ENDINGS: dict[Ending, str] = {
    "time": "The last week is run",
    "foreclosed": "The bank has foreclosed",
    "broke": "No horse, and not enough to buy one",
    "won": "Champions, and the yard is yours",
    "beaten": "The Bronzewinds keep the Lake, and take the yard",
    "shut-out": "With winter's contract missed, there is no way into the final",
    "struck-out": "One contract too many was missed, and the patrons have gone",
}


@frozen
class WeekOpened(Event):
    turn: int

    def apply(self, state: State) -> State:
        return evolve(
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


@frozen
class DebtCounted(Event):
    turns: int

    def apply(self, state: State) -> State:
        return evolve(state, turns_in_debt=self.turns)

    def narrate(self, state: State, rules: Rules) -> Narration:
        if not self.turns or not rules.debt:
            return Narration("Out of debt. The bank sends its regards", tone="good", news=12)
        text = f"{counted(self.turns, 'week')} in debt: the bank forecloses at "
        return Narration(f"{text}{rules.debt.forecloses_after}", tone="bad", news=42)


@frozen
class RunEnded(Event):
    ending: Ending

    def apply(self, state: State) -> State:
        return evolve(state, ending=self.ending)

    def narrate(self, state: State, rules: Rules) -> Narration:
        if self.ending == "won":
            return Narration(ENDINGS["won"], tone="good", news=100)
        if self.ending == "time":
            return Narration(ENDINGS["time"], news=1)
        return Narration(ENDINGS[self.ending], tone="bad", news=100)


@frozen
class CarriedOn(Event):
    def apply(self, state: State) -> State:
        return evolve(state, ending=None, last_turn=None)


def open_week(context: CommandContext) -> Events:
    yield WeekOpened(context.state.turn + 1)
    for step in WEEKLY:
        yield from step(context)


def close_week(context: CommandContext) -> Events:
    """End the week, unless a race or an expedition is still to be seen through."""
    if context.state.phase != "stable":
        return
    yield from settle_duels(context)
    yield from rest_the_idle(context)
    yield from mend_hands(context)
    yield from close_the_books(context)
    unreviewed = context.state
    yield from review_contract(context)
    state, rules = context.state, context.rules
    in_debt = state.turns_in_debt + 1 if state.balance < 0 and rules.debt else 0
    if in_debt != state.turns_in_debt:
        yield DebtCounted(in_debt)
    if ending := ending_of(unreviewed, state, rules):
        if ending == "won":
            yield MortgageTornUp()
        yield RunEnded(ending)
    elif rules.debt and in_debt >= rules.debt.forecloses_after:
        yield RunEnded("foreclosed")
    elif not state.horses and not state.stolen and state.balance < rules.market.unseen_price:
        yield RunEnded("broke")
    elif state.turn == state.last_turn:
        yield RunEnded("time")
    else:
        yield from open_week(context)


@frozen
class EndWeek(Command):
    """Let everyone rest, and go on to next week."""

    def decide(self, context: CommandContext) -> Events:
        return close_week(context)


@frozen
class CarryOn(Command):
    """Turn a timed run that was seen out, or won, into free play."""

    phase = "over"

    def check(self, state: State, rules: Rules) -> None:
        if state.ending and state.ending not in ("time", "won"):
            raise Refusal("bust", f"{ENDINGS[state.ending]}: there is no carrying on.")

    def decide(self, context: CommandContext) -> Events:
        yield CarriedOn()
        yield from open_week(context)
