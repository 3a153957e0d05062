"""The inquiry into a race: the chance round by round, as the orders and the dice moved it."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult

from horsegame.engine.model.race import Race
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import counted
from horsegame.engine.race.field import Field
from horsegame.history import history_of
from horsegame.inquiry.race import RaceReview, RoundReview, review_race
from horsegame.inquiry.riding import order_parts
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.guidance import Help
from horsegame.ui.screens.inquiry.page import InquiryPage
from horsegame.ui.screens.inquiry.waterfall import DICE, ORDERS, paint_waterfall
from horsegame.ui.text_style import BAD, DIM, GOOD, estimate, stacked
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.table import Column, Item, Table, figures


class RaceInquiryScreen(InquiryPage[RaceReview]):
    ABOUT = Help(
        title="the Stewards' Inquiry",
        topic="Second chances",
        text=(
            "Chance is your chance to win as the round began. Orders is what your order added to "
            "it, compared with auto-ride's. Dice is the rest of the change. Only winning is "
            "counted, not the spirit or gear that it takes."
        ),
    )

    LUCK = "the dice"
    """What the rest of the change in the chance is put down to."""
    UNITS = "in points of chance"
    LUCK_COLUMN = "Dice"

    def __init__(self, race: Race, rules: Rules, names: list[str]) -> None:
        """Open an inquiry into a race. `names` are those of the player's mounts."""
        super().__init__(race.course.name, partial(review_race, race, rules))
        self._race = race
        self._names = names
        self._sections = [each.name for each in Field(race, rules).track.stretches]
        campaign = self.host.campaign
        self._rows = history_of(campaign).before_each_round(race) if campaign else []
        self.table = Table(
            Column("Round"),
            Column("Your order", words=True),
            *figures("Chance", "Orders", self.LUCK_COLUMN),
            Column("Better", words=True),
        )

    @property
    def _rounds(self) -> tuple[RoundReview, ...]:
        return self.review.rounds if self.review else ()

    def body(self) -> ComposeResult:
        yield TextView(self._write_sum, id="sum")
        yield Picture(self._paint)
        yield self.table
        yield TextView(self._write_round, id="round")

    def moment(self) -> tuple[str, int] | None:
        found = self.table.value
        if not found or not self._rows:
            return None
        return f"round {found.number}", self._rows[found.number - 1]

    def _paint(self, width: int, height: int) -> Canvas:
        rounds = self._race.course.rounds
        return paint_waterfall(width, height, self._rounds, rounds, self.table.cursor_row)

    def update(self) -> None:
        self.table.fill(map(self._item, self._rounds))

    def _item(self, found: RoundReview) -> Item:
        orders, dice = _shares(found)
        proven = found.by_orders.low > 0 or found.by_orders.high < 0
        by_orders = signed(orders)
        if not proven:
            by_orders.style = DIM
        cells: list[Text | str] = [
            f"{found.number} {self._sections[found.number - 1].split()[-1]}",
            self._given(found),
            estimate(found.before),
            by_orders,
            Text("…", DIM) if dice is None else signed(dice),
            self._better(found),
        ]
        return Item(cells, found)

    def _given(self, found: RoundReview) -> str:
        return "; ".join(" + ".join(order_parts(order)) for order in found.given.values())

    def _better(self, found: RoundReview) -> Text:
        if found.gain.low > 0:
            return Text(f"{self._changes(found)} ", "bold") + signed(points_of(found.gain.value))
        return Text("too close to call" if found.gain.high > 0 else "none", DIM)

    def _changes(self, found: RoundReview) -> str:
        """Say how the other orders differ from those given, naming the mount among several."""
        changes = []
        for n, order in found.other.items():
            if parts := order_parts(order, found.given[n]):
                whose = f"{self._names[n - 1]}: " if len(self._names) > 1 else ""
                changes.append(whose + " + ".join(parts))
        return "; ".join(changes)

    def _unspent(self, found: RoundReview) -> int:
        """The surges never used by the mount that should have surged, if one should."""
        race = self._race
        return sum(
            len(race.entrants[n - 1].knacks.surge_costs) - race.surges_of(n)
            for n, order in found.other.items()
            if order.surge and not found.given[n].surge
        )

    def _write_sum(self, width: int) -> Text:
        if not (self.review and self.review.progress == 1):
            return Text("The stewards are riding each round again, many times over…", DIM)
        shares = list(map(_shares, self._rounds))
        last = self._rounds[-1]
        return Text.assemble(
            f"From {estimate(self._rounds[0].before)} to {'a win' if last.after else 'defeat'}:  ",
            ("█ your orders ", ORDERS),
            signed(sum(orders for orders, _ in shares)),
            (f"   █ {self.LUCK} ", DICE),
            signed(sum(dice or 0 for _, dice in shares)),
            (f"   {self.UNITS}", DIM),
        )

    def _write_round(self, width: int) -> Text:
        if not (found := self.table.value):
            return Text()
        orders = points_of(found.by_orders.value)
        gain, low, high = map(points_of, found.gain)
        said = f"Against auto-ride's, your order was worth {orders:+}."
        if not any(found.by_orders):
            said = "Your order was the one that auto-ride gives."
        elif found.by_orders.low <= 0 <= found.by_orders.high:
            said = "Your order and auto-ride's are too close to call."
        other = Text("Nothing else that was tried did as well.", DIM)
        if not found.other:
            other = Text("There was no other order to give.", DIM)
        elif found.gain.low > 0:
            other = Text(f"Better: {self._changes(found)}, by {gain} ({low} to {high}).", "bold")
            if spare := self._unspent(found):
                other.append(f" {counted(spare, 'surge')} went unspent.", f"not bold {DIM}")
        elif found.gain.high > 0:
            other = Text(f"Too close to call: {self._changes(found)} ({low:+} to {high:+}).", DIM)
        return stacked(f"{self._sections[found.number - 1]}. {said}", other)


def points_of(chance: float) -> int:
    return round(100 * chance)


def _shares(found: RoundReview) -> tuple[int, int | None]:
    """The points of chance due to the orders, and to the dice.

    They are rounded so that the two add up to the change in the chances shown.
    """
    orders = points_of(found.by_orders.value)
    if found.after is None:
        return orders, None
    return orders, points_of(found.after) - points_of(found.before) - orders


def signed(points: int) -> Text:
    if not points:
        return Text("0", DIM)
    return Text(f"{points:+}", GOOD if points > 0 else BAD)
