"""The evening's log, to read, copy or save."""

from datetime import date

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from horsegame.engine.model.words import counted
from horsegame.tabletop.log import EveningLog
from horsegame.ui.guidance import Help
from horsegame.ui.screens.tabletop.log_text import log_text
from horsegame.ui.text_style import DIM, TITLE
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.exports import export
from horsegame.ui.widgets.page import Page, back_button, title_bar
from horsegame.ui.widgets.picture import TextView

MOST_SHOWN = 2000
"""Lines. A battle has too many to draw, but all of them are saved."""
NOTHING_YET = "Nothing has happened yet. Ride a race, start a fight or go on an outing."


class EveningLogScreen(Page):
    AUTO_FOCUS = "VerticalScroll"
    ABOUT = Help(
        title="the evening's log",
        text=(
            "The table's races, fights, outings and rolled encounters, in order and with their "
            "dice. It is forgotten when you quit, unless you save it."
        ),
    )
    BINDINGS = [
        Binding(
            "c", "copy", "copy", show=False, tooltip="to the clipboard, if the terminal allows it"
        ),
        Binding("s", "save", "save as text", tooltip="as a file, never over another"),
        Binding("escape,enter", "back", "back"),
    ]

    def __init__(self, log: EveningLog) -> None:
        super().__init__()
        self._text = log_text(log) if log else ""

    def body(self) -> ComposeResult:
        lines = self._text.splitlines()[3:]  # The screen has a title of its own.
        if (cut := len(lines) - MOST_SHOWN) > 0:
            lines[:cut] = [f"Save the log to read its first {counted(cut, 'line')}."]
        text = Text("\n".join(lines) or NOTHING_YET)
        text.highlight_regex(r"(?m)^.*\n=+$", TITLE)
        yield title_bar("The evening's log", Text("kept until you quit", DIM))
        yield VerticalScroll(TextView(lambda _: text), id="report")

    def buttons(self) -> ComposeResult:
        yield ActionButton("Copy", "copy")
        yield ActionButton("Save as text", "save")
        yield back_button(main=True)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self._text) or action not in ("copy", "save")

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._text)
        self.host.toast("Copied, if your terminal allows it. If not, save it.")

    def action_save(self) -> None:
        export(self, f"Evening {date.today()}", ".txt", self._text)
