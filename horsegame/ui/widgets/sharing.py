"""A few lines for a friend: copying them, and a dialog that shows them."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.ui.guidance import Help
from horsegame.ui.text_style import DIM
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.exports import export
from horsegame.ui.widgets.page import Page, back_button
from horsegame.ui.widgets.picture import TextView

COPY_KEYS = [
    Binding("c", "copy", "copy", show=False, tooltip="to the clipboard, if the terminal allows it"),
    Binding("s", "save", "save as text", show=False, tooltip="as a file, never over another"),
]


def copy(page: Page, text: str) -> None:
    """Put text on the clipboard. No terminal says whether that worked."""
    page.app.copy_to_clipboard(text)
    page.host.toast("Copied, if your terminal allows it. If not, Shift and drag, or save it.")


class ShareDialog(Dialog):
    ABOUT = Help(
        title="a result for a friend",
        text="Copy it, or save it as text. Its last line deals your friend the same year.",
    )
    BINDINGS = [*COPY_KEYS, Binding("escape", "back", "back")]

    def __init__(self, stem: str, text: str) -> None:
        super().__init__()
        self._stem = stem
        self._text = text

    def body(self) -> ComposeResult:
        yield self.heading("For a friend", Text("Let them see if they can do better.", DIM))
        yield TextView(lambda _: Text(f"{self._text}\n"))

    def buttons(self) -> ComposeResult:
        yield back_button()
        yield ActionButton("Save as text", "save")
        yield ActionButton("Copy", "copy", main=True)

    def action_copy(self) -> None:
        copy(self, self._text)

    def action_save(self) -> None:
        export(self, self._stem, ".txt", f"{self._text}\n")
