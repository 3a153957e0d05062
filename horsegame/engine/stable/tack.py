"""The tack shop. Gear belongs to the stable, and goes to every race."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import Command, CommandContext, Events, need_money
from horsegame.engine.model.events import Event, Narration, Payment
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State

MOST_OF_EACH = 9


def _with_gear(state: State, gear: str, more: int) -> State:
    kit = {**state.gear, gear: state.gear.get(gear, 0) + more}
    return evolve(state, gear={name: count for name, count in kit.items() if count})


@frozen
class GearBought(Payment):
    account = "gear"
    gear: str

    def apply(self, state: State) -> State:
        return _with_gear(super().apply(state), self.gear, 1)

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration(f"Tack shop: {rules.racing.moves[self.gear].name}", news=1)


@frozen
class GearUsed(Event):
    gear: str

    def apply(self, state: State) -> State:
        return _with_gear(state, self.gear, -1)


@frozen
class BuyGear(Command):
    """Buy one piece of racing gear."""

    gear: str

    def check(self, state: State, rules: Rules) -> None:
        if rules.learning:
            raise Refusal("no-such-gear", "The tack shop sells cards now, and tricks are moves.")
        move = rules.racing.moves.get(self.gear)
        if move is None or move.price is None:
            raise Refusal("no-such-gear", f"The tack shop does not sell {self.gear!r}.")
        most = MOST_OF_EACH if move.spent else rules.racing.most_entrants
        if state.gear.get(self.gear, 0) >= most:
            raise Refusal("enough", f"Your riders can carry only {most} of those.")
        need_money(state, move.price)

    def decide(self, context: CommandContext) -> Events:
        price = context.rules.racing.moves[self.gear].price or 0
        yield GearBought(-price, self.gear)
