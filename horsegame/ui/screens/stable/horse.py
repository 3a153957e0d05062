"""One horse: its portrait, its life, and what can be done about it."""

from collections.abc import Callable

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll

from horsegame.campaign import Campaign
from horsegame.engine.views.mounts import Mount
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.yard import paint_paddock
from horsegame.ui.screens.stable import horse_dialogs
from horsegame.ui.screens.stable.life_story import life_of
from horsegame.ui.screens.stable.prospects import racing_words
from horsegame.ui.text_style import DIM, stacked
from horsegame.ui.widgets.mount_card import mount_card
from horsegame.ui.widgets.page import CampaignPage, Page
from horsegame.ui.widgets.picture import Picture, TextView

DIALOGS: dict[str, Callable[[CampaignPage, Mount], Page]] = {
    "rename": horse_dialogs.rename_dialog,
    "evolve": horse_dialogs.evolve_dialog,
    "gallop": horse_dialogs.gallop_dialog,
    "sell": horse_dialogs.sell_dialog,
}


class HorseScreen(CampaignPage):
    HEADING = "In the paddock"
    BINDINGS = [
        Binding("n", "ask('rename')", "rename"),
        Binding("e", "ask('evolve')", "evolve"),
        Binding("t", "ask('gallop')", "trial gallop"),
        Binding("s", "ask('sell')", "sell or retire"),
        Binding("escape,enter", "back", "back"),
    ]

    def __init__(self, campaign: Campaign, horse: str, greeting: str = "") -> None:
        super().__init__(campaign)
        self._mount: Mount = next(mount for mount in self.view.horses if mount.id == horse)
        self._greeting, self._retires = greeting, ""
        self._life: list[Text] = []

    def body(self) -> ComposeResult:
        yield Picture(self._paint, id="paddock")
        with Horizontal(id="family"):
            yield TextView(self._write_card, id="mount")
            yield VerticalScroll(TextView(self._write_life), id="life")

    def _paint(self, width: int, height: int) -> Canvas:
        canvas = paint_paddock(width, height, [self._mount])
        canvas.centred(width // 2, 0, self._greeting and f" {self._greeting} ", 0x16161C, 0xF5B942)
        return canvas

    def _write_card(self, width: int) -> Text:
        mount, view = self._mount, self.view
        return mount_card(mount, width, view.rules, view.turn, view.edges(mount.id))

    def _write_life(self, width: int) -> Text:
        mount = self._mount
        worth = f"Worth {mount.worth:,}c, sells for {mount.sale_price:,}c, scores {mount.points}."
        return stacked(Text(worth + self._retires, DIM), *self._life)

    def update(self) -> None:
        if found := [mount for mount in self.view.horses if mount.id == self._mount.id]:
            self._mount, age = found[0], self.view.retiring_age(found[0].id)
            self._life = racing_words(self._mount, self.view) + life_of(self._mount, self.campaign)
            self._retires = f" Retires at {age}." if age else ""
        else:
            self.action_back()

    def action_ask(self, dialog: str) -> None:
        self.app.push_screen(DIALOGS[dialog](self, self._mount))
