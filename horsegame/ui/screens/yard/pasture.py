"""The pasture, where the retired are visited."""

from itertools import starmap

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.campaign import Campaign
from horsegame.engine.views.mounts import Mount
from horsegame.history import history_of
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.estate import paint_pasture
from horsegame.ui.art.tableau import paint_tableau
from horsegame.ui.guidance import Help
from horsegame.ui.text_style import DIM, coins
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import TabPage
from horsegame.ui.widgets.life_story import LifeStory
from horsegame.ui.widgets.mount_card import kind_of
from horsegame.ui.widgets.picture import Picture
from horsegame.ui.widgets.table import Column, Item, Table, figures


class PastureScreen(TabPage):
    """Horses that have retired: by age, by losing heart, or because you said so."""

    SECTION = "pasture"
    ABOUT = Help(
        title="the pasture",
        topic="Score",
        text="The retired, and the story of each.",
    )
    BINDINGS = [Binding("enter", "choose", "life story")]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        names = Column("At grass", words=True), Column(words=True)
        self.table = Table(*names, *figures("Since week", "Wins", "Profit"), sortable=True)

    def body(self) -> ComposeResult:
        yield Picture(self._paint, id="paddock")
        yield self.table

    def buttons(self) -> ComposeResult:
        yield ActionButton("Life story", "choose", main=True)

    def note(self, width: int) -> Text:
        if self.table.items:
            return Text()
        return Text("Nobody has retired yet. The sheep are keeping it warm.")

    def _paint(self, width: int, height: int) -> Canvas:
        mounts = [item.value for item in self.table.items]
        if not mounts:
            return paint_tableau(
                width, height, ("yard", ["sheep", "hay", "sheep"]), self.view.season
            )
        return paint_pasture(width, height, mounts, self.table.cursor_row, season=self.view.season)

    def update(self) -> None:
        if not self.table.items:
            self.table.fill(starmap(_item, history_of(self.campaign).pasture()))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "choose":
            return bool(self.table.items)
        return super().check_action(action, parameters)

    def action_stall(self, n: int) -> None:
        self.table.move_cursor(row=n)

    def action_choose(self) -> None:
        self.app.push_screen(LifeStory(self.campaign, self.table.value))


def _item(since: int, mount: Mount) -> Item:
    record = str(since), str(mount.wins), coins(mount.profit, True)
    return Item([mount.name, Text(kind_of(mount), DIM), *record], mount)
