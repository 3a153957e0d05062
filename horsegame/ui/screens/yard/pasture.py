"""The pasture, where the retired are visited."""

from itertools import chain, starmap

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.campaign import Campaign
from horsegame.engine.views.mounts import Mount
from horsegame.history import Departure, history_of
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.estate import paint_pasture
from horsegame.ui.art.tableau import paint_tableau
from horsegame.ui.guidance import Help
from horsegame.ui.places import CareerVisit
from horsegame.ui.text_style import DIM, coins
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import TabPage
from horsegame.ui.widgets.mount_card import kind_of
from horsegame.ui.widgets.picture import Picture
from horsegame.ui.widgets.table import Column, Item, Table, figures

ELSEWHERE = {"sold": "sold", "forfeit": "taken"}
"""The words for each way of leaving that does not lead here."""


class PastureScreen(TabPage):
    """Horses that have retired, and a list of those that have left in other ways."""

    SECTION = "pasture"
    ABOUT = Help(
        title="the pasture",
        topic="Score",
        text="The retired, and after them any that were sold or taken. Each has its career.",
    )
    BINDINGS = [Binding("enter", "choose", "career")]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        names = Column("At grass or gone", words=True), Column(words=True)
        self.table = Table(*names, *figures("Since week", "Wins", "Profit"), sortable=True)

    def body(self) -> ComposeResult:
        yield Picture(self._paint, id="paddock")
        yield self.table

    def buttons(self) -> ComposeResult:
        yield ActionButton("Career", "choose", main=True)

    @property
    def _at_grass(self) -> list[Mount]:
        return [item.value for item in self.table.items if isinstance(item.value, Mount)]

    def note(self, width: int) -> Text:
        if self._at_grass:
            return Text()
        return Text("Nobody has retired yet. The sheep are keeping it warm.")

    def _paint(self, width: int, height: int) -> Canvas:
        mounts = self._at_grass
        if not mounts:
            return paint_tableau(
                width, height, ("yard", ["sheep", "hay", "sheep"]), self.view.season
            )
        chosen = mounts.index(self.table.value) if self.table.value in mounts else None
        return paint_pasture(width, height, mounts, chosen, season=self.view.season)

    def update(self) -> None:
        if not self.table.items:
            history = history_of(self.campaign)
            elsewhere = (each for each in history.departures() if each.how in ELSEWHERE)
            self.table.fill(chain(starmap(_item, history.pasture()), map(_gone, elsewhere)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "choose":
            return bool(self.table.items)
        return super().check_action(action, parameters)

    def action_stall(self, n: int) -> None:
        self.table.point_at(self._at_grass[n])

    def action_choose(self) -> None:
        horse = self.table.value
        self.go(CareerVisit(self.campaign, [horse.id if isinstance(horse, Mount) else horse.horse]))


def _item(since: int, mount: Mount) -> Item:
    record = str(since), str(mount.wins), coins(mount.profit, True)
    return Item([mount.name, Text(kind_of(mount), DIM), *record], mount)


def _gone(departure: Departure) -> Item:
    record = str(departure.turn), "", coins(departure.profit, True)
    return Item([departure.name, Text(ELSEWHERE[departure.how], DIM), *record], departure)
