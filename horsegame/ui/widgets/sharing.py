"""Handing over a few lines for a friend: the keys for it, and the clipboard."""

from textual.binding import Binding

from horsegame.ui.widgets.page import Page

COPY_KEYS = [
    Binding("c", "copy", "copy", show=False, tooltip="to the clipboard, if the terminal allows it"),
    Binding("s", "save", "save as text", show=False, tooltip="as a file, never over another"),
]


def copy(page: Page, text: str) -> None:
    """Put text on the clipboard. No terminal says whether that worked."""
    page.app.copy_to_clipboard(text)
    page.host.toast("Copied, if your terminal allows it. If not, Shift and drag, or save it.")
