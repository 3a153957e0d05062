"""A draft: a pick of contracts, brasses or quirks, or a mount found in a lair."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from horsegame.campaign import Campaign
from horsegame.engine.deciding import Decide
from horsegame.engine.views.world import Option
from horsegame.ui import places
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.yard import paint_paddock, paint_stable
from horsegame.ui.screens.stable import prospects
from horsegame.ui.text_style import BAD, CURSOR, GOLD, TITLE, clickable, fitted, stacked
from horsegame.ui.widgets.contract import aim
from horsegame.ui.widgets.mount_card import mount_card
from horsegame.ui.widgets.page import CampaignPage
from horsegame.ui.widgets.picture import Picture, TextView

MOST_ANSWERS, MARGIN = 9, 4


class DraftScreen(CampaignPage):
    BINDINGS = [
        Binding("enter", "choose", "choose"),
        Binding("up,left", "step(-1)", "previous"),
        Binding("down,right", "step(1)", "next"),
        *(Binding(str(n + 1), f"answer({n})") for n in range(MOST_ANSWERS)),
        Binding("o,escape", "championship", "championship"),
        Binding("q", "app.title", "quit"),
    ]

    def __init__(self, campaign: Campaign, on_top: bool = False) -> None:
        """`on_top` goes back to the screen beneath, which may hold half a plan for the week."""
        super().__init__(campaign)
        self._opened_on, question = self.view, self.view.question
        assert question
        self._question, self._on_top, self._chosen = question, on_top, 0

    def body(self) -> ComposeResult:
        question = self._question
        yield Picture(self._paint)
        yield TextView(lambda _: stacked(Text(question.title, TITLE), question.text), id="terms")
        yield TextView(self._write_cards, id="draft")
        yield VerticalScroll(TextView(self._write_background), id="prospects", can_focus=False)

    def _paint(self, width: int, height: int) -> Canvas:
        if mount := self._question.mount:
            return paint_paddock(width, height, [mount])
        return paint_stable(width, height, self._opened_on)

    def _write_cards(self, width: int) -> Text:
        return stacked(
            *(self._card(n, each, width) for n, each in enumerate(self._question.options))
        )

    def _card(self, n: int, option: Option, width: int) -> Text:
        words = Text.assemble((f"{option.label}. ", f"bold {GOLD}"), option.then)
        if option.closed:
            words.append(f" {option.closed}", BAD)
        margin, rows = Text(f"{'▸' if n == self._chosen else ' '}{n + 1}", TITLE), []
        for line in words.wrap(self.app.console, max(1, width - MARGIN)):
            rows.append(fitted(fitted(margin, MARGIN - 1) + line, width))
            margin = Text()
        card = stacked(*rows)
        if n == self._chosen:
            card.stylize(f"on {CURSOR}")
        return clickable(card, f"point({n})")

    def _write_background(self, width: int) -> Text:
        """What the cards are to be judged by."""
        view, question = self._opened_on, self._question
        if mount := question.mount:
            return mount_card(mount, width, view.rules, edges=view.edges(mount.id))
        parts = [prospects.chances_part(view, width)]
        if question.id == "contract":
            parts.insert(0, prospects.cup_part(view, width, brief=True))
            parts.insert(0, Text(aim(view) * (view.turn == 1), GOLD))
        elif question.id == "brass":
            parts.insert(0, prospects.strap_part(view, width))
        return stacked(*filter(None, parts))

    def applies(self, binding: Binding) -> bool:
        return not binding.key.isdigit() or int(binding.key) <= len(self._question.options)

    def action_point(self, n: int) -> None:
        self._chosen = n
        self.redraw()

    def action_step(self, by: int) -> None:
        self.action_point(max(0, min(self._chosen + by, len(self._question.options) - 1)))

    def action_choose(self) -> None:
        self.action_answer(self._chosen)

    def action_answer(self, n: int) -> None:
        if n >= len(self._question.options):
            return
        lines = self.campaign.do(Decide(n))
        if lines and not self.view.question:  # Or it would cover the next question.
            self.host.toast(f"{lines[0]}.")
        if self._on_top and self.view.phase == "stable":
            self.action_back()
        else:
            self.go(places.Play(self.campaign))
