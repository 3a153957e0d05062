"""Stalls: building them, pulling them down, and the weekly bill."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import (
    Command,
    CommandContext,
    Events,
    need_action,
    need_money,
    take_action,
)
from horsegame.engine.model.events import HorsePayment, Narration, Payment
from horsegame.engine.model.limits import MOST_STALLS
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.words import counted
from horsegame.engine.perks.bonus import bonus, scaled


@frozen
class StallsBuilt(Payment):
    account = "building"
    count: int

    def apply(self, state: State) -> State:
        return evolve(super().apply(state), stalls=state.stalls + self.count)

    def narrate(self, state: State, rules: Rules) -> Narration:
        if self.count < 0:
            return Narration("Pulled down a stall", news=5)
        return Narration(f"Built {counted(self.count, 'stall')}", news=15)


@frozen
class StallsKept(Payment):
    account = "upkeep"

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration(f"Upkeep of {counted(state.stalls, 'stall')}")


@frozen
class HorseFed(HorsePayment):
    account = "upkeep"
    roll: int = 0
    """The roll for its feed, or 0 where that is the same as the bill."""

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration("was fed", self.horse, f"{rules.stalls.feed}: {self.roll or -self.amount}")


@frozen
class Build(Command):
    """Build stalls. Where the stable has one action a week, this is it."""

    count: int = 1

    def check(self, state: State, rules: Rules) -> None:
        need_action(state, "build")
        if type(self.count) is not int or self.count < 1:
            raise Refusal("bad-count", "Build a whole number of stalls, one or more.")
        most = most_stalls(rules)
        if most is not None and state.stalls + self.count > most:
            raise Refusal("no-room", f"The yard has room for {most} stalls.")
        if state.stalls + self.count > MOST_STALLS:
            # Scripts know a count that cannot be paid for as too dear, however large it is.
            too_dear = stall_price(state, rules) * self.count > state.balance
            code = "too-dear" if too_dear else "bad-count"
            raise Refusal(code, f"There is room for {MOST_STALLS:,} stalls at most.")
        need_money(state, stall_price(state, rules, self.count))

    def decide(self, context: CommandContext) -> Events:
        yield from take_action(context.state, context.rules, "build")
        yield StallsBuilt(-stall_price(context.state, context.rules, self.count), self.count)


@frozen
class PullDown(Command):
    """Pull down an empty stall, to save its upkeep."""

    def check(self, state: State, rules: Rules) -> None:
        if state.stalls == 1:
            raise Refusal("last-stall", "Without one stall it would not be a stable.")
        if not state.free_stalls:
            raise Refusal("no-stall", "Every stall has somebody in it.")

    def decide(self, context: CommandContext) -> Events:
        yield StallsBuilt(0, -1)


def pay_upkeep(context: CommandContext) -> Events:
    """Pay for each horse's feed, and for the stalls."""
    state, rules = context.state, context.rules
    for key, horse in state.horses.items():
        roll = context.dice("feed", key).roll(rules.stalls.feed)
        bill = roll + bonus("feed", state, rules, horse)
        if bill > 0:
            yield HorseFed(-bill, key, 0 if roll == bill else roll)
    yield StallsKept(-stall_upkeep(state, rules))


def stall_upkeep(state: State, rules: Rules) -> int:
    return scaled(rules.stalls.upkeep * state.stalls, bonus("upkeep", state, rules))


def stall_price(state: State, rules: Rules, count: int = 1) -> int:
    """The price of the next so many stalls. In a yard, each is dearer than the one before."""
    price = count * rules.stalls.price
    if rules.yard:
        steps = count * (state.stalls - 1) + count * (count - 1) // 2
        price += steps * rules.yard.stall_step
    return price


def most_stalls(rules: Rules) -> int | None:
    """How many stalls the yard has room for, where there is a limit."""
    return rules.yard.most_stalls if rules.yard else None


def is_full(state: State, rules: Rules) -> bool:
    """Whether every stall is taken, and no more can be built."""
    most = most_stalls(rules)
    return most is not None and not state.free_stalls and state.stalls >= most


def housing_cost(state: State, rules: Rules) -> int:
    """What it adds to a newcomer's price to give it a stall."""
    needed = rules.stalls.built_on_demand and not state.free_stalls
    return stall_price(state, rules) if needed else 0


def need_space(state: State, rules: Rules) -> None:
    """Refuse a newcomer if the yard is full."""
    if is_full(state, rules):
        raise Refusal("no-stall", "Every stall is taken, and there is no room for another.")


def need_room(state: State, rules: Rules, price: int) -> None:
    """Refuse a newcomer that cannot be housed, or paid for along with its stall."""
    need_space(state, rules)
    if not state.free_stalls and not rules.stalls.built_on_demand:
        raise Refusal("no-stall", "There is no empty stall. Build one first.")
    need_money(state, price + housing_cost(state, rules))


def can_house(state: State, rules: Rules) -> bool:
    """Whether a stall is free, or one could be built and paid for."""
    affordable = state.balance >= stall_price(state, rules) and not is_full(state, rules)
    return bool(state.free_stalls) or affordable


def make_room(context: CommandContext) -> Events:
    """Build a stall for a newcomer, if none is free."""
    if not context.state.free_stalls:
        yield StallsBuilt(-stall_price(context.state, context.rules), 1)
