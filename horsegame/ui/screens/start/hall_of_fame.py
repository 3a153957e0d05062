"""The hall of fame."""

from functools import lru_cache, partial
from typing import NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.engine.model.refusal import Refusal
from horsegame.engine.views.mounts import Mount
from horsegame.history import Run, best_horse, setting_of
from horsegame.saves_folder import Finish, SavesFolder, tables_of
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.podium import paint_podium
from horsegame.ui.guidance import Help
from horsegame.ui.screens.start.reading import read_behind
from horsegame.ui.screens.start.yearbook import YearbookScreen
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD, TITLE, clickable, fitted, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.page import Page, back_button
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.table import Column, Item, Table, figures
from horsegame.ui.widgets.tracking import tracked

MARK_INKS = {"ironman": GOLD, "straight": GOLD}
RUNS_KEPT = 16


class Details(NamedTuple):
    """What is shown of a run besides its line in the table."""

    text: Text
    best_horse: Mount | None


class HallScreen(Page):
    ABOUT = Help(
        title="the hall of fame",
        topic="Score",
        text="Your finished runs, best first. Choose one to read its yearbook.",
    )
    BINDINGS = [
        Binding("enter", "choose", "yearbook"),
        Binding("right,tab", "turn(1)", "other rules"),
        Binding("left", "turn(-1)"),
        Binding("escape", "back", "back"),
    ]

    _tables = tracked[dict[str, list[Finish]]](always_update=True)
    _table = tracked[str]()
    _reading = tracked(True)

    def __init__(self, folder: SavesFolder, latest: Run | None = None) -> None:
        """Open the hall with the cursor on `latest`, if that run has a place."""
        super().__init__()
        self._unread = folder.finishes()
        self._details = lru_cache(RUNS_KEPT)(partial(_read_details, folder))
        self._latest = latest
        self._finishes: list[Finish | None] = []
        self._tables = tables_of(())
        self._table = next(iter(self._tables))
        self._steered = False
        """Whether the player has moved the cursor, or turned to another table."""
        self.table = Table(
            *figures(""),
            Column("Stable", words=True),
            *figures("Score"),
            Column("Level"),
            Column("Family", needs=100),
            Column("Background", needs=115),
            Column("Rank", needs=140),
            Column("Best horse", needs=160),
            Column("Marks", words=True),
            sortable=True,
        )

    def on_mount(self) -> None:
        read_behind(self, self._unread, self._take)

    def _take(self, finishes: list[Finish | None], last: bool) -> None:
        """Enter a batch of finishes that have just been read."""
        self._finishes += finishes
        self._tables = tables_of(self._finishes)
        self._reading = not last
        # The cursor stays on its run as others come in above it.
        wanted = self.table.value if self._steered else self._latest
        if wanted and wanted.rules_name in self._tables:
            self._table = wanted.rules_name
        elif not self._steered:
            self._table = next((name for name, runs in self._tables.items() if runs), self._table)
        entered = [run.name for run in self._tables[self._table]]
        self._list(entered.index(wanted.name) if wanted and wanted.name in entered else 0)

    def on_data_table_row_highlighted(self) -> None:
        self._steered = True

    def body(self) -> ComposeResult:
        yield TextView(self._write_tabs, id="heading")
        yield Picture(self._paint)
        yield self.table
        yield TextView(self._write_details, id="particulars")

    def _write_tabs(self, width: int) -> Text:
        """The heading and a tab for each table, less any that would push the chosen one off."""
        tabs = []
        for n, (name, runs) in enumerate(self._tables.items()):
            if name == self._table:
                tab = Text(f"● {name}: {len(runs)}", GOLD)
            else:
                tab = Text(f"○ {name}: {len(runs)}", DIM)
            tabs.append(clickable(tab, f"table({n})"))
        title = Text("Reading…    " if self._reading else "Hall of fame", TITLE)
        chosen = list(self._tables).index(self._table)
        first = 0
        while first < chosen and sum(t.cell_len + 2 for t in tabs[first : chosen + 1]) > width - 16:
            first += 1
        line = Text.assemble(
            title, "  ", ("… " if first else " ", DIM), Text("  ").join(tabs[first:])
        )
        return fitted(line, width)

    def _paint(self, width: int, height: int) -> Canvas:
        best = self._tables[self._table][:3]
        winners = [(finish.name, self._details(finish).best_horse) for finish in best]
        return paint_podium(width, height, winners)

    def _write_details(self, width: int) -> Text:
        if not (finish := self.table.value):
            if self._reading:
                return Text("\nReading the saves…", DIM)
            return Text("\nNobody yet. Finish a timed run, however badly, and it will be here.")
        return self._details(finish).text

    def _list(self, cursor: int) -> None:
        """Fill the list with the chosen table's runs."""
        runs = enumerate(self._tables[self._table], 1)
        self.table.fill((_entry(place, run) for place, run in runs), cursor)

    def buttons(self) -> ComposeResult:
        yield back_button()
        yield ActionButton("Yearbook", "choose", main=True)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self.table.items) or action != "choose"

    def action_table(self, n: int) -> None:
        self._table = list(self._tables)[n % len(self._tables)]
        self._steered = True
        self._list(0)

    def action_turn(self, by: int) -> None:
        self.action_table(list(self._tables).index(self._table) + by)

    def action_choose(self) -> None:
        if self.table.value:
            with self.host.folder.reading(self.table.value) as run:
                self.app.push_screen(YearbookScreen(run))


def _read_details(folder: SavesFolder, finish: Finish) -> Details:
    """Read a run from its save, or say why that can no longer be done."""
    try:
        with folder.reading(finish) as run:
            view = run.view
            ending = ""
            if view.ending != "time":
                ending = f"{view.ending_in_words}, week {view.turn}"
            rows = (
                Text.assemble((view.rank, TITLE), "  ", (ending, GOOD if view.won else BAD)),
                Text(best_horse(run)),
                Text(setting_of(run), DIM),
            )
            return Details(stacked(*rows), run.best_horse)
    except Refusal as refusal:
        return Details(Text(refusal.reason, BAD), None)


def _entry(place: int, finish: Finish) -> Item:
    marks = [Text(shown, MARK_INKS.get(mark, DIM)) for mark, shown in finish.marks.items()]
    if finish.outcome == "won":
        marks.insert(0, Text("★ won", f"bold {GOOD}"))
    elif finish.outcome:
        marks.insert(0, Text("lost", BAD))
    score = Text(f"{finish.score:,}", "bold")
    level = f"Rung {finish.rung} {finish.difficulty}" if finish.rung else finish.difficulty
    about = level, finish.family, finish.background, finish.rank, finish.best_horse
    return Item([f"{place}.", finish.name, score, *about, Text("  ").join(marks)], finish)
