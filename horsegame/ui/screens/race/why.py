"""The lines under the track, with nothing shortened."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.page import back_button


class WhyDialog(Dialog):
    BINDINGS = [Binding("escape,enter,w", "back", "back")]

    def __init__(self, told: Text) -> None:
        super().__init__()
        self._told = told

    def body(self) -> ComposeResult:
        yield self.heading("The race in full", self._told)

    def buttons(self) -> ComposeResult:
        yield back_button("Back to the race", main=True)
