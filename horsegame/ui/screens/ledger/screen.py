"""The ledger: profit and loss by season and week, luck, and how long the money will last."""

from collections.abc import Iterator

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.campaign import Campaign
from horsegame.engine.model.words import counted
from horsegame.engine.view import View
from horsegame.engine.views.report import Line
from horsegame.engine.views.returns import luck_over
from horsegame.history import history_of
from horsegame.ui.art.chart import Series, paint_chart
from horsegame.ui.guidance import Help
from horsegame.ui.screens.ledger.accounts import Period, account_name, seasons_in, weeks_in
from horsegame.ui.screens.ledger.page import LedgerPage
from horsegame.ui.text_style import BAD, DIM, GOOD, boxed, coins, fitted, meter, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.money import itemised, span
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.report import told
from horsegame.ui.widgets.table import Column, Item, Table, figures
from horsegame.ui.widgets.tracking import tracked

WEEKS_CHARTED = 52


class LedgerScreen(LedgerPage):
    SECTION = "ledger"
    ABOUT = Help(
        title="the ledger",
        topic="Score",
        text=(
            "Profit and loss by season and week. Luck is the prizes won at meets, against what "
            "the same entries would win on average."
        ),
    )
    BINDINGS = [
        Binding("enter,space", "fold", "open or fold"),
        Binding(
            "tab", "visit('entries')", "every entry", show=False, tooltip="by account or by horse"
        ),
    ]

    _open = tracked[frozenset[str] | None]()
    """The names of the periods that are unfolded, or None before the table is first filled."""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        view = self.view
        self._history = history_of(campaign)
        self.table = Table(Column("", words=True), *figures("In", "Out", "Profit", "Balance"))
        weeks = self._history.weeks(max(1, view.turn - WEEKS_CHARTED), view.turn)
        points = [(week.turn, week.balance) for week in weeks if week.turn < view.turn]
        self._series = [Series([*points, (view.turn, view.balance)], 0xF5B942, filled=True)]
        self._summary = [self._luck()] if view.over else [_bills(view), _lasts(view), self._luck()]

    def body(self) -> ComposeResult:
        yield Picture(lambda width, height: paint_chart(width, height, self._series), id="chart")
        yield TextView(lambda w: stacked(*(fitted(row, w) for row in self._summary)), id="summary")
        yield Horizontal(self.table, TextView(self._write_accounts, id="totals"), classes="fills")

    def buttons(self) -> ComposeResult:
        yield from super().buttons()
        yield ActionButton("What pays? ▶", "visit('returns')", main=True)

    def note(self, width: int) -> Text:
        return Text("Click ▸ to open a season or a week.", DIM)

    def _write_accounts(self, width: int) -> Text:
        totals = sorted(self.view.money.takings.items(), key=lambda account: -account[1])
        most = max((abs(total) for _, total in totals), default=0) or 1
        rows = [
            Text.assemble(
                fitted(account_name(account), 17),
                fitted(coins(total, True), len(f"{-most:,}c"), right=True),
                " ",
                meter(abs(total), most, max(1, width - 31), GOOD if total > 0 else BAD),
            )
            for account, total in totals
        ]
        return boxed("The whole run, by account", rows, width)

    def _luck(self) -> Text:
        luck = luck_over(self.steps(), self.view.rules)
        if not luck.expected:
            return Text("Luck is counted at sports, and none has been entered yet.", DIM)
        over = luck.won - round(luck.expected)
        if over > 0:
            verdict = Text(f"{over:,}c of good luck", GOOD)
        elif over < 0:
            verdict = Text(f"{-over:,}c of bad luck", BAD)
        else:
            verdict = Text("Exactly as expected")
        sums = f"Prizes {self.period}: expected {luck.expected:,.0f}c, won {luck.won:,}c. "
        return Text.assemble(sums, verdict, ".")

    def update(self) -> None:
        entries = self._history.ledger()
        if year := self.view.rules.year:
            self.table.fill(self._items(seasons_in(entries, year), seasons=True))
        else:
            self.table.fill(self._items(weeks_in(entries), seasons=False))

    def _items(self, periods: Iterator[Period], seasons: bool, indent: str = "") -> Iterator[Item]:
        for period in periods:
            if self._open is None:
                self._open = frozenset([period.name])
            unfolded = period.name in self._open
            arrow = "▾" if unfolded else "▸"
            name = Text(f"{indent}{arrow} {period.name}", "bold" if seasons else "")
            sums = (Text(f"{abs(each):,}c") for each in (period.taken, period.paid))
            yield Item(
                [name, *sums, coins(period.taken + period.paid, True), coins(period.balance)],
                period.name,
            )
            if unfolded and seasons:
                yield from self._items(weeks_in(period.entries), seasons=False, indent="  ")
            elif unfolded:
                for line in period.entries:
                    yield self._entry(line, indent)

    def _entry(self, line: Line, indent: str) -> Item:
        """One entry's row, with its amount under In or under Out."""
        words = Text(f"{indent}    {told(line, self.view.nicknames)}", DIM)
        amount = Text(f"{abs(line.amount):,}c", DIM)
        if line.amount > 0:
            return Item([words, amount])
        return Item([words, "", amount])

    def on_table_clicked(self) -> None:
        self.action_fold()

    def action_fold(self) -> None:
        if self._open is not None and self.table.value:
            self._open ^= {self.table.value}


def _bills(view: View) -> Text:
    bill = view.money.bill
    return Text.assemble(
        f"Next upkeep {span(bill.least, bill.most)}", (f": {itemised(bill)}.", DIM)
    )


def _lasts(view: View) -> Text:
    if view.balance < 0:
        return Text(
            f"You are {-view.balance:,}c in debt, and can buy nothing until you are out.", BAD
        )
    if view.money.bill.net <= 0:
        return Text("Standing income covers the upkeep, so the money will last.", GOOD)
    weeks = int(view.balance / view.money.bill.net)
    lasts = counted(weeks, "week") if weeks else "less than a week"
    return Text.assemble(
        "With no more winnings, the money lasts ", (lasts, GOOD if weeks > 2 else BAD), "."
    )
