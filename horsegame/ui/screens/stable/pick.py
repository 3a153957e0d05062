"""Picking one of a few mounts: the stable's first, or the prize of a match."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.campaign import Campaign
from horsegame.engine.founding import PickHorse
from horsegame.engine.model.commands import Command
from horsegame.engine.race.commands import ClaimPrize
from horsegame.ui import places
from horsegame.ui.art.yard import paint_paddock
from horsegame.ui.text_style import GOLD, TITLE, clickable, stacked
from horsegame.ui.widgets.contract import aim
from horsegame.ui.widgets.dialogs import Answer, Ask
from horsegame.ui.widgets.mount_card import mount_card
from horsegame.ui.widgets.page import CampaignPage
from horsegame.ui.widgets.picture import Picture, TextView

ADVICE = {
    "choosing": "Pick your first horse. It wins a sport by rolling that attribute or under on a "
    "d20, and each loss costs spirit.",
    "claiming": "The match is yours, and so is one of their mounts.",
}


class PickScreen(CampaignPage):
    BINDINGS = [
        Binding("left,up", "step(-1)", "previous"),
        Binding("right,down", "step(1)", "next"),
        Binding("enter", "choose", "take this one"),
        Binding("q", "app.title", "title"),
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self._mounts, self._chosen, self._advice = self.view.choices, 0, ADVICE[self.view.phase]
        if self.view.rules.racecraft:
            self._advice += " A figure such as +1 is what it adds in races."

    def body(self) -> ComposeResult:
        goal = [Text(words, GOLD)] if (words := aim(self.view)) else []
        yield TextView(lambda _: stacked(*goal, self._advice), id="terms")
        yield Picture(lambda w, h: paint_paddock(w, h, self._mounts, self._chosen), id="paddock")
        yield Horizontal(
            *(TextView(partial(self._card, n)) for n in range(len(self._mounts))),
            id="cards",
            classes="-racecraft" * bool(self.view.rules.racecraft),
        )

    def _card(self, n: int, width: int) -> Text:
        mount = self._mounts[n]
        card = mount_card(mount, width, self.view.rules, edges=self.view.edges(mount.id))
        if n == self._chosen:
            card.stylize(TITLE, 0, len(mount.name))
        return clickable(card, f"stall({n})")

    def action_step(self, by: int) -> None:
        self.action_stall((self._chosen + by) % len(self._mounts))

    def action_stall(self, n: int) -> None:
        self._chosen = n
        self.redraw()

    def action_choose(self) -> None:
        mount, view = self._mounts[self._chosen], self.view
        if view.phase == "choosing":
            self._do(PickHorse(mount.id))
            return
        keep, sell = ClaimPrize(mount.id), ClaimPrize(mount.id, sell=True)
        stall = (
            "there is a stall free"
            if view.free_stalls
            else f"builds a stall, {view.stall_price()}c"
        )
        answers = (
            Answer("Take it home", partial(self._do, keep), stall, view.why_not(keep)),
            Answer("Sell it here", partial(self._do, sell), f"{mount.sale_price:,}c"),
        )
        self.app.push_screen(Ask(mount.name, "", *answers))

    def _do(self, command: Command) -> None:
        turn = self.view.turn
        self.campaign.do(command)
        self.go(places.Play(self.campaign, report=turn))
