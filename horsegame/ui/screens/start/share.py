"""A finished Championship's result, to copy or save."""

import re

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.history import Run, year_result
from horsegame.ui.guidance import Help
from horsegame.ui.screens.start.finale import paint_ending
from horsegame.ui.text_style import GOLD, TITLE, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.exports import export
from horsegame.ui.widgets.page import Page, back_button, title_bar
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.sharing import COPY_KEYS, copy

CONTINUED = " \\"


class ShareScreen(Page):
    """A whole page, so that selecting the result's rows picks up no border."""

    ABOUT = Help(
        title="a result for a friend",
        text="Copy it, or save it as text. The command in it deals your friend the same year.",
    )
    BINDINGS = [
        *COPY_KEYS,
        Binding("enter", "copy", "copy", show=False),
        Binding("escape", "back", "back"),
    ]

    def __init__(self, run: Run) -> None:
        super().__init__()
        self._run = run
        self._text = year_result(run)

    def body(self) -> ComposeResult:
        yield title_bar("For a friend", "who may think that they can do better")
        yield Picture(lambda width, height: paint_ending(width, height, self._run.view))
        yield TextView(self._write_result, id="result")

    def _write_result(self, width: int) -> Text:
        headline, *story, command = self._text.splitlines()
        return stacked(Text(headline, TITLE), *story, Text(_folded(command, width), GOLD))

    def buttons(self) -> ComposeResult:
        yield back_button()
        yield ActionButton("Save as text", "save")
        yield ActionButton("Copy", "copy", main=True)

    def action_copy(self) -> None:
        copy(self, self._text)

    def action_save(self) -> None:
        export(self, f"{self._run.name} result", ".txt", f"{self._text}\n")


def _folded(command: str, width: int) -> str:
    """Break a command between its options, so that its rows still run as one if selected."""
    start, *options = re.split(r" (?=--\w+=)", command)
    rows = [start]
    for option in options:
        if cell_len(f"{rows[-1]} {option}{CONTINUED}") <= width:
            rows[-1] += f" {option}"
        else:
            rows.append(option)
    return f"{CONTINUED}\n".join(rows)
