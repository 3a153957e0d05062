"""The tack shop where horses learn no cards: gear for rough riding."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.campaign import Campaign
from horsegame.engine.stable.tack import BuyGear
from horsegame.ui.art.tableau import paint_tableau
from horsegame.ui.guidance import Help, NamedBinding
from horsegame.ui.text_style import DIM, coins
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import TabPage
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.table import Column, Item, Table, figures

REACHES = {
    "melee": "same zone",
    "thrown": "up to one zone away",
    "dropped": "the zone behind",
    "bow": "any zone, harder with range",
    "magic": "any zone; stewards may see",
}
SHOP = "square", ("basket", "big-lemon", "villager-hatted", "mallet", "wheel")
TO_THE_DEALERS = NamedBinding(
    "escape", "visit('dealer')", "horses", name="market", tooltip="buy horses from the dealers"
)


class TackShop(TabPage):
    SECTION = "tack"
    SPENDS = True
    ABOUT = Help(
        title="the tack shop",
        topic="Rough riding",
        text="Gear belongs to the stable and goes to every race. Shopping takes no time.",
    )
    BINDINGS = [
        Binding("enter", "choose", "buy one"),
        TO_THE_DEALERS,
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        words = Column("Gear"), Column("Does"), Column("Reaches", words=True), Column("Lasts")
        self.table = Table(*words, *figures("Price", "Yours"), sortable=True)

    def body(self) -> ComposeResult:
        advice = (
            "Shopping takes no time, and gear goes to every race. Weapons are fair against bats "
            "and in outlaw races; against a racer anywhere else, they disqualify you."
        )
        yield Picture(lambda width, height: paint_tableau(width, height, SHOP, self.view.season))
        yield self.table
        yield TextView(lambda _: Text(advice, DIM), id="terms")

    def buttons(self) -> ComposeResult:
        yield ActionButton(
            self._label, "choose", True, lambda: self.view.why_not(BuyGear(self.table.value))
        )

    def _label(self) -> str:
        move = self.view.rules.racing.moves.get(self.table.value)
        return f"Buy one {move.name.lower()}: {move.price}c" if move else ""

    def update(self) -> None:
        view = self.view
        items = []
        for name, move in view.rules.racing.moves.items():
            if move.price is not None:
                effect = (
                    f"{move.damage.least}-{move.damage.most} damage"
                    if move.damage
                    else f"slows by {move.slows}"
                )
                reach = Text(REACHES[move.reach], DIM)
                lasts = "one use" if move.spent else "for ever"
                owned = view.yard.gear.get(name, "-")
                cells = move.name, effect, reach, lasts, coins(move.price), str(owned)
                items.append(Item(cells, name, bool(view.why_not(BuyGear(name)))))
        self.table.fill(items)

    def action_choose(self) -> None:
        if self.table.value:
            self.campaign.do(BuyGear(self.table.value))
