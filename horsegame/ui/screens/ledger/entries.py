"""Every coin in and out, by account or by horse."""

from itertools import chain

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.campaign import Campaign
from horsegame.engine.views.report import Line
from horsegame.history import Departure, history_of
from horsegame.ui.guidance import Help
from horsegame.ui.screens.ledger.accounts import account_name
from horsegame.ui.screens.ledger.page import LedgerPage
from horsegame.ui.text_style import DIM, coins
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.report import told
from horsegame.ui.widgets.table import Column, Item, Table, figures


class EntriesScreen(LedgerPage):
    SECTION = "entries"
    ABOUT = Help(
        title="every entry",
        topic="Score",
        text=(
            "Every coin that came or went. Pick an account or a horse on the right to see only "
            "its own."
        ),
    )
    BINDINGS = [Binding("tab,left,right", "app.focus_next", "entries or filters")]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self._history = history_of(campaign)
        self.entries = Table(
            *figures("Week"),
            Column("Entry", words=True),
            Column("Dice", needs=75),
            *figures("Amount", "Balance"),
            id="entries",
        )
        self.accounts = Table(Column("Show", words=True), *figures("Total"), id="accounts")

    def body(self) -> ComposeResult:
        yield Horizontal(self.entries, self.accounts, classes="fills")
        yield TextView(self._write_entry, id="terms")

    def buttons(self) -> ComposeResult:
        yield ActionButton("Save as CSV", "export", main=True)

    def _write_entry(self, width: int) -> Text:
        entry: Line | None = self.entries.value
        return Text.assemble(f"{entry} ", (entry.dice, DIM)) if entry else Text()

    def update(self) -> None:
        view = self.view
        accounts = [Item([Text("Everything", "bold"), coins(view.balance)], ("", ""))]
        for kind, total in view.money.takings.items():
            accounts.append(Item([account_name(kind), coins(total, True)], ("", kind)))
        for mount in (*view.horses, *(held.mount for held in view.stolen)):
            accounts.append(
                Item([f"♞ {mount.nickname}", coins(mount.profit, True)], (mount.id, ""))
            )
        self.accounts.fill(chain(accounts, map(_departed, self._history.departures())))
        self._list_entries()

    def _list_entries(self) -> None:
        self.entries.fill(map(self._entry, self._history.ledger(*self.accounts.value)), 0)

    def on_data_table_row_highlighted(self, moved: Table.RowHighlighted) -> None:
        if moved.data_table is self.accounts:
            with self.host.showing_refusals():
                self._list_entries()

    def _entry(self, line: Line) -> Item:
        what = told(line, self.view.nicknames)
        dice = Text(line.dice, DIM)
        amount = coins(line.amount, True)
        return Item([str(line.turn), what, dice, amount, coins(line.balance)], line)


def _departed(gone: Departure) -> Item:
    return Item([Text(f"† {gone.name}", DIM), coins(gone.profit, True)], (gone.horse, ""))
