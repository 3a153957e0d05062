"""A run's yearbook, to read, copy or save."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from horsegame.history import SPARKS, Run, yearbook
from horsegame.ui.art.grounds import paint_paddock
from horsegame.ui.guidance import Help
from horsegame.ui.text_style import BAD, DIM, GOOD, TITLE
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.exports import export
from horsegame.ui.widgets.page import Page, back_button, title_bar
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.sharing import COPY_KEYS, copy


class YearbookScreen(Page):
    ABOUT = Help(
        title="the yearbook",
        topic="Score",
        text="A run on one page, with the command that deals a friend the same dice.",
    )
    BINDINGS = [*COPY_KEYS, Binding("escape", "back", "back")]

    def __init__(self, run: Run) -> None:
        super().__init__()
        self._run = run
        self._text = yearbook(run)

    def body(self) -> ComposeResult:
        text = Text(self._text.rstrip())
        text.highlight_regex(rf"\A.*|[{SPARKS}]{{2,}}", TITLE)
        headings = "Score|Best horse|Turning points|Against the .*|To play the same dice"
        text.highlight_regex(rf"(?m)^({headings}|  Week \d+):?", DIM)
        text.highlight_regex(r"(?m)\(\+[\d,]+\)$", GOOD)
        text.highlight_regex(r"(?m)\(-[\d,]+\)$", BAD)
        horses = self._run.view.horses
        best = horses.index(self._run.best_horse) if self._run.best_horse else None
        yield title_bar("The yearbook")
        yield Picture(
            lambda width, height: paint_paddock(width, height, horses, best, self._run.view.season)
        )
        yield VerticalScroll(TextView(lambda _: text))

    def buttons(self) -> ComposeResult:
        yield ActionButton("Copy", "copy")
        yield ActionButton("Save as text", "save")
        yield back_button(main=True)

    def action_copy(self) -> None:
        copy(self, self._text)

    def action_save(self) -> None:
        export(self, f"{self._run.name} yearbook", ".txt", self._text)
