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
from horsegame.ui.screens.stable.life_story import LifeStory
from horsegame.ui.text_style import DIM, coins
from horsegame.ui.widgets.menu import Column, Item, Menu
from horsegame.ui.widgets.mount_card import kind_of
from horsegame.ui.widgets.page import CampaignPage
from horsegame.ui.widgets.picture import Picture

PAGE = 12


class PastureScreen(CampaignPage):
    """Horses that have retired: by age, by losing heart, or because you said so."""

    HEADING = "The pasture"
    BINDINGS = [Binding("enter", "choose", "life story"), Binding("escape", "back", "back")]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self._unread = starmap(_item, history_of(campaign).pasture())
        self.menu = Menu(
            Column("At grass"),
            Column("", 24),
            Column("Since", 5, right=True),
            Column("Wins", 4, right=True),
            Column("Profit", 8, right=True),
        )

    def body(self) -> ComposeResult:
        yield Picture(self._paint, id="paddock")
        yield self.menu

    def _paint(self, width: int, height: int) -> Canvas:
        mounts = [item.value for item in self.menu.items]
        return paint_pasture(width, height, mounts, self.menu.cursor, season=self.view.season)

    def update(self) -> None:
        self.menu.load_more(self._unread, PAGE)
        empty = Text("Nobody has retired yet. The grass is getting ideas.")
        self.menu.notice = None if self.menu.items else empty

    def label_for(self, binding: Binding) -> str:
        return "" if binding.action == "choose" and not self.menu.items else binding.description

    def action_highlight(self) -> None:
        self.show()

    def action_stall(self, n: int) -> None:
        self.menu.point_at(n)
        self.show()

    def action_choose(self) -> None:
        if self.menu.value:
            self.app.push_screen(LifeStory(self.campaign, self.menu.value))


def _item(since: int, mount: Mount) -> Item:
    figures = str(since), str(mount.meets_won + mount.races_won), coins(mount.profit, True)
    return Item([mount.name, Text(kind_of(mount), DIM), *figures], mount)
