"""The lines under the track, with nothing shortened."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.page import back_button
from horsegame.ui.widgets.picture import TextView


class WhyDialog(Dialog):
    BINDINGS = [Binding("escape,enter,w", "back", "back")]

    def __init__(self, told: Text) -> None:
        super().__init__()
        self._told = told

    def body(self) -> ComposeResult:
        yield self.heading("The race in full")
        yield VerticalScroll(TextView(lambda _: self._told), id="report")

    def buttons(self) -> ComposeResult:
        yield back_button("Back to the race", main=True)
