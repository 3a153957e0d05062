"""The turning of the week: how each opens and closes, and how a run ends."""

from attrs import evolve, frozen

from horsegame.engine.drafting import deal_drafts
from horsegame.engine.model.commands import Command, CommandContext, Events
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.mechanic import Mechanic, mechanics_in
from horsegame.engine.model.opponents import mortgage_holders
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import Ending, State
from horsegame.engine.model.words import counted
from horsegame.engine.race.fixtures import offer_races
from horsegame.engine.skirmish.hands import mend_hands, tend_hands
from horsegame.engine.skirmish.raids import roll_for_raid
from horsegame.engine.stable.ageing import grow_older
from horsegame.engine.stable.card import post_cards
from horsegame.engine.stable.dealers import stock_dealers
from horsegame.engine.stable.estate import keep_estate
from horsegame.engine.stable.spirit import rest_the_idle
from horsegame.engine.stable.stalls import pay_upkeep
from horsegame.engine.stable.stud import bring_stud
from horsegame.engine.world.happenings import roll_for_happening
from horsegame.engine.world.league import close_the_books, open_year

ENDINGS: dict[Ending, str] = {
    "time": "The last week is run",
    "foreclosed": "The bank has foreclosed",
    "broke": "No horse, and not enough to buy one",
    "won": "Champions, and the yard is yours",
    "beaten": "The {holders} keep the Lake, and take the yard",
    "shut-out": "With winter's contract missed, there is no way into the final",
    "struck-out": "One contract too many was missed, and the patrons have gone",
}


def ending_in_words(ending: Ending, state: State, rules: Rules) -> str:
    holders = mortgage_holders(state, rules)
    if ending == "beaten" and rules.match:
        return f"The {holders} win the Match, and take the yard"
    return ENDINGS[ending].format(holders=holders)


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
        text = ending_in_words(self.ending, state, rules)
        if self.ending == "won":
            return Narration(text, tone="good", news=100)
        if self.ending == "time":
            return Narration(text, news=1)
        return Narration(text, tone="bad", news=100)


@frozen
class CarriedOn(Event):
    def apply(self, state: State) -> State:
        return evolve(state, ending=None, last_turn=None)


def open_week(context: CommandContext) -> Events:
    """Start the next week: its bills, then what is on offer, and then any questions."""
    mechanics = mechanics_in(context.rules)
    yield WeekOpened(context.state.turn + 1)
    for mechanic in mechanics:
        yield from mechanic.turn_the_year(context)
    yield from open_year(context)
    yield from grow_older(context)
    yield from pay_upkeep(context)
    yield from keep_estate(context)
    for mechanic in mechanics:
        yield from mechanic.charges(context.state.turn, context.state).values()
    yield from tend_hands(context)

    yield from post_cards(context)
    yield from bring_stud(context)
    yield from stock_dealers(context)
    for mechanic in mechanics:
        yield from mechanic.announce(context)
    yield from offer_races(context)
    for mechanic in mechanics:
        yield from mechanic.open_week(context)

    yield from deal_drafts(context)
    yield from roll_for_raid(context)
    yield from roll_for_happening(context)


def close_week(context: CommandContext) -> Events:
    """End the week, unless a race, an expedition or a leg is still to be seen through."""
    if context.state.phase != "stable":
        return
    mechanics = mechanics_in(context.rules)
    for mechanic in mechanics:
        yield from mechanic.last_thing(context)
        if context.state.out_for_the_week:
            return
    yield from rest_the_idle(context)
    yield from mend_hands(context)
    yield from close_the_books(context)
    before = context.state
    for mechanic in mechanics:
        yield from mechanic.close_week(context)
    yield from _count_debt(context.state, context.rules)

    for mechanic in mechanics:
        yield from mechanic.end_run(context, before)
        if context.state.ending:
            return
    if ending := _ending_of(context.state, context.rules):
        yield RunEnded(ending)
    else:
        yield from open_week(context)


def bank_is_waiting(state: State, rules: Rules) -> bool:
    """Whether the bank has stopped counting the weeks in debt."""
    mechanics = mechanics_in(rules, Mechanic.stays_the_bank)
    return any(mechanic.stays_the_bank(state) for mechanic in mechanics)


def _count_debt(state: State, rules: Rules) -> Events:
    if state.balance < 0 and bank_is_waiting(state, rules):
        return
    weeks = state.turns_in_debt + 1 if state.balance < 0 and rules.debt else 0
    if weeks != state.turns_in_debt:
        yield DebtCounted(weeks)


def is_bust(state: State, rules: Rules) -> bool:
    """Whether the run would end this week for want of money."""
    return _ending_of(state, rules) in ("foreclosed", "broke")


def _ending_of(state: State, rules: Rules) -> Ending | None:
    """How the run ends this week, if it does, by the rules that every ruleset has."""
    if rules.debt and state.turns_in_debt >= rules.debt.forecloses_after:
        return "foreclosed"
    if not state.horses and not state.stolen and state.balance < rules.market.unseen_price:
        return "broke"
    if state.turn == state.last_turn:
        return "time"
    return None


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
            ending = ending_in_words(state.ending, state, rules)
            raise Refusal("bust", f"{ending}: there is no carrying on.")

    def decide(self, context: CommandContext) -> Events:
        yield CarriedOn()
        yield from open_week(context)
