"""Borrowing a mount from a saved campaign, which is only read."""

from collections.abc import Callable

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import DataTable

from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.views.mounts import Mount
from horsegame.saves_folder import SavesFolder
from horsegame.tabletop.jockeys import fastest_first
from horsegame.ui.guidance import Help
from horsegame.ui.text_style import BAD, DIM
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.mount_card import sprint_of
from horsegame.ui.widgets.page import back_button
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.table import Column, Item, Table, figures
from horsegame.ui.widgets.tracking import tracked


class BorrowDialog(Dialog):
    ABOUT = Help(
        title="borrowing a mount",
        text=(
            "The campaign is only read. The mount comes rested, with its own Speed, Sprint, "
            "Stamina and health; quirks, brasses and gear stay at home."
        ),
    )
    BINDINGS = [
        Binding("enter", "choose", "borrow"),
        Binding("right,left,tab", "app.focus_next", "campaigns or mounts"),
        Binding("escape", "back", "cancel"),
    ]

    _problem = tracked("")

    def __init__(self, folder: SavesFolder, lend: Callable[[Mount], None]) -> None:
        super().__init__()
        self._folder = folder
        self._lend = lend
        self._saved = list(folder.files())
        if not self._saved:
            raise Refusal("no-such-campaign", "There is no saved campaign to borrow from.")
        self.campaigns = Table(Column("Campaign", words=True), id="lenders")
        self.mounts = Table(
            Column("Mount", words=True), Column(), *figures("Speed", "Sprint", "Stamina")
        )

    def body(self) -> ComposeResult:
        yield self.heading("Borrow a mount", "It will be back before anyone notices.")
        yield Horizontal(self.campaigns, self.mounts, id="lending")
        yield TextView(self._write_note, id="problem")

    def buttons(self) -> ComposeResult:
        yield back_button("Cancel")
        yield ActionButton("Borrow", "choose", main=True, closed=lambda: not self.mounts.value)

    def _write_note(self, width: int) -> Text:
        if (mount := self.mounts.value) and mount.adult and not mount.legs:
            return Text("It is untried, so its stats are rolled for tonight, and stay secret.", DIM)
        return Text(self._problem or " ", BAD)

    def update(self) -> None:
        self.campaigns.fill(Item([name], name) for name in self._saved)
        self._look()

    def on_data_table_row_highlighted(self, moved: DataTable.RowHighlighted) -> None:
        if moved.data_table is self.campaigns:
            self._look()

    def _look(self) -> None:
        try:
            view = self._folder.look_at(self.campaigns.value)
        except Refusal as refusal:
            self._problem = refusal.reason
            rows = []
        else:
            rows = [_row(mount, view.rules) for mount in fastest_first(view.horses)]
            self._problem = "" if rows else "That stable is empty."
        self.mounts.fill(rows, 0)

    def action_choose(self) -> None:
        if mount := self.mounts.value:
            self._lend(mount)
            self.action_back()


def _row(mount: Mount, rules: Rules) -> Item:
    stats = ["?", "untried" if mount.adult else "a foal", "?"]
    if legs := mount.legs:
        stats = [str(legs.movement), sprint_of(legs.dexterity, rules), str(legs.constitution)]
    return Item([mount.nickname, Text(mount.species, DIM), *stats], mount, not mount.adult)
