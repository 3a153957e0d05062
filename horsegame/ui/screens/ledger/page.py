"""What the ledger's pages share."""

from collections.abc import Iterator, Sequence

from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.engine.model.events import Event
from horsegame.engine.model.state import State
from horsegame.history import history_of, ledger_csv
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import TabPage
from horsegame.ui.widgets.exports import download

WEEKS_WEIGHED = 24
"""How many of the latest weeks count towards luck and returns. Each has to be played back."""


class LedgerPage(TabPage):
    BINDINGS = [Binding("x", "export", "save as CSV", show=False)]

    def buttons(self) -> ComposeResult:
        yield ActionButton("Save as CSV", "export")

    @property
    def period(self) -> str:
        return f"in {WEEKS_WEIGHED} weeks" if self.view.turn > WEEKS_WEIGHED else "so far"

    def steps(self) -> Iterator[tuple[State, Sequence[Event]]]:
        first = max(1, self.view.turn - WEEKS_WEIGHED + 1)
        return ((step.before, step.events) for step in history_of(self.campaign).steps_since(first))

    def action_export(self) -> None:
        if self.app.is_web:
            # The byte order mark is what tells a spreadsheet that the file is UTF-8.
            content = ledger_csv(history_of(self.campaign)).encode("utf-8-sig")
            download(self, f"{self.campaign.name} ledger.csv", content)
        else:
            self.host.toast(f"Saved {self.host.folder.save_ledger(self.campaign)}")
