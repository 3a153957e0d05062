"""One horse: its portrait, its pedigree, and what can be done about it."""

from collections.abc import Iterator

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.campaign import Campaign
from horsegame.engine.horse import Ancestor
from horsegame.engine.views.mounts import Mount
from horsegame.ui import ink
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.sprites import coat_of
from horsegame.ui.art.yard import paint_paddock
from horsegame.ui.screens import dealings
from horsegame.ui.widgets.mount_card import mount_card
from horsegame.ui.widgets.page import CampaignPage
from horsegame.ui.widgets.picture import Picture, Words


def pedigree(parents: tuple[Ancestor, ...], indent: str = "") -> Iterator[Text]:
    for n, parent in enumerate(parents, 1):
        last, coat = n == len(parents), f"#{coat_of(parent.colour)['coat']:06x}"
        yield Text.assemble(
            (indent + ("└─" if last else "├─"), ink.FAINT), ("■ ", coat), parent.name
        )
        yield from pedigree(parent.parents, indent + ("  " if last else "│ "))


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
        self._greeting = greeting

    def compose(self) -> ComposeResult:
        yield self.status_bar()
        yield Picture(self._paint, id="paddock")
        with Horizontal(id="family"):
            yield Words(
                lambda width: mount_card(self._mount, width, self.view.rules, self.view.turn),
                id="mount",
            )
            yield Words(self._write_pedigree, id="pedigree")
        yield self.key_bar()

    def _paint(self, width: int, height: int) -> Canvas:
        canvas = paint_paddock(width, height, [self._mount])
        canvas.centred(width // 2, 0, self._greeting and f" {self._greeting} ", 0x16161C, 0xF5B942)
        return canvas

    def _write_pedigree(self, width: int) -> Text:
        mount = self._mount
        tree = [ink.fitted(line, width) for line in pedigree(mount.parents)]
        worth = f"Worth {mount.worth:,}c, sells for {mount.sale_price:,}c, scores {mount.points}."
        unknown = Text("Unrecorded. It does not like to talk about it.", ink.DIM)
        return ink.lines(Text(worth, ink.DIM), Text("Pedigree", ink.TITLE), *(tree or [unknown]))

    def update(self) -> None:
        if found := [mount for mount in self.view.horses if mount.id == self._mount.id]:
            self._mount = found[0]
        else:
            self.action_back()

    def action_ask(self, dealing: str) -> None:
        self.app.push_screen(getattr(dealings, dealing)(self, self._mount))
