"""The ledger: every coin in and out."""

from collections.abc import Iterator
from itertools import islice

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.campaign import Campaign
from horsegame.engine.model.horse import short_name
from horsegame.engine.views.report import Line
from horsegame.history import history_of, save_ledger
from horsegame.ui import ink
from horsegame.ui.art.chart import Series, paint_chart
from horsegame.ui.widgets.menu import Column, Item, Menu
from horsegame.ui.widgets.page import CampaignPage
from horsegame.ui.widgets.picture import Picture, Words

PAGE, WEEKS_CHARTED = 60, 52


class LedgerScreen(CampaignPage):
    HEADING = "The ledger"
    BINDINGS = [
        Binding("tab,left,right", "app.focus_next", "entries or filters"),
        Binding("x", "export", "save as CSV"),
        Binding("escape", "back", "back"),
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self._chronicle = history_of(campaign)
        self.entries = Menu(
            Column("Wk", 4, right=True),
            Column("Entry"),
            Column("Dice", 13, needs=70),
            Column("In/out", 7, right=True),
            Column("Balance", 8, right=True),
            id="entries",
        )
        self.accounts = Menu(Column("Filter"), Column("Total", 9, right=True), id="accounts")
        self._filter = "", ""
        self._unread: Iterator[Line] = iter(())
        self._departures = self._chronicle.departures()
        self._series: list[Series] = []

    def compose(self) -> ComposeResult:
        yield self.status_bar()
        yield Picture(lambda width, height: paint_chart(width, height, self._series), id="chart")
        yield Horizontal(self.entries, self.accounts, classes="fills")
        yield Words(self._write_entry, id="terms")
        yield self.key_bar()

    def _write_entry(self, width: int) -> Text:
        entry: Line | None = self.entries.value
        return (
            ink.spread(Text(entry.brief(36)), Text(entry.dice, ink.DIM), width) if entry else Text()
        )

    def update(self) -> None:
        if self.accounts.items:
            return
        view = self.view
        weeks = self._chronicle.weeks(max(1, view.turn - WEEKS_CHARTED), view.turn)
        points = [(week.turn, week.balance) for week in weeks]
        if not points or points[-1][1] != view.balance:
            points.append((view.turn + 1, view.balance))
        self._series = [Series(points, 0xF5B942, filled=True)]
        self.accounts.items = [
            Item([Text("Everything", "bold"), ink.coins(view.balance)], ("", "")),
            *(
                Item([kind.title(), ink.coins(total, True)], ("", kind))
                for kind, total in view.takings.items()
            ),
            *(
                Item([f"♞ {short_name(m.name, 14)}", ink.coins(m.profit, True)], (m.id, ""))
                for m in (*view.horses, *(held.mount for held in view.stolen))
            ),
        ]
        self._unread = self._chronicle.ledger()
        self._read_on()

    def _read_on(self) -> None:
        """Fetch another page of whichever list the cursor is near the end of."""
        if len(self.entries.items) - self.entries.cursor < PAGE:
            more = (
                Item(
                    [
                        str(e.turn),
                        e.brief(12),
                        Text(e.dice, ink.DIM),
                        ink.coins(e.amount, True),
                        ink.coins(e.balance),
                    ],
                    e,
                )
                for e in islice(self._unread, PAGE)
            )
            self.entries.fill([*self.entries.items, *more])
        if len(self.accounts.items) - self.accounts.cursor < PAGE:
            gone = (
                Item(
                    [Text(f"† {short_name(d.name, 14)}", ink.DIM), ink.coins(d.profit, True)],
                    (d.horse, ""),
                )
                for d in islice(self._departures, PAGE)
            )
            self.accounts.fill([*self.accounts.items, *gone])

    def action_highlight(self) -> None:
        if self.accounts.value != self._filter:
            self._filter = self.accounts.value
            self._unread = self._chronicle.ledger(*self._filter)
            self.entries.fill([], 0)
        self._read_on()
        self.redraw()

    def action_export(self) -> None:
        self.game.say(f"Saved {save_ledger(self.campaign)}")
