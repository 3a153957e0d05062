"""A table with a cursor. It tells its screen through two actions, `highlight` and `choose`."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.binding import Binding
from textual.events import Click
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from horsegame.ui import ink

HEADING, MARK = Style(color=ink.DIM, bgcolor=ink.PANEL), Style(color=ink.GOLD)


class Column(NamedTuple):
    title: str = ""
    width: int = 0
    """0 shares out what the others leave."""
    right: bool = False
    needs: int = 0
    """Left out of a menu narrower than this."""


class Item(NamedTuple):
    cells: Sequence[Text | str]
    """With fewer cells than columns, the last one runs on to the edge."""
    value: Any = None
    closed: bool = False


class Menu(Widget, can_focus=True):
    ALLOW_SELECT = False
    BINDINGS = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("pageup", "move(-10)"),
        Binding("pagedown", "move(10)"),
        Binding("home", "move(-99999)"),
        Binding("end", "move(99999)"),
    ]

    def __init__(self, *columns: Column, id: str | None = None, one_click: bool = False) -> None:
        super().__init__(id=id)
        self.columns, self.one_click = columns or (Column(),), one_click
        self.items: Sequence[Item] = ()
        self.cursor = self._top = 0
        self.notice: Text | None = None
        """Shown in place of the column titles."""
        self._laid_out = -1
        self._rows: dict[int, tuple[object, Strip]] = {}

    @property
    def value(self) -> Any:
        return self.items[self.cursor].value if self.items else None

    @property
    def _heading(self) -> bool:
        return any(column.title for column in self.columns)

    def fill(self, items: Sequence[Item], cursor: int | None = None) -> None:
        self.items = items
        self.cursor = max(0, min(self.cursor if cursor is None else cursor, len(items) - 1))
        self._rows.clear()
        grows = len(items) + self._heading != self._laid_out
        self.refresh(layout=self.styles.is_auto_height and grows)

    def get_content_height(self, *_: object) -> int:
        self._laid_out = len(self.items) + self._heading
        return self._laid_out

    def _cells(self, cells: Sequence[Text | str], width: int) -> Text:
        shown = [(n, column) for n, column in enumerate(self.columns) if column.needs <= width]
        spare = width - sum(column.width + 1 for _, column in shown) + 1
        share = max(1, spare // max(1, sum(not column.width for _, column in shown)))
        line = Text()
        for n, column in shown:
            if n >= len(cells) - 1 and len(cells) < len(self.columns):
                return line.append(cells[-1])
            line.append_text(ink.fitted(cells[n], column.width or share, column.right)).append(" ")
        line.right_crop(1)
        return line

    def _strip(self, line: Text, width: int) -> Strip:
        return Strip(ink.fitted(line, width).render(self.app.console))

    def _row(self, n: int, width: int) -> Strip:
        """Kept, since setting a row's cells is most of the cost of moving the cursor."""
        item = self.items[n]
        if n not in self._rows or self._rows[n][0] != (item.cells, self.columns, width):
            line = self._cells(item.cells, width)
            if item.closed:
                line.stylize(ink.DIM)
            self._rows[n] = (item.cells, self.columns, width), self._strip(line, width)
        return self._rows[n][1]

    def _scroll_to_cursor(self) -> int:
        """Returns how many items there is room for."""
        room = max(1, self.size.height - self._heading)
        self._top = max(
            0, self.cursor - room + 1, min(self._top, self.cursor, len(self.items) - room)
        )
        return room

    def render_line(self, y: int) -> Strip:
        width, room = self.size.width, self._scroll_to_cursor()
        n, style, marker = self._top + y - self._heading, self.rich_style, " "
        if self._heading and y == 0:
            line = self.notice or self._cells([column.title for column in self.columns], width - 2)
            row, style = self._strip(line, width - 2), style + HEADING
        elif n < len(self.items):
            row = self._row(n, width - 2)
            if n == self.cursor and self.can_focus:
                marker = "▸"
                style += Style(bgcolor=ink.CURSOR if self.has_focus else ink.PANEL)
        else:
            return Strip.blank(width, style)
        more = "↑" if n == self._top > 0 else " "
        if n == self._top + room - 1 and n < len(self.items) - 1:
            more = "↓"
        strip = Strip([Segment(marker, MARK), *row, Segment(more, MARK)])
        return strip.apply_style(style).adjust_cell_length(width, style)

    async def action_move(self, by: int) -> None:
        top, was = self._top, self.cursor
        self.cursor = max(0, min(was + by, len(self.items) - 1))
        self._scroll_to_cursor()
        rows = (Region(0, n - top + self._heading, self.size.width, 1) for n in (was, self.cursor))
        self.refresh(*(rows if top == self._top else ()))
        await self.app.run_action("highlight", self.screen)

    async def on_click(self, click: Click) -> None:
        offset = click.get_content_offset(self)
        n = self._top + offset.y - self._heading if offset else -1
        if offset and offset.x == self.size.width - 1 and len(self.items) >= self.size.height:
            await self.action_move(
                self.size.height * (1 if 2 * offset.y > self.size.height else -1)
            )
        elif self._top <= n < len(self.items) and self.can_focus:
            again = n == self.cursor and click.chain > 1
            self.focus()
            await self.action_move(n - self.cursor)
            if self.one_click or again:
                await self.app.run_action("choose", self.screen)

    async def on_mouse_scroll_down(self) -> None:
        await self.action_move(1)

    async def on_mouse_scroll_up(self) -> None:
        await self.action_move(-1)

    def watch_has_focus(self, _: bool) -> None:
        self.refresh()
