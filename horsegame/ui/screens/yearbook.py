"""A run's yearbook, to read, copy or save."""

from typing import TYPE_CHECKING

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from horsegame.content.text import shown
from horsegame.history import SPARKS, Run, yearbook
from horsegame.saves_folder import write_report
from horsegame.ui import ink
from horsegame.ui.art.yard import paint_paddock
from horsegame.ui.widgets.dialogs import AskText
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.picture import Picture, Words

if TYPE_CHECKING:
    from horsegame.ui.app import HorseGame


def offer_to_save(game: "HorseGame", stem: str, suffix: str, text: str) -> None:
    def save(typed: str) -> None:
        game.say(f"Saved as {shown(write_report(typed, text), 200)}.")

    game.push_screen(AskText("Save as", str(game.folder.spare_path(stem, suffix)), save))


class YearbookScreen(Page):
    BINDINGS = [
        Binding("c", "copy", "copy"),
        Binding("s", "save", "save as text"),
        Binding("escape", "back", "back"),
    ]

    def __init__(self, run: Run) -> None:
        super().__init__()
        self._run, self._text = run, yearbook(run)

    def compose(self) -> ComposeResult:
        text, horses = Text(self._text.rstrip()), self._run.view.horses
        text.highlight_regex(rf"\A.*|[{SPARKS}]{{2,}}", ink.TITLE)
        text.highlight_regex(
            r"(?m)^(Score|Best horse|Turning points|To play the same dice|  Week \d+):?", ink.DIM
        )
        text.highlight_regex(r"(?m)\(\+[\d,]+\)$", ink.GOOD)
        text.highlight_regex(r"(?m)\(-[\d,]+\)$", ink.BAD)
        best = horses.index(self._run.best_horse) if self._run.best_horse else None
        yield Words(lambda _: Text("The yearbook", ink.TITLE), id="heading")
        yield Picture(lambda width, height: paint_paddock(width, height, horses, best))
        yield VerticalScroll(Words(lambda _: text))
        yield self.key_bar()

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._text)
        self.game.say("Copied, if your terminal allows it. If not, save it.")

    def action_save(self) -> None:
        offer_to_save(self.game, f"{self._run.name} yearbook", ".txt", self._text)
