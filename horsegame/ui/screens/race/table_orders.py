"""Orders at the table: each rider's in turn, in the open, and the leader's first."""

from collections.abc import Iterator

from attrs import evolve
from textual.content import Content

from horsegame.engine.model.race import Order, Race
from horsegame.engine.model.ruleset import Rules
from horsegame.ui.screens.race.cast import Cast
from horsegame.ui.screens.race.order_bar import KEY, QUIET, Face, OrderBar, OrderButton
from horsegame.ui.screens.race.orders import OrderSheet


class TableSheet(OrderSheet):
    """Takes the orders from the leader back, so whoever is behind knows more."""

    def __init__(self, race: Race, rules: Rules, cast: Cast) -> None:
        super().__init__(race, rules, cast)
        self._turns = [number for number in race.latest.order if number in self.orders]
        self.waiting = list(self._turns)

    @property
    def given(self) -> list[int]:
        return [number for number in self._turns if number not in self.waiting]

    def advice(self) -> dict[int, Order]:
        """The orders given so far, and for the rest the head lad's, or a rival's own habit."""
        orders = {number: self.orders[number] for number in self.given}
        for number in self.waiting:
            order = self.view.habit(number)
            taken = order.move and self.view.spoken_for(number, order.move, orders)
            orders[number] = evolve(order, move=None, target=0) if taken else order
        return orders

    def take_advice(self) -> None:
        self.orders[self.number] = self.advice()[self.number]
        self.set_pace(self.order.pace)

    def take_back(self) -> None:
        """Return to the last rider to have ordered, with a clean slate for both."""
        for number in (self.number, *self.given[-1:]):
            self.orders[number] = Order()
            self.take_up(number)


class TableOrderBar(OrderBar):
    """Shows whose turn it is and a way back to the last, in place of a button for each mount."""

    def _mounts(self) -> Iterator[OrderButton]:
        yield self._button(_whose_turn, "why")
        yield self._button(_way_back, "again")


def _whose_turn(sheet: OrderSheet, width: int, height: int) -> Face:
    return [Content.styled(sheet.cast.name(sheet.number), KEY)], True


def _way_back(sheet: OrderSheet, width: int, height: int) -> Face:
    if len(sheet.waiting) == len(sheet.orders):
        return [Content.styled("goes first", QUIET)], False
    return [Content.assemble(("⌫ ", KEY), ("go back", QUIET))], False
