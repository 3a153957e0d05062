"""Stalls: building them, pulling them down, and the weekly bill."""

from horsegame.engine.commands import Command, Events, Table, need_action, need_money, take_action
from horsegame.engine.events import HorsePayment, Payment, Telling, tagged
from horsegame.engine.perks.bonus import bonus, scaled
from horsegame.engine.records import changed, record
from horsegame.engine.refusal import Refusal
from horsegame.engine.rules import Rules
from horsegame.engine.state import State
from horsegame.engine.words import counted


@tagged("stalls-built")
@record
class StallsBuilt(Payment):
    account = "building"
    count: int

    def apply(self, state: State) -> State:
        return changed(super().apply(state), stalls=state.stalls + self.count)

    def tell(self, state: State, rules: Rules) -> Telling:
        if self.count < 0:
            return Telling("Pulled down a stall", news=5)
        return Telling(f"Built {counted(self.count, 'stall')}", news=15)


@tagged("stalls-kept")
@record
class StallsKept(Payment):
    account = "upkeep"

    def tell(self, state: State, rules: Rules) -> Telling:
        return Telling(f"Upkeep of {counted(state.stalls, 'stall')}")


@tagged("horse-fed")
@record
class HorseFed(HorsePayment):
    account = "upkeep"
    roll: int = 0
    """Given only where it is not the bill."""

    def tell(self, state: State, rules: Rules) -> Telling:
        return Telling("was fed", self.horse, f"{rules.stalls.feed}: {self.roll or -self.amount}")


@record
class Build(Command):
    """Build stalls. This is the week's action."""

    count: int = 1

    def check(self, state: State, rules: Rules) -> None:
        need_action(state, "build")
        if type(self.count) is not int or self.count < 1:
            raise Refusal("bad-count", "Build a whole number of stalls, one or more.")
        need_money(state, self.count * rules.stalls.price)

    def decide(self, table: Table) -> Events:
        yield from take_action(table.state, "build")
        yield StallsBuilt(-self.count * table.rules.stalls.price, self.count)


@record
class PullDown(Command):
    """Pull down an empty stall, to save its upkeep."""

    def check(self, state: State, rules: Rules) -> None:
        if state.stalls == 1:
            raise Refusal("last-stall", "Without one stall it would not be a stable.")
        if not state.free_stalls:
            raise Refusal("no-stall", "Every stall has somebody in it.")

    def decide(self, table: Table) -> Events:
        yield StallsBuilt(0, -1)


def pay_upkeep(table: Table) -> Events:
    state, rules = table.state, table.rules
    for key, horse in state.horses.items():
        roll = table.dice("feed", key).roll(rules.stalls.feed)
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


def make_room(table: Table) -> Events:
    if not table.state.free_stalls:
        yield StallsBuilt(-table.rules.stalls.price, 1)
