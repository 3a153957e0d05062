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
    """Given only where it is not the bill."""

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration("was fed", self.horse, f"{rules.stalls.feed}: {self.roll or -self.amount}")


@frozen
class Build(Command):
    """Build stalls. This is the week's action."""

    count: int = 1

    def check(self, state: State, rules: Rules) -> None:
        need_action(state, "build")
        if type(self.count) is not int or self.count < 1:
            raise Refusal("bad-count", "Build a whole number of stalls, one or more.")
        need_money(state, self.count * rules.stalls.price)

    def decide(self, context: CommandContext) -> Events:
        yield from take_action(context.state, "build")
        yield StallsBuilt(-self.count * context.rules.stalls.price, self.count)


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
    state, rules = context.state, context.rules
    for key, horse in state.horses.items():
        roll = context.dice("feed", key).roll(rules.stalls.feed)
        if (bill := roll + bonus("feed", state, rules, horse)) > 0:
            yield HorseFed(-bill, key, roll * (roll != bill))
    yield StallsKept(-stall_upkeep(state, rules))


def stall_upkeep(state: State, rules: Rules) -> int:
    return scaled(rules.stalls.upkeep * state.stalls, bonus("upkeep", state, rules))


def housing_cost(state: State, rules: Rules) -> int:
    """What it adds to a newcomer's price to give it a stall."""
    return rules.stalls.price if rules.stalls.built_on_demand and not state.free_stalls else 0


def need_room(state: State, rules: Rules, price: int) -> None:
    if not state.free_stalls and not rules.stalls.built_on_demand:
        raise Refusal("no-stall", "There is no empty stall. Build one first.")
    need_money(state, price + housing_cost(state, rules))


def make_room(context: CommandContext) -> Events:
    if not context.state.free_stalls:
        yield StallsBuilt(-context.rules.stalls.price, 1)
