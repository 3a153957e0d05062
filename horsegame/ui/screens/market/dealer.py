"""The dealers' paddock, and the tack shop next door."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.campaign import Campaign
from horsegame.engine.stable.dealers import Buy
from horsegame.engine.stable.tack import BuyGear
from horsegame.engine.views.mounts import ForSale
from horsegame.ui import places
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.yard import paint_paddock
from horsegame.ui.text_style import BAD, DIM, GOLD, TITLE, coins, fitted, justified, stacked
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.menu import Column, Item, Menu
from horsegame.ui.widgets.mount_card import STAT_COLUMNS, ground_of, kind_of, stat_cells
from horsegame.ui.widgets.page import CampaignPage
from horsegame.ui.widgets.picture import Picture, TextView

REACHES = {
    "melee": "same zone",
    "thrown": "up to one zone away",
    "dropped": "the zone behind",
    "bow": "any zone, harder with range",
    "magic": "any zone; stewards may see",
}


class DealerScreen(CampaignPage):
    HEADING = "The dealers"
    BINDINGS = [
        Binding("enter", "choose", "buy"),
        Binding("t", "tack", "tack shop"),
        Binding("escape", "back", "back"),
        Binding("left", "step(-1)"),
        Binding("right", "step(1)"),
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self.menu = Menu(
            Column("For sale"),
            Column("Dealer", 7, needs=100),
            Column("Mount", 8),
            *STAT_COLUMNS,
            Column("Price", 7, right=True),
        )

    def body(self) -> ComposeResult:
        yield Picture(self._paint, id="paddock")
        yield self.menu
        yield TextView(self._write_terms, id="particulars")

    def _paint(self, width: int, height: int) -> Canvas:
        mounts = [offer.mount for offer in self.view.offers]
        return paint_paddock(width, height, [*mounts, None], self.menu.cursor)

    def update(self) -> None:
        self.menu.fill(self._item(offer) for offer in (*self.view.offers, None))

    def _item(self, offer: ForSale | None) -> Item:
        """With no offer, the horse that is bought unseen."""
        closed = bool(self.view.why_not(_buy(offer)))
        if not offer:
            stats, price = [Text("?", DIM)] * len(STAT_COLUMNS), self.view.rules.market.unseen_price
            return Item(["A horse, unseen", "", "", *stats, coins(price)], None, closed)
        mount, dealer = offer.mount, Text(offer.dealer, DIM)
        name = Text.assemble(("◆ " * bool(mount.quirks), GOLD), mount.name)
        price_tag = coins(offer.price)
        return Item([name, dealer, mount.species, *stat_cells(mount), price_tag], offer, closed)

    def _write_terms(self, width: int) -> Text:
        offer: ForSale | None = self.menu.value
        view, about = self.view, "Whatever is behind that door."
        if offer:
            racing = view.rules.market.dealers.get(offer.dealer)
            legs = "It may be faster than it looks."
            if offer.mount.legs:
                legs = "The dealer knows a racer, and charges for one."
            elif racing and racing.all_exceptional:
                legs = f"Exceptional, but the {offer.dealer} dealer has not seen how."
            age = f", aged {offer.mount.age}" * bool(view.rules.ageing)
            ground = ground_of(offer.mount, view.rules)
            loves = f", loves {ground}" * bool(ground and view.rules.racecraft)
            about = f"{kind_of(offer.mount).capitalize()}{age}{loves}. {legs}"
        terms = Text("Buying and breeding are the week's action: nobody competes.", DIM)
        time = "Buying takes the week."
        if view.rules.yard:
            time = "It starts work next week. The others carry on."
            terms = Text(time, DIM)
        if view.housing_cost:
            terms = Text(f"A stall for it adds {view.housing_cost}c. ", GOLD) + Text(time, DIM)
        why = view.why_not(_buy(offer))
        guard = Text("The town guard is here, with a fine for your next deal." * view.wanted, BAD)
        quirks = (view.rules.quirks[name] for name in (offer.mount.quirks if offer else ()))
        quirk = Text(" ".join(f"◆ {each.name}: {each.about}" for each in quirks), GOLD)
        rows = about, quirk, Text(why, BAD) if why else terms, guard
        return stacked(*(fitted(row, width) for row in rows if row))

    def action_step(self, by: int) -> None:
        self.action_stall(self.menu.cursor + by)

    def action_stall(self, n: int) -> None:
        self.menu.point_at(n)
        self.redraw()

    def action_choose(self) -> None:
        lines = self.campaign.do(_buy(self.menu.value))
        self.go(places.NewestHorse(self.campaign, "Sold!"))
        if lines[-1].tone == "bad":
            self.host.toast(f"{lines[-1]}: {lines[-1].amount}c.", bad=True)

    def action_tack(self) -> None:
        self.app.push_screen(TackShop(self.campaign))


def _buy(offer: ForSale | None) -> Buy:
    return Buy(offer.mount.id if offer else None)


class TackShop(Dialog):
    BINDINGS = [Binding("enter", "choose", "buy one"), Binding("escape", "back", "back")]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign = campaign
        self.menu = Menu(
            Column("Gear", 8),
            Column("Does", 10),
            Column("Reaches"),
            Column("Lasts", 8),
            Column("Price", 5, right=True),
            Column("Own", 3, right=True),
        )

    def body(self) -> ComposeResult:
        yield TextView(self._write_heading, id="question")
        yield self.menu

    def _write_heading(self, width: int) -> Text:
        title = justified(Text("The tack shop", TITLE), coins(self._campaign.view.balance), width)
        return stacked(
            title,
            "Shopping takes no time. Weapons are fair against bats and in outlaw races; "
            "against a racer anywhere else, they disqualify you."
            + " A mount's attributes change what its tricks cost their victims."
            * bool(self._campaign.view.rules.racecraft),
        )

    def update(self) -> None:
        view = self._campaign.view
        items = []
        for name, move in view.rules.racing.moves.items():
            if move.price is not None:
                effect = f"{move.damage} damage" if move.damage else f"-{move.slows} pace"
                reach = Text(REACHES[move.reach], DIM)
                lasts, owned = "one use" if move.spent else "for ever", view.gear.get(name, "-")
                cells = move.name, effect, reach, lasts, coins(move.price), str(owned)
                items.append(Item(cells, name, bool(view.why_not(BuyGear(name)))))
        self.menu.fill(items)

    def action_choose(self) -> None:
        self._campaign.do(BuyGear(self.menu.value))
        self.show()
