"""Something has come up, and there is a choice to make."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.campaign import Campaign
from horsegame.engine.views.world import Option
from horsegame.engine.world.happenings import Decide
from horsegame.ui import ink
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.yard import paint_stable
from horsegame.ui.screens.report import COLUMNS, line_items
from horsegame.ui.widgets.dialogs import Tell
from horsegame.ui.widgets.menu import Column, Item, Menu
from horsegame.ui.widgets.mount_card import one_line
from horsegame.ui.widgets.page import CampaignPage
from horsegame.ui.widgets.picture import Picture, Words


class HappeningScreen(CampaignPage):
    """Pick an answer. Each shows what it will do, and the odds if it is a gamble."""

    BINDINGS = [
        Binding("enter", "choose", "choose"),
        *(Binding(str(n + 1), f"answer({n})") for n in range(4)),
        Binding("q", "app.title", "quit"),
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self._then, question = self.view, self.view.question
        assert question
        self._question = question
        widest = max(Text(option.label).cell_len for option in question.options)
        self.menu = Menu(Column(width=1), Column(width=min(widest + 1, 44)), Column())
        self.menu.items = [
            Item(
                [Text(str(n), ink.TITLE), option.label, _gist(option)], option, bool(option.closed)
            )
            for n, option in enumerate(question.options, 1)
        ]

    def compose(self) -> ComposeResult:
        yield self.status_bar()
        yield Picture(self._paint)
        yield Words(self._write_story, id="story")
        yield self.menu
        yield Words(self._write_outcomes, id="outcomes")
        yield self.key_bar()

    def _paint(self, width: int, height: int) -> Canvas:
        view = self._then
        chosen = view.horses.index(self._question.mount)
        return paint_stable(width, height, view, chosen)

    def _write_story(self, width: int) -> Text:
        question = self._question
        heading = ink.spread(Text(question.title, ink.TITLE), one_line(question.mount), width)
        return ink.lines(heading, question.text)

    def _write_outcomes(self, width: int) -> Text:
        option: Option = self.menu.value
        if option.closed:
            return Text(option.closed, ink.BAD)
        if option.chance == 1:
            return Text(f"{option.then[:1].upper()}{option.then[1:]}.")
        return ink.lines(
            Text.assemble((f"{ink.percent(option.chance):>4} ", ink.GOOD), f"{option.then}."),
            Text.assemble(
                (f"{ink.percent(1 - option.chance):>4} ", ink.BAD), f"{option.otherwise}."
            ),
        )

    def action_choose(self) -> None:
        self.action_answer(self.menu.cursor)

    def action_answer(self, n: int) -> None:
        if n < len(self._question.options):
            story, *results = self.campaign.do(Decide(n))
            self.game.play(self.campaign)
            told = Text.assemble((f"{story}. ", ink.TONES[story.tone]), (story.dice, ink.DIM))
            self.app.push_screen(Tell(self._question.title, told, COLUMNS, line_items(results)))


def _gist(option: Option) -> Text:
    if option.chance == 1:
        return Text(option.then, ink.DIM)
    test = f"{option.choice.test.title()} roll" if option.choice.test else "a gamble"
    return Text.assemble(
        (f"{test}, {ink.percent(option.chance)}: ", ink.GOLD), (option.then, ink.DIM)
    )
