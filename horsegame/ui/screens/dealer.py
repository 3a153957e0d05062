"""The dealers' paddock, and the tack shop next door."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from horsegame.campaign import Campaign
from horsegame.engine.stable.dealers import Buy
from horsegame.engine.stable.tack import BuyGear
from horsegame.engine.views.mounts import ForSale
from horsegame.ui import ink
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.yard import paint_paddock
from horsegame.ui.screens.horse import HorseScreen
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.menu import Column, Item, Menu
from horsegame.ui.widgets.mount_card import STAT_COLUMNS, kind_of, stat_cells
from horsegame.ui.widgets.page import CampaignPage
from horsegame.ui.widgets.picture import Picture, Words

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

    def compose(self) -> ComposeResult:
        yield self.status_bar()
        yield Picture(self._paint, id="paddock")
        yield self.menu
        yield Words(self._write_terms, id="particulars")
        yield self.key_bar()

    def _paint(self, width: int, height: int) -> Canvas:
        mounts = [offer.mount for offer in self.view.offers]
        return paint_paddock(width, height, [*mounts, None], self.menu.cursor)

    def update(self) -> None:
        view = self.view
        items = [
            Item(
                [
                    Text.assemble(("◆ " * bool(o.mount.quirks), ink.GOLD), o.mount.name),
                    Text(o.dealer, ink.DIM),
                    o.mount.species,
                    *stat_cells(o.mount),
                    ink.coins(o.price),
                ],
                o,
            )
            for o in view.offers
        ]
        unknown = [Text("?", ink.DIM)] * len(STAT_COLUMNS)
        items.append(
            Item(["A horse, unseen", "", "", *unknown, ink.coins(view.rules.market.unseen_price)])
        )
        self.menu.fill(
            [item._replace(closed=bool(view.why_not(_buy(item.value)))) for item in items]
        )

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
            about = f"{kind_of(offer.mount).capitalize()}{age}. {legs}"
        terms = Text("Buying and breeding are the week's action: nobody competes.", ink.DIM)
        if view.housing_cost:
            terms = Text(f"A stall for it adds {view.housing_cost}c. ", ink.GOLD) + Text(
                "Buying takes the week.", ink.DIM
            )
        why = view.why_not(_buy(offer))
        guard = Text(
            "The town guard is here, with a fine for your next deal." * view.wanted, ink.BAD
        )
        quirks = (view.rules.quirks[name] for name in (offer.mount.quirks if offer else ()))
        quirk = Text(" ".join(f"◆ {each.name}: {each.about}" for each in quirks), ink.GOLD)
        rows = about, quirk, Text(why, ink.BAD) if why else terms, guard
        return ink.lines(*(ink.fitted(row, width) for row in rows if row))

    def action_step(self, by: int) -> None:
        self.action_stall(self.menu.cursor + by)

    def action_stall(self, n: int) -> None:
        self.menu.point_at(n)
        self.redraw()

    def action_choose(self) -> None:
        lines = self.campaign.do(_buy(self.menu.value))
        self.app.switch_screen(HorseScreen(self.campaign, self.view.horses[-1].id, "Sold!"))
        if lines[-1].tone == "bad":
            self.game.say(f"{lines[-1]}: {lines[-1].amount}c.", bad=True)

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

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog"):
            yield Words(self._write_heading, id="question")
            yield self.menu
            yield self.key_bar()

    def _write_heading(self, width: int) -> Text:
        title = ink.spread(
            Text("The tack shop", ink.TITLE), ink.coins(self._campaign.view.balance), width
        )
        return ink.lines(
            title,
            "Shopping takes no time. Weapons are fair against bats and in outlaw races; "
            "against a racer anywhere else, they disqualify you.",
        )

    def update(self) -> None:
        view = self._campaign.view
        self.menu.fill(
            [
                Item(
                    [
                        move.name,
                        f"{move.damage} damage" if move.damage else f"-{move.slows} pace",
                        Text(REACHES[move.reach], ink.DIM),
                        "one use" if move.spent else "for ever",
                        ink.coins(move.price),
                        str(view.gear.get(name, "-")),
                    ],
                    name,
                    bool(view.why_not(BuyGear(name))),
                )
                for name, move in view.rules.racing.moves.items()
                if move.price is not None
            ]
        )

    def action_choose(self) -> None:
        self._campaign.do(BuyGear(self.menu.value))
        self.show()
