"""What every screen shares: keys that can be clicked, and refusals that are explained."""

from typing import TYPE_CHECKING, cast

from rich.text import Text
from textual.binding import Binding
from textual.events import Click
from textual.screen import Screen

from horsegame.campaign import Campaign
from horsegame.engine.views.view import View
from horsegame.ui import ink
from horsegame.ui.widgets.picture import Drawn, Words

if TYPE_CHECKING:
    from horsegame.ui.app import HorseGame

KEY_NAMES = {
    "escape": "esc", "question_mark": "?", "backspace": "⌫",
    "up": "↑", "down": "↓", "left": "←", "right": "→",
    "left_square_bracket": "[", "right_square_bracket": "]",
}  # fmt: skip


class Page(Screen[None]):
    BINDINGS = [Binding("enter", "choose")]

    @property
    def game(self) -> "HorseGame":
        return cast("HorseGame", self.app)

    def update(self) -> None:
        """Bring the screen's menus up to date. Runs whenever it comes to the front."""

    def show(self) -> None:
        with self.game.explaining():
            self.update()
        self.redraw()

    def redraw(self) -> None:
        for widget in self.query(Drawn):
            widget.redraw()

    def on_screen_resume(self) -> None:
        if self.is_current:
            self.show()

    def label_for(self, binding: Binding) -> str:
        """What the key bar calls a key just now. With no label, it is left off."""
        return binding.description

    def key_bar(self) -> Words:
        return Words(self._keys, id="keys")

    def _keys(self, width: int) -> Text:
        rows = [Text()]
        for binding in cast(list[Binding], self.BINDINGS):
            if label := self.label_for(binding):
                key = binding.key.split(",")[0]
                button = Text.assemble((KEY_NAMES.get(key, key), ink.TITLE), f" {label}")
                if rows[-1].cell_len + button.cell_len > width:
                    rows.append(Text())
                rows[-1] += ink.clickable(button, binding.action) + "  "
        return ink.lines(*(row[:-2] for row in rows))

    async def on_click(self, click: Click) -> None:
        if action := click.style.meta.get("act"):
            await self.app.run_action(action, self)

    def action_highlight(self) -> None:
        self.redraw()

    def action_back(self) -> None:
        if self.is_active:
            self.dismiss()


class CampaignPage(Page):
    """A screen within a campaign, under the week, the money and the score."""

    HEADING = ""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self.campaign = campaign

    @property
    def view(self) -> View:
        return self.campaign.view

    def status_bar(self) -> Words:
        return Words(self._status, id="status")

    def _status(self, width: int) -> Text:
        view, campaign, (least, most) = self.view, self.campaign, self.view.upkeep
        where = "ironman" if campaign.ironman else campaign.branch_name
        title = Text.assemble((self.HEADING or campaign.name, ink.TITLE), (f" · {where}", ink.DIM))
        week = f"Week {max(1, view.turn)}" + (f" of {view.last_turn}" if view.last_turn else "")
        bill = f"{least}-{most}c" if most > least else f"{least}c"
        purse = Text.assemble(
            (week, "bold"), "   ", ink.coins(view.balance), (f"   next upkeep {bill}", ink.DIM)
        )
        score = view.score
        parts = {"horses": score.horses + score.pasture, "stalls": score.stables}
        parts |= {"renown": score.renown, "cash": score.cash}
        items = Text(" + ".join(f"{name} {points:,}" for name, points in parts.items()), ink.DIM)
        rank = Text.assemble((f"Score {score.total:,} ", "bold"), view.rank)
        if view.balance < 0 and view.rules.debt and not view.over:
            left = view.rules.debt.forecloses_after - view.turns_in_debt
            when = "this week" if left == 1 else f"in {left} weeks"
            rank = Text.assemble(
                (f"Score {score.total:,} ", "bold"), (f"Foreclosure {when}!", ink.BAD)
            )
        return ink.lines(ink.spread(title, purse, width), ink.spread(rank, items, width))
