"""The lines under the track, with nothing shortened."""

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
            "What is at stake, every part of your last round's sums, and every warning for the "
            "next. Under the track, a sum that is too long lumps its smaller parts together as "
            "boosts or setbacks."
        ),
    )
    BINDINGS = [Binding("escape,enter,w", "back", "back")]

    def __init__(self, told: Text) -> None:
        super().__init__()
        self._told = told

    def body(self) -> ComposeResult:
        yield self.heading("The race in full")
        yield VerticalScroll(TextView(lambda _: self._told), id="report")

    def buttons(self) -> ComposeResult:
        yield back_button("Back to the race", main=True)
