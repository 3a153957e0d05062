"""The ledger: every coin in and out."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.campaign import Campaign
from horsegame.engine.model.horse import short_name
from horsegame.engine.views.report import Line
from horsegame.history import Departure, history_of, save_ledger
from horsegame.ui.art.chart import Series, paint_chart
from horsegame.ui.text_style import DIM, coins, justified
from horsegame.ui.widgets.menu import Column, Item, Menu
from horsegame.ui.widgets.page import CampaignPage
from horsegame.ui.widgets.picture import Picture, TextView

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
        self._history = history_of(campaign)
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
        self._unread = map(_entry, self._history.ledger())
        self._departures = map(_departed, self._history.departures())
        self._series: list[Series] = []

    def body(self) -> ComposeResult:
        yield Picture(lambda width, height: paint_chart(width, height, self._series), id="chart")
        yield Horizontal(self.entries, self.accounts, classes="fills")
        yield TextView(self._write_entry, id="terms")

    def _write_entry(self, width: int) -> Text:
        entry: Line | None = self.entries.value
        return justified(Text(entry.brief(36)), Text(entry.dice, DIM), width) if entry else Text()

    def update(self) -> None:
        if self.accounts.items:
            return
        view = self.view
        weeks = self._history.weeks(max(1, view.turn - WEEKS_CHARTED), view.turn)
        points = [(week.turn, week.balance) for week in weeks]
        if not points or points[-1][1] != view.balance:
            points.append((view.turn + 1, view.balance))
        self._series = [Series(points, 0xF5B942, filled=True)]
        accounts = [Item([Text("Everything", "bold"), coins(view.balance)], ("", ""))]
        for kind, total in view.takings.items():
            accounts.append(Item([kind.title(), coins(total, True)], ("", kind)))
        for mount in (*view.horses, *(held.mount for held in view.stolen)):
            name = f"♞ {short_name(mount.name, 14)}"
            accounts.append(Item([name, coins(mount.profit, True)], (mount.id, "")))
        self.accounts.fill(accounts)
        self._load_more()

    def _load_more(self) -> None:
        self.entries.load_more(self._unread, PAGE)
        self.accounts.load_more(self._departures, PAGE)

    def action_highlight(self) -> None:
        if self.accounts.value != self._filter:
            self._filter = self.accounts.value
            self._unread = map(_entry, self._history.ledger(*self._filter))
            self.entries.fill([], 0)
        self._load_more()
        self.redraw()

    def action_export(self) -> None:
        self.host.toast(f"Saved {save_ledger(self.campaign)}")


def _entry(line: Line) -> Item:
    figures = coins(line.amount, True), coins(line.balance)
    return Item([str(line.turn), line.brief(12), Text(line.dice, DIM), *figures], line)


def _departed(gone: Departure) -> Item:
    name = Text(f"† {short_name(gone.name, 14)}", DIM)
    return Item([name, coins(gone.profit, True)], (gone.horse, ""))
