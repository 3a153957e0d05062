"""What is paying, and what is not: each horse, building, brass and hand."""

from itertools import islice, takewhile
from typing import NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.campaign import Campaign
from horsegame.engine.model.horse import short_name
from horsegame.engine.views.returns import Return, returns_over
from horsegame.history import history_of
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.grounds import paint_paddock
from horsegame.ui.guidance import Help
from horsegame.ui.screens.ledger.page import WEEKS_WEIGHED, LedgerPage
from horsegame.ui.text_style import BAD, DIM, GOOD, coins, meter
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.mount_card import record_of
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.table import Column, Item, Table, figures

MOST_ENTRIES = 400
BAR = 10
NAME_ROOM = 22
GONE = "horse, gone"
METHODS = {
    "horse": "Its prizes and purses, against its price, feed, fees and training.",
    GONE: "Its prizes, purses and any sale, against its price, feed, fees and training.",
    "building": "Its figure is what you would have lost without it, on average, less its price "
    "and upkeep. Spirit, foals and training are not counted.",
    "brass": "Its figure is what you would have lost without it, on average. "
    "What it does in races and for decks is not counted.",
    "hand": "Their share of the bounties and hauls, against their fee, kit and wages. "
    "Brasses, mounts and tolls not paid are not counted.",
}
ANY_OTHER_METHOD = "Its figure is what you would have lost without it, on average."


class Earner(NamedTuple):
    kind: str
    name: str
    sums: Return
    horse: str = ""

    @property
    def uncounted(self) -> bool:
        """Whether this is a brass whose good is not in coins."""
        return self.kind == "brass" and not round(self.sums.brought_in)

    @property
    def net(self) -> int:
        return round(self.sums.brought_in) - round(self.sums.cost)


class ReturnsScreen(LedgerPage):
    SECTION = "returns"
    ABOUT = Help(
        title="what pays",
        topic="Score",
        text=(
            "What each horse, building, brass and hand has brought in, and what it has cost. The "
            "line beneath says how each is counted."
        ),
    )
    BINDINGS = [Binding("enter", "choose", "the horse's page")]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        names = Column("Name"), Column("Kind"), Column("About", words=True, needs=100)
        self.table = Table(*names, *figures("Brought in", "Cost", "Net"), Column(), sortable=True)
        rules = self.view.rules
        self._about = {each.name: each.about for each in rules.buildings.values()}
        if rules.strap:
            self._about |= {each.name: each.about for each in rules.strap.brasses.values()}

    def body(self) -> ComposeResult:
        yield Picture(self._paint, id="earners")
        yield self.table.add_class("fills")
        yield TextView(self._write_method, id="particulars")

    def buttons(self) -> ComposeResult:
        yield from super().buttons()
        yield ActionButton(lambda: f"See {self.table.value.name}", "choose", main=True)

    def note(self, width: int) -> Text:
        return Text(f"Coins only, {self.period}.", DIM)

    def _paint(self, width: int, height: int) -> Canvas:
        """Paint the horses in the table's order, with a mark over the one under the cursor."""
        mounts = {mount.id: mount for mount in self.view.horses}
        listed = [item.value.horse for item in self.table.items if item.value.horse]
        earner = self.table.value
        chosen = listed.index(earner.horse) if earner and earner.horse else None
        canvas = paint_paddock(
            width, height, [mounts[key] for key in listed], chosen, self.view.season
        )
        canvas.hotspots.clear()
        return canvas

    def _write_method(self, width: int) -> Text:
        if not (earner := self.table.value):
            return Text("Nothing has been earned or bought yet.", DIM)
        about = "" if earner.horse else self._about.get(earner.name, "")
        if earner.uncounted:
            method = "What it does has no figure in coins."
        else:
            method = METHODS.get(earner.kind, ANY_OTHER_METHOD)
        return Text.assemble(f"{about} ".lstrip(), (method, DIM))

    def _sums(self, horse: str) -> Return:
        entries = islice(history_of(self.campaign).ledger(horse), MOST_ENTRIES)
        amounts = [
            line.amount for line in entries if line.turn > self.view.turn - WEEKS_WEIGHED - 1
        ]
        return Return(-sum(n for n in amounts if n < 0), sum(n for n in amounts if n > 0))

    def _horses(self) -> list[Earner]:
        """The stable's horses, and those that have left in the weeks that are weighed."""
        view = self.view
        departures = history_of(self.campaign).departures()
        lately = takewhile(lambda each: each.turn > view.turn - WEEKS_WEIGHED - 1, departures)
        gone = {each.horse: each.name for each in lately if each.horse not in view.nicknames}
        return [
            *(Earner("horse", m.nickname, self._sums(m.id), m.id) for m in view.horses),
            *(Earner(GONE, short_name(name, NAME_ROOM), self._sums(k)) for k, name in gone.items()),
        ]

    def update(self) -> None:
        earners = self._horses()
        earners += (
            Earner(*key, sums) for key, sums in returns_over(self.steps(), self.view.rules).items()
        )
        most = max((abs(earner.net) for earner in earners), default=0) or 1
        ranked = sorted(earners, key=lambda each: (each.uncounted, -each.net))
        about = self._about | {
            mount.nickname: record_of(mount).plain.partition(",")[0] for mount in self.view.horses
        }
        self.table.fill(_item(each, about.get(each.name, ""), most) for each in ranked)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "choose":
            return bool(self.table.value and self.table.value.horse)
        return super().check_action(action, parameters)

    def action_choose(self) -> None:
        self.action_meet(self.table.value.horse)


def _item(earner: Earner, about: str, most: int) -> Item:
    words = earner.name, Text(f"{earner.kind} ", DIM), Text(about, DIM)
    if earner.uncounted:
        return Item([*words, "", "", "", Text("not in coins", DIM)], earner)
    sums = (f"{round(each):,}c" for each in (earner.sums.brought_in, earner.sums.cost))
    bar = meter(abs(earner.net), most, BAR, GOOD if earner.net > 0 else BAD)
    return Item([*words, *sums, coins(earner.net, True), bar], earner)
