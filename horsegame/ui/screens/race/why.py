"""The lines under the track, with nothing shortened."""

from collections.abc import Callable

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from horsegame.ui.guidance import Help
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.page import back_button
from horsegame.ui.widgets.picture import TextView


class WhyDialog(Dialog):
    ABOUT = Help(
        title="a race in full",
        topic="Races",
        text=(
            "What is at stake, every part of everybody's last round, and every warning for the "
            "next. Under the track, a sum that is too long lumps its smaller parts together as "
            "boosts or setbacks."
        ),
    )
    BINDINGS = [Binding("escape,enter,w", "back", "back")]

    def __init__(self, write: Callable[[int], Text], title: str = "The race in full") -> None:
        """`write` is given a width."""
        super().__init__()
        self._write = write
        self._heading = title

    def body(self) -> ComposeResult:
        yield self.heading(self._heading)
        yield VerticalScroll(TextView(self._write), id="report")

    def buttons(self) -> ComposeResult:
        yield back_button("Back to the race", main=True)
