"""A `DataTable` that fits its columns to the screen, and reads a long list a page at a time."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import Any

from attrs import frozen
from rich.text import Text
from textual.binding import Binding
from textual.coordinate import Coordinate
from textual.events import Click
from textual.message import Message
from textual.widgets import DataTable
from textual.widgets.data_table import RowKey

from horsegame.ui.text_style import DIM, fitted, stacked, wrapped

PAGE, NARROWEST = 60, 8
NUMBER = re.compile(r"-?\d[\d,]*")


@frozen
class Column:
    """As wide as its widest cell, so that no figure is ever cut."""

    title: str = ""
    right: bool = False
    words: bool = False
    """It takes the spare room, and is the kind that is cut when there is too little."""
    wraps: bool = False
    """Its words run on to further lines instead of being cut."""
    needs: int = 0
    """Left out of a table narrower than this."""


def figures(*titles: str, needs: int = 0) -> list[Column]:
    return [Column(title, right=True, needs=needs) for title in titles]


@frozen
class Item:
    cells: Sequence[Text | str]
    value: Any = None
    closed: bool = False


class Table(DataTable[Text], inherit_bindings=False):
    """A click or an arrow only moves the cursor. Enter, left and right are left to the screen."""

    BINDINGS = [
        Binding("up", "cursor_up", show=False),
        Binding("down", "cursor_down", show=False),
        Binding("pageup", "page_up", show=False),
        Binding("pagedown", "page_down", show=False),
        Binding("home", "scroll_top", show=False),
        Binding("end", "last", show=False),
    ]

    class Clicked(Message):
        """On the row that the cursor is now on."""

    def __init__(
        self, *columns: Column, sortable: bool = False, cursor: bool = True, id: str | None = None
    ) -> None:
        super().__init__(
            show_header=any(column.title for column in columns),
            show_cursor=cursor,
            cursor_type="row",
            cursor_foreground_priority="renderable",
            cell_padding=0,
            id=id,
            classes="-sortable" * sortable,
        )
        self.can_focus, self.headings = cursor, columns
        self.items: list[Item] = []
        self._unread: Iterator[Item] = iter(())
        self._sorted_by: tuple[int, bool] | None = None
        self._drawn: tuple[list[Text], list[list[Text]]] = [], []

    @property
    def value(self) -> Any:
        return self.items[min(self.cursor_row, len(self.items) - 1)].value if self.items else None

    def validate_cursor_coordinate(self, value: Coordinate) -> Coordinate:
        """Textual lets the cursor of an empty table go up to row -1."""
        row, column = super().validate_cursor_coordinate(value)
        return Coordinate(max(0, row), column)

    def fill(self, items: Iterable[Item], cursor: int | None = None) -> None:
        """Only the first pages of `items` are read, until more are scrolled to."""
        cursor = self.cursor_row if cursor is None else cursor
        if self._sorted_by:
            n, backwards = self._sorted_by
            items = sorted(items, key=lambda item: _rank(item, n, self.headings), reverse=backwards)
        self._unread = iter(items)
        self.items = list(islice(self._unread, cursor + PAGE))
        self._draw(cursor)

    def point_at(self, value: object) -> None:
        while value not in (values := [item.value for item in self.items]):
            if not self._read_more():
                return
        self.move_cursor(row=values.index(value))

    def _read_more(self, count: int = PAGE) -> bool:
        if more := list(islice(self._unread, count)):
            self.items += more
            self._draw(self.cursor_row, scroll=False)
        return bool(more)

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        if new_value > old_value and len(self.items) - new_value - self.size.height < PAGE / 4:
            self.call_later(self._read_more)

    def action_last(self) -> None:
        self._read_more(10 * PAGE)
        self.move_cursor(row=len(self.items) - 1)

    def sort_by(self, column: int, backwards: bool = False) -> None:
        self._sorted_by = column, backwards
        self.fill([*self.items, *self._unread], 0)
        self.post_message(self.RowHighlighted(self, 0, RowKey()))

    def on_data_table_header_selected(self, click: DataTable.HeaderSelected) -> None:
        if self.has_class("-sortable"):
            column = int(click.column_key.value or 0)
            self.sort_by(column, self._sorted_by == (column, False))

    def on_click(self, click: Click) -> None:
        if click.style.meta.get("row", -1) >= 0:
            self.call_later(self.post_message, self.Clicked())  # Once the cursor has moved.

    def on_resize(self) -> None:
        self._draw(self.cursor_row)

    def _draw(self, cursor: int, scroll: bool = True) -> None:
        # One cell is kept for the scroll bar.
        room = (self.outer_size.width or self.app.size.width) - self.styles.gutter.width - 1
        shown = {n: each for n, each in enumerate(self.headings) if each.needs <= room + 1}
        marks = {self._sorted_by[0]: "▴" if self._sorted_by[1] else "▾"} if self._sorted_by else {}
        lines = [[Text(each.title + marks.get(n, "")) for n, each in shown.items()]]
        lines += ([_cell(item, n) for n in shown] for item in self.items)
        for x, (before, column) in enumerate(pairwise(shown.values()), 1):
            for line in lines if before.right and not column.right else ():
                line[x] = Text(" ") + line[x]  # Or words would run on from a figure.
        widths = _widths(list(shown.values()), lines, room)
        titles, *rows = (
            [
                _laid_out(cell, width, column)
                for cell, width, column in zip(line, widths, shown.values(), strict=True)
            ]
            for line in lines
        )
        with self.prevent(self.RowHighlighted):
            self._show(list(shown), titles, rows)
            self.move_cursor(row=max(0, min(cursor, len(rows) - 1)), scroll=scroll)

    def _show(self, keys: list[int], titles: list[Text], rows: list[list[Text]]) -> None:
        """Changes as little as it can, since clearing a table loses its place."""
        (old_titles, old_rows), self._drawn = self._drawn, (titles, rows)
        heights = list(map(_height, rows))
        if titles != old_titles or heights[: len(old_rows)] != list(map(_height, old_rows)):
            top, old_rows = self.scroll_y, []
            self.clear(columns=True)
            for key, title in zip(keys, titles, strict=True):
                self.add_column(title, width=title.cell_len, key=str(key))
            if top:
                self.scroll_to(y=top, animate=False)
        for y, (old, new) in enumerate(zip(old_rows, rows, strict=False)):
            for x in (x for x, cell in enumerate(new) if cell != old[x]):
                self.update_cell_at(Coordinate(y, x), new[x])
        for y in range(len(old_rows), len(rows)):
            self.add_row(*rows[y], height=heights[y])


def _laid_out(cell: Text, width: int, column: Column) -> Text:
    if column.wraps and cell.cell_len > width:
        return stacked(*(Text(" ") + fitted(line, width) for line in wrapped(cell, width)))
    return Text(" ") + fitted(cell, width, column.right)


def _height(row: list[Text]) -> int:
    return 1 + max(cell.plain.count("\n") for cell in row)


def _cell(item: Item, n: int) -> Text:
    cell = Text.assemble(item.cells[n] if n < len(item.cells) else "")
    if item.closed:
        cell.stylize(DIM)
    return cell


def _rank(item: Item, n: int, columns: Sequence[Column]) -> tuple[float, str]:
    """The biggest figure first, or else by the alphabet."""
    text = _cell(item, n).plain
    number = NUMBER.search(text) if columns[n].right else None
    return -int(number[0].replace(",", "")) if number else float("inf"), text.casefold()


def _widths(columns: list[Column], lines: list[list[Text]], room: int) -> list[int]:
    widths = [max(cell.cell_len for cell in cells) for cells in zip(*lines, strict=True)]
    wordy = [n for n, column in enumerate(columns) if column.words] or [0]
    spare = room - sum(widths) - len(widths)
    while spare < 0 and widths[widest := max(wordy, key=widths.__getitem__)] > NARROWEST:
        widths[widest], spare = widths[widest] - 1, spare + 1
    if spare > 0:
        # Figures are easier to read with air between them, up to a point.
        air = min(2, spare // (2 * len(widths)))
        widths = [width + air for width in widths]
        share, rest = divmod(spare - air * len(widths), len(wordy))
        for n in wordy:
            widths[n] += share + rest * (n == wordy[-1])
    return widths
