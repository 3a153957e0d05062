"""The horse market."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from horsegame.campaign import Campaign
from horsegame.engine.model.horse import ATTRIBUTES
from horsegame.engine.stable.dealers import Buy
from horsegame.engine.views.mounts import ForSale
from horsegame.ui import places
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.grounds import paint_market
from horsegame.ui.guidance import Help
from horsegame.ui.text_style import BAD, DIM, GOLD, coins, fitted, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import TabPage
from horsegame.ui.widgets.money import whole_cost
from horsegame.ui.widgets.mount_card import ground_of, kind_of, stat_cells, stat_columns
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.prospects import chances_part
from horsegame.ui.widgets.table import Column, Item, Table, figures


class DealerScreen(TabPage):
    SECTION = "dealer"
    ABOUT = Help(
        title="the dealers",
        topic="Dealers",
        text=(
            "{yard:unless}Buying is the week's action, so nobody competes, but you may buy as "
            "many as you can house.\n"
            "{yard:if}A horse that you buy starts work next week, and the others carry on.\n"
            "Some mounts are faster than they look, and the dealers do not always notice."
        ),
    )
    BINDINGS = [
        Binding("enter", "choose", "buy"),
        Binding("t", "visit('tack')", "tack shop", tooltip="gear for rough riding"),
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
            *figures("Price"),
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
        return Text(". ".join(calls), GOLD)

    def _price(self, offer: ForSale | None) -> int:
        return offer.price if offer else self.view.rules.market.unseen_price

    def _label(self) -> str:
        offer = self.table.value
        name = offer.mount.nickname if offer else "it unseen"
        return f"Buy {name}: {whole_cost(self._price(offer), self.view)}"

    def _paint(self, width: int, height: int) -> Canvas:
        mounts = [item.value and item.value.mount for item in self.table.items]
        return paint_market(width, height, mounts, self.table.cursor_row, self.view.season)

    def update(self) -> None:
        self.table.fill(self._item(offer) for offer in (*self.view.offers, None))

    def _item(self, offer: ForSale | None) -> Item:
        """Return the row for an offer or, given none, for the horse that is bought unseen."""
        closed = bool(self.view.why_not(_buy(offer)))
        price = coins(self._price(offer))
        if not offer:
            return Item(
                [
                    "A horse, unseen",
                    "",
                    "",
                    *[Text("?", DIM)] * len(stat_columns(self.view.rules)),
                    price,
                ],
                None,
                closed,
            )
        mount = offer.mount
        name = Text(mount.nickname)
        if mount.quirks:
            name.append(" ◆", GOLD)
        about = Text(kind_of(mount), DIM), Text(offer.dealer, DIM)
        return Item([name, *about, *stat_cells(mount, self.view.rules), price], offer, closed)

    def _write_terms(self, width: int) -> Text:
        offer: ForSale | None = self.table.value
        view = self.view
        about = Text("Whatever is behind that awning.")
        customs = view.rules.customs
        if customs.one_action:
            terms = "Nobody competes in a week of buying."
        elif customs.one_job_each:
            terms = "It starts work next week."
        else:
            terms = "It can start work at once."
        if offer:
            mount = offer.mount
            dealer = view.rules.market.dealers.get(offer.dealer)
            age = f", aged {mount.age}" if view.rules.ageing else ""
            loves = f", loves {ground}" if (ground := ground_of(mount, view.rules)) else ""
            about = Text.assemble((mount.name, "bold"), f": {kind_of(mount)}{age}{loves}.")
            if dealer and dealer.all_exceptional and not mount.legs:
                terms += " Exceptional, but the dealer has not seen how."
            elif not mount.legs:
                terms += " Untried: it may be faster than it looks."
            elif customs.worth_by_fame:
                terms += f" It would resell for {mount.sale_price:,}c: only wins add to that."
        why = view.why_not(_buy(offer))
        if view.races.wanted and not why:
            why = "The town guard is here, with a fine for your next deal."
        quirks = (view.rules.quirks[name] for name in (offer.mount.quirks if offer else ()))
        quirk = Text(" ".join(f"◆ {each.name}: {each.about}" for each in quirks), GOLD)
        rows = about, quirk, Text(why, BAD) if why else Text(terms, DIM), self._your_best()
        return stacked(*(fitted(row, width) for row in rows if row))

    def _write_stable(self, width: int) -> Text:
        return chances_part(self.view, width, self.chances)

    def _your_best(self) -> Text:
        if not (horses := self.view.horses):
            return Text()
        best = [f"{each.title()} {max(mount[each] for mount in horses)}" for each in ATTRIBUTES]
        speeds = [mount.legs.movement for mount in horses if mount.legs]
        if speeds:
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
