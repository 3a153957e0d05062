"""The tack shop. Gear belongs to the stable, and goes to every race."""

from horsegame.engine.commands import Command, Events, Table, need_money
from horsegame.engine.events import Event, Payment, Telling, tagged
from horsegame.engine.records import changed, record
from horsegame.engine.refusal import Refusal
from horsegame.engine.rules import Rules
from horsegame.engine.state import State

MOST_OF_EACH = 9


def _with_gear(state: State, gear: str, more: int) -> State:
    kit = {**state.gear, gear: state.gear.get(gear, 0) + more}
    return changed(state, gear={name: count for name, count in kit.items() if count})


@tagged("gear-bought")
@record
class GearBought(Payment):
    account = "gear"
    gear: str

    def apply(self, state: State) -> State:
        return _with_gear(super().apply(state), self.gear, 1)

    def tell(self, state: State, rules: Rules) -> Telling:
        return Telling(f"Tack shop: {rules.racing.moves[self.gear].name}", news=1)


@tagged("gear-used")
@record
class GearUsed(Event):
    gear: str

    def apply(self, state: State) -> State:
        return _with_gear(state, self.gear, -1)


@record
class BuyGear(Command):
    """Buy one piece of racing gear."""

    gear: str

    def check(self, state: State, rules: Rules) -> None:
        move = rules.racing.moves.get(self.gear)
        if move is None or move.price is None:
            raise Refusal("no-such-gear", f"The tack shop does not sell {self.gear!r}.")
        most = MOST_OF_EACH if move.spent else rules.racing.most_entrants
        if state.gear.get(self.gear, 0) >= most:
            raise Refusal("enough", f"Your riders can carry only {most} of those.")
        need_money(state, move.price)

    def decide(self, table: Table) -> Events:
        yield GearBought(-(table.rules.racing.moves[self.gear].price or 0), self.gear)
