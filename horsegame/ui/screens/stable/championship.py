"""The Championship on one page: the contract, the cup, the final and the strap."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from horsegame.campaign import Campaign
from horsegame.ui.art.yard import paint_stable
from horsegame.ui.screens.stable import prospects
from horsegame.ui.widgets.page import CampaignPage
from horsegame.ui.widgets.picture import Picture, TextView

PARTS = (
    prospects.contract_part,
    prospects.chances_part,
    prospects.cup_part,
    prospects.final_part,
    prospects.strap_part,
)


class ChampionshipScreen(CampaignPage):
    HEADING = "The Championship"
    BINDINGS = [
        Binding("pagedown,space", "turn(1)", "read on"),
        Binding("pageup", "turn(-1)", "turn back"),
        Binding("escape,enter,o", "back", "back"),
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self._pages = VerticalScroll(TextView(self._write), id="prospects")

    def body(self) -> ComposeResult:
        yield Picture(lambda width, height: paint_stable(width, height, self.view))
        yield self._pages

    def _write(self, width: int) -> Text:
        gap = Text("\n\n" if self.has_class("-tall") else "\n")
        return gap.join(filter(None, (part(self.view, width) for part in PARTS)))

    def action_turn(self, by: int) -> None:
        self._pages.scroll_relative(y=by * (self._pages.size.height - 2), animate=False)

    def action_championship(self) -> None:
        """This is it already."""
