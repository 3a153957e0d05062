"""A description from a player's own course or map, for reading to the table."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from horsegame.ui.guidance import Help
from horsegame.ui.text_style import TITLE, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.tracking import tracked


class Reading(NamedTuple):
    place: str
    description: str


def set_out(readings: Sequence[Reading]) -> Text:
    """Return each description under the name of its place."""
    return Text("\n\n").join(stacked(Text(place, TITLE), words) for place, words in readings)


class ReadAloudDialog(Dialog):
    ABOUT = Help(
        title="a description",
        text="Whoever wrote this place meant it to be read aloud. Do the voices.",
    )
    BINDINGS = [
        Binding("enter,space", "choose", "carry on"),
        Binding("escape", "back", "close"),
    ]

    _unread = tracked(False)
    """Whether some of the words are still out of sight, below."""

    def __init__(self, *readings: Reading) -> None:
        super().__init__()
        text = set_out(readings)
        self._page = VerticalScroll(TextView(lambda _: text), id="report")

    def body(self) -> ComposeResult:
        yield self._page

    def buttons(self) -> ComposeResult:
        yield ActionButton(
            lambda: "Read on ▼" if self._unread else "Carry on ▶", "choose", main=True
        )

    def on_mount(self) -> None:
        for change in ("scroll_y", "virtual_size", "show_vertical_scrollbar"):
            self.watch(self._page, change, self._page_moved)

    def _page_moved(self) -> None:
        self.call_after_refresh(self._look_below)

    def _look_below(self) -> None:
        self._unread = self._page.scroll_y < self._page.max_scroll_y

    def action_choose(self) -> None:
        """Turn the page, or close once the last has been shown."""
        self._look_below()
        if self._unread:
            self._page.scroll_page_down(animate=False)
        else:
            self.action_back()

    def in_plain_words(self, text: Text) -> Text:
        """Return the text as it is, since these words are a player's own."""
        return text
