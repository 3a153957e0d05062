"""A happening: its story, and the choices that it offers."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.campaign import Campaign
from horsegame.engine.deciding import Decide
from horsegame.engine.views.world import Option
from horsegame.ui import places
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.yard import paint_stable
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD, TITLE, TONES, justified, percent, stacked
from horsegame.ui.widgets.menu import Column, Item, Menu
from horsegame.ui.widgets.mount_card import one_line
from horsegame.ui.widgets.page import CampaignPage
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.report import ReportDialog, line_items


class HappeningScreen(CampaignPage):
    """Pick an answer. Each shows what it will do, and the odds if it is a gamble."""

    BINDINGS = [
        Binding("enter", "choose", "choose"),
        *(Binding(str(n + 1), f"answer({n})") for n in range(4)),
        Binding("o", "championship", "championship"),
        Binding("q", "app.title", "quit"),
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self._opened_on, question = self.view, self.view.question
        assert question
        self._question = question
        widest = max(Text(option.label).cell_len for option in question.options)
        self.menu = Menu(Column(width=1), Column(width=min(widest + 1, 44)), Column())
        self.menu.items = [
            Item([Text(str(n), TITLE), option.label, _summary(option)], option, bool(option.closed))
            for n, option in enumerate(question.options, 1)
        ]

    def body(self) -> ComposeResult:
        yield Picture(self._paint)
        yield TextView(self._write_story, id="story")
        yield self.menu
        yield TextView(self._write_outcomes, id="outcomes")

    def _paint(self, width: int, height: int) -> Canvas:
        view = self._opened_on
        chosen = view.horses.index(self._question.mount)
        return paint_stable(width, height, view, chosen)

    def _write_story(self, width: int) -> Text:
        question = self._question
        heading = justified(
            Text(question.title, TITLE),
            one_line(question.mount) if question.mount else Text(),
            width,
        )
        return stacked(heading, question.text)

    def _write_outcomes(self, width: int) -> Text:
        option: Option = self.menu.value
        if option.closed:
            return Text(option.closed, BAD)
        if option.chance == 1:
            return Text(f"{option.then[:1].upper()}{option.then[1:]}.")
        return stacked(
            Text.assemble((f"{percent(option.chance):>4} ", GOOD), f"{option.then}."),
            Text.assemble((f"{percent(1 - option.chance):>4} ", BAD), f"{option.otherwise}."),
        )

    def label_for(self, binding: Binding) -> str:
        return binding.description * (binding.action != "championship" or self.in_a_championship)

    def action_choose(self) -> None:
        self.action_answer(self.menu.cursor)

    def action_answer(self, n: int) -> None:
        if n < len(self._question.options):
            story, *results = self.campaign.do(Decide(n))
            told = Text.assemble((f"{story}. ", TONES[story.tone]), (story.dice, DIM))
            report = ReportDialog(self._question.title, told, line_items(results))
            self.go(places.Play(self.campaign, dialog=report))


def _summary(option: Option) -> Text:
    if option.chance == 1:
        return Text(option.then, DIM)
    test = f"{option.choice.test.title()} roll" if option.choice.test else "a gamble"
    return Text.assemble((f"{test}, {percent(option.chance)}: ", GOLD), (option.then, DIM))
