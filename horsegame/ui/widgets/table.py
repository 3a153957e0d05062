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
from horsegame.ui.widgets.base import page_of
from horsegame.ui.widgets.tracking import tracked

PAGE = 60
NARROWEST = 8
NUMBER = re.compile(r"-?\d[\d,]*")


@frozen
class Column:
    """A table's column. It is as wide as its widest cell, so that no figure is ever cut."""

    title: str = ""
    right: bool = False
    words: bool = False
    """Whether it takes the spare room, and is cut when there is too little."""
    wraps: bool = False
    """Whether its words run on to further lines instead of being cut."""
    needs: int = 0
    """The least width of a table that has room for it."""


def figures(*titles: str, needs: int = 0) -> list[Column]:
    return [Column(title, right=True, needs=needs) for title in titles]


@frozen
class Item:
    cells: Sequence[Text | str]
    value: Any = None
    closed: bool = False


class Table(DataTable[Text], inherit_bindings=False):
    """A list of items, with a cursor. Whatever shows its `value` is redrawn when that changes.

    A click or an arrow only moves the cursor. Enter, left and right are left to the screen.
    """

    BINDINGS = [
        Binding("up", "cursor_up", show=False),
        Binding("down", "cursor_down", show=False),
        Binding("pageup", "page_up", show=False),
        Binding("pagedown", "page_down", show=False),
        Binding("home", "scroll_top", show=False),
        Binding("end", "last", show=False),
    ]

    items = tracked[list[Item]](list, always_update=True)
    _row = tracked(0, after_frame=True)

    class Clicked(Message):
        """The row that the cursor is now on has been clicked."""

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
            classes="-sortable" if sortable else "",
        )
        self.can_focus = cursor
        self.headings = columns
        self._unread: Iterator[Item] = iter(())
        self._sorted_by: tuple[int, bool] | None = None
        self._drawn: tuple[list[Text], list[list[Text]]] = [], []
        self._drawn_in: int | None = None

    @property
    def value(self) -> Any:
        """The value of the item under the cursor, or None if the table is empty."""
        if not self.items:
            return None
        return self.items[min(self.cursor_row, len(self.items) - 1)].value

    @property
    def cursor_row(self) -> int:
        return self._row

    def watch_cursor_coordinate(
        self, old_coordinate: Coordinate, new_coordinate: Coordinate
    ) -> None:
        self._row = new_coordinate.row
        super().watch_cursor_coordinate(old_coordinate, new_coordinate)

    def validate_cursor_coordinate(self, value: Coordinate) -> Coordinate:
        """Keep the cursor of an empty table on row 0, where Textual would let it go up to -1."""
        row, column = super().validate_cursor_coordinate(value)
        return Coordinate(max(0, row), column)

    def fill(self, items: Iterable[Item], cursor: int | None = None) -> None:
        """Show these items. Only their first pages are read, until more are scrolled to."""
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
        if self._room != self._drawn_in:
            self._draw(self.cursor_row)
        else:
            self.move_cursor(row=self.cursor_row)  # Which scrolls it into view.

    @property
    def _room(self) -> int:
        """The width for the columns. One cell is kept for the scroll bar."""
        return (self.outer_size.width or self.app.size.width) - self.styles.gutter.width - 1

    def _draw(self, cursor: int, scroll: bool = True) -> None:
        room = self._room
        self._drawn_in = room
        guide = page_of(self).host.guide
        shown = {
            n: each
            for n, each in enumerate(self.headings)
            if each.needs <= room + 1 and not guide.holds_back(each.title)
        }
        marks = {}
        if self._sorted_by:
            sorted_column, backwards = self._sorted_by
            marks[sorted_column] = "▴" if backwards else "▾"
        lines = [[Text(each.title + marks.get(n, "")) for n, each in shown.items()]]
        lines += ([_cell(item, n) for n in shown] for item in self.items)
        for x, (before, column) in enumerate(pairwise(shown.values()), 1):
            if before.right and not column.right:  # Or words would run on from a figure.
                for line in lines:
                    line[x] = Text(" ") + line[x]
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
        """Put these rows in the table, changing little, since clearing it loses its place."""
        old_titles, old_rows = self._drawn
        self._drawn = titles, rows
        heights = list(map(_height, rows))
        if titles != old_titles or heights[: len(old_rows)] != list(map(_height, old_rows)):
            top = self.scroll_y
            old_rows = []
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
        margin = len(cell.plain) - len(cell.plain.lstrip())
        return stacked(*(Text(" ") + fitted(line, width) for line in wrapped(cell, width, margin)))
    return Text(" ") + fitted(cell, width, column.right)


def _height(row: list[Text]) -> int:
    return 1 + max(cell.plain.count("\n") for cell in row)


def _cell(item: Item, n: int) -> Text:
    cell = Text.assemble(item.cells[n] if n < len(item.cells) else "")
    if item.closed:
        cell.stylize(DIM)
    return cell


def _rank(item: Item, n: int, columns: Sequence[Column]) -> tuple[float, str]:
    """Return an item's sort key: the biggest figure comes first, and words go by the alphabet."""
    text = _cell(item, n).plain
    number = NUMBER.search(text) if columns[n].right else None
    figure = int(number[0].replace(",", "")) if number else float("-inf")
    return -figure, text.casefold()


def _widths(columns: list[Column], lines: list[list[Text]], room: int) -> list[int]:
    widths = [max(cell.cell_len for cell in cells) for cells in zip(*lines, strict=True)]
    wordy = [n for n, column in enumerate(columns) if column.words] or [0]
    spare = room - sum(widths) - len(widths)
    while spare < 0 and widths[widest := max(wordy, key=widths.__getitem__)] > NARROWEST:
        widths[widest] -= 1
        spare += 1
    if spare > 0:
        # Figures are easier to read with air between them, up to a point.
        air = min(2, spare // (2 * len(widths)))
        widths = [width + air for width in widths]
        share, rest = divmod(spare - air * len(widths), len(wordy))
        for n in wordy:
            widths[n] += share
        widths[wordy[-1]] += rest
    return widths
