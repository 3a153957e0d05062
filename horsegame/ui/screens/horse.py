"""One horse: its portrait, its life, and what can be done about it."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll

from horsegame.campaign import Campaign
from horsegame.engine.views.mounts import Mount
from horsegame.ui import ink
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.yard import paint_paddock
from horsegame.ui.screens import dealings
from horsegame.ui.screens.life import life_of
from horsegame.ui.widgets.mount_card import mount_card
from horsegame.ui.widgets.page import CampaignPage
from horsegame.ui.widgets.picture import Picture, Words


class HorseScreen(CampaignPage):
    HEADING = "In the paddock"
    BINDINGS = [
        Binding("n", "ask('renaming')", "rename"),
        Binding("e", "ask('evolving')", "evolve"),
        Binding("t", "ask('trial_gallop')", "trial gallop"),
        Binding("s", "ask('parting')", "sell or retire"),
        Binding("escape,enter", "back", "back"),
    ]

    def __init__(self, campaign: Campaign, horse: str, greeting: str = "") -> None:
        super().__init__(campaign)
        self._mount: Mount = next(mount for mount in self.view.horses if mount.id == horse)
        self._greeting, self._retires = greeting, ""
        self._life: list[Text] = []

    def compose(self) -> ComposeResult:
        yield self.status_bar()
        yield Picture(self._paint, id="paddock")
        with Horizontal(id="family"):
            yield Words(
                lambda width: mount_card(self._mount, width, self.view.rules, self.view.turn),
                id="mount",
            )
            yield VerticalScroll(Words(self._write_life), id="life")
        yield self.key_bar()

    def _paint(self, width: int, height: int) -> Canvas:
        canvas = paint_paddock(width, height, [self._mount])
        canvas.centred(width // 2, 0, self._greeting and f" {self._greeting} ", 0x16161C, 0xF5B942)
        return canvas

    def _write_life(self, width: int) -> Text:
        mount = self._mount
        worth = f"Worth {mount.worth:,}c, sells for {mount.sale_price:,}c, scores {mount.points}."
        return ink.lines(Text(worth + self._retires, ink.DIM), *self._life)

    def update(self) -> None:
        if found := [mount for mount in self.view.horses if mount.id == self._mount.id]:
            self._mount, age = found[0], self.view.retiring_age(found[0].id)
            self._life = life_of(self._mount, self.campaign)
            self._retires = f" Retires at {age}." if age else ""
        else:
            self.action_back()

    def action_ask(self, dealing: str) -> None:
        self.app.push_screen(getattr(dealings, dealing)(self, self._mount))
