"""The orders for one round with cards, as they are given rider by rider."""

from horsegame.engine.model.race import Order
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.views.card_race import CardRaceView, Outlook
from horsegame.ui.screens.race.cards.faces import Mode


class CardSheet:
    def __init__(self, view: CardRaceView, turns: list[int]) -> None:
        """`turns` has the riders' numbers, in the order in which they choose."""
        self.view = view
        self._turns = turns
        self.orders: dict[int, Order] = {}
        self.mode: Mode = "hold"
        self.cursor: int | None = None
        """The place in the hand that the arrows or the mouse are on."""

    @property
    def waiting(self) -> list[int]:
        """The numbers of those that have no order yet."""
        return [number for number in self._turns if number not in self.orders]

    @property
    def number(self) -> int:
        """Whose hand is on show."""
        return self.waiting[0] if self.waiting else self._turns[-1]

    def outlooks(self) -> list[Outlook]:
        return self.view.outlooks(self.number, "sprint" if self.mode == "sprint" else "hold")

    def advice(self) -> dict[int, Order]:
        """The orders given so far, and the head lad's for the rest. Any digs come alone."""
        return self.view.advice(self.orders)

    def why_not(self, mode: Mode) -> str | None:
        if mode == "dig":
            return self.view.why_not_dig(self.number)
        return self.view.why_not(self.number, mode)

    def toggle(self, mode: Mode) -> None:
        """Switch a way of playing the next card on, or off again."""
        if mode != self.mode and (why := self.why_not(mode)):
            raise Refusal("closed", f"{why[0].upper()}{why[1:]}.")
        self.mode = "hold" if mode == self.mode else mode

    def order_for(self, place: int) -> Order:
        """The order that choosing the card at this place in the hand would give."""
        outlook = self.outlooks()[place]
        if self.mode == "dig":
            return Order(dig=outlook.card.id)
        if not outlook.playable:
            raise Refusal("forced", "A rival's trick leaves you only your lowest card this round.")
        return Order(self.mode, card=outlook.card.id)

    def give(self, order: Order) -> None:
        """Note the order of the rider in hand, and turn to the next."""
        self.orders[self.number] = order
        self.mode = "hold"

    def take_back(self) -> None:
        """Go back to the rider before."""
        if self.orders:
            self.orders.popitem()
            self.mode = "hold"
