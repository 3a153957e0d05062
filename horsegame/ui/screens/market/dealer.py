"""The horse market."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from horsegame.campaign import Campaign
from horsegame.engine.model.horse import ATTRIBUTES
from horsegame.engine.stable.dealers import Buy
from horsegame.engine.views.mounts import ForSale, Mount
from horsegame.ui import places
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.grounds import paint_market
from horsegame.ui.guidance import Help
from horsegame.ui.text_style import BAD, DIM, GOLD, as_tall_as, coins, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import TabPage
from horsegame.ui.widgets.card_offer import family_rule
from horsegame.ui.widgets.money import whole_cost
from horsegame.ui.widgets.mount_card import ground_of, kind_of, stat_cells, stat_columns
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.prospects import chances_part
from horsegame.ui.widgets.strangers import deck_and_quirks
from horsegame.ui.widgets.table import Column, Item, Table, figures

ROOM_FOR = 4
"""How many mounts with decks a small screen can list, and still have room for its picture."""


class DealerScreen(TabPage):
    SECTION = "dealer"
    SPENDS = True
    ABOUT = Help(
        title="the dealers",
        topic="Dealers",
        text=(
            "{yard:unless}Buying is the week's action, so nobody competes, but you may buy as "
            "many as you can house.\n"
            "{yard:if}A horse that you buy starts work next week, and the others carry on.\n"
            "{learning:if}A mount comes with the deck that is shown.\n"
            "{learning:unless}Some mounts are faster than they look, and the dealers do not "
            "always notice."
        ),
    )
    BINDINGS = [
        Binding("enter", "choose", "buy"),
        Binding("t", "visit('tack')", "tack shop", tooltip="what else is for sale"),
        Binding("left", "step(-1)", show=False),
        Binding("right", "step(1)", show=False),
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self.table = Table(
            Column("For sale"),
            Column("Kind", words=True, needs=100),
            Column("Dealer", needs=115),
            *stat_columns(self.view.rules),
            *figures("With stall" if self._stall_to_build else "Price"),
            sortable=True,
        )

    def body(self) -> ComposeResult:
        yield Picture(self._paint, id="paddock")
        yield self.table
        yield TextView(self._write_terms, id="particulars")
        yield VerticalScroll(TextView(self._write_stable), id="background", can_focus=False)

    def buttons(self) -> ComposeResult:
        yield ActionButton(
            self._label, "choose", True, lambda: self.view.why_not(_buy(self.table.value))
        )

    def note(self, width: int) -> Text:
        view = self.view
        calls = []
        for name, dealer in view.rules.market.dealers.items():
            week = dealer.next_call(view.turn)
            if dealer.every > 1 and week <= (view.last_turn or week):
                when = "here now" if week == view.turn else f"week {week}"
                calls.append(f"{name.title()} dealer: {when}")
        words = ". ".join(calls)
        if len(words) > width:
            words = words.replace(" dealer:", ":")
        return Text(words, GOLD)

    def _price(self, offer: ForSale | None) -> int:
        return offer.price if offer else self.view.rules.market.unseen_price

    @property
    def _stall_to_build(self) -> int:
        """The cost of the stall that buying would build, which is part of each listed price."""
        yard = self.view.yard
        return 0 if yard.is_full else yard.housing_cost

    def _label(self) -> str:
        offer = self.table.value
        name = offer.mount.nickname if offer else "it unseen"
        return f"Buy {name}: {whole_cost(self._price(offer), self.view)}"

    def _paint(self, width: int, height: int) -> Canvas:
        mounts = [item.value and item.value.mount for item in self.table.items]
        return paint_market(width, height, mounts, self.table.cursor_row, self.view.season)

    def update(self) -> None:
        view = self.view
        is_opening = not self.table.items
        self.table.fill(self._item(offer) for offer in (*view.offers, None))
        if is_opening and view.offers and self.host.guide.first_run:
            self.table.point_at(min(view.offers, key=lambda offer: offer.price))
        self.set_class(bool(view.rules.learning) and len(view.offers) > ROOM_FOR, "-crowded")

    def _item(self, offer: ForSale | None) -> Item:
        """Return the row for an offer or, given none, for the horse that is bought unseen."""
        closed = bool(self.view.why_not(_buy(offer)))
        price = coins(self._price(offer) + self._stall_to_build)
        if not offer:
            unknown = [Text("?", DIM)] * len(stat_columns(self.view.rules))
            return Item(["A horse, unseen", "", "", *unknown, price], None, closed)
        mount = offer.mount
        name = Text(mount.nickname)
        if mount.quirks:
            name.append(" ◆", GOLD)
        about = Text(kind_of(mount), DIM), Text(offer.dealer, DIM)
        return Item([name, *about, *stat_cells(mount, self.view.rules), price], offer, closed)

    def _write_terms(self, width: int) -> Text:
        every = [self._particulars(item.value, width) for item in self.table.items]
        return as_tall_as(self._particulars(self.table.value, width), every, width)

    def _particulars(self, offer: ForSale | None, width: int) -> Text:
        view = self.view
        rows = [Text("Whatever is behind that awning.")]
        if offer:
            rows = [self._about(offer.mount), deck_and_quirks(offer.mount, view.rules, width)]
        if why := view.why_not(_buy(offer)):
            rows.append(Text(why, BAD))
        elif view.races.wanted:
            rows.append(Text("The town guard is here, with a fine for your next deal.", BAD))
        else:
            rows.append(Text(self._terms(offer), DIM))
        rows.append(family_rule(view) or self._your_best())
        return stacked(*filter(None, rows))

    def _about(self, mount: Mount) -> Text:
        rules = self.view.rules
        words = [kind_of(mount)]
        if rules.ageing and not rules.ageing.at_new_year:
            words.append(f"aged {mount.age}")
        if ground := ground_of(mount, rules):
            words.append(f"loves {ground}")
        return Text.assemble((mount.name, "bold"), f": {', '.join(words)}.")

    def _terms(self, offer: ForSale | None) -> str:
        """Say when it could work, and what is unknown of it or what it would resell for."""
        rules = self.view.rules
        if rules.customs.one_action:
            terms = "Nobody competes in a week of buying."
        elif rules.customs.one_job_each:
            terms = "It starts work next week."
        else:
            terms = "It can start work at once."
        if not offer:
            return terms
        mount = offer.mount
        dealer = rules.market.dealers.get(offer.dealer)
        if dealer and dealer.all_exceptional and not mount.legs:
            return f"{terms} Exceptional, but the dealer has not seen how."
        if not mount.legs:
            return f"{terms} Untried: it may be faster than it looks."
        if rules.customs.worth_by_fame:
            return f"{terms} It would resell for {mount.sale_price:,}c: only wins add to that."
        return terms

    def _write_stable(self, width: int) -> Text:
        return chances_part(self.view, width, self.chances)

    def _your_best(self) -> Text:
        if not (horses := self.view.horses):
            return Text()
        best = [f"{each.title()} {max(mount[each] for mount in horses)}" for each in ATTRIBUTES]
        speeds = [mount.legs.movement for mount in horses if mount.legs]
        if speeds and not self.view.rules.learning:
            best.append(f"speed {max(speeds)}")
        return Text(f"The best that you have: {', '.join(best)}.", DIM)

    def action_step(self, by: int) -> None:
        self.action_stall(max(0, self.table.cursor_row + by))

    def action_stall(self, n: int) -> None:
        self.table.move_cursor(row=n)

    def action_choose(self) -> None:
        lines = self.campaign.do(_buy(self.table.value))
        self.go(places.Visit(self.campaign, "stable"))
        self.go(places.HorseVisit(self.campaign, self.view.horses[-1].id, "Yours!"))
        if lines[-1].tone == "bad":
            self.host.toast(f"{lines[-1]}: {lines[-1].amount}c.", bad=True)


def _buy(offer: ForSale | None) -> Buy:
    return Buy(offer.mount.id if offer else None)
