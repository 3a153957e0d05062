"""A table with a cursor. It tells its screen through two actions, `highlight` and `choose`."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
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
from horsegame.ui.widgets.typesetting import Copy, cell

HEADING, MARK = Style(color=ink.DIM, bgcolor=ink.PANEL), Style(color=ink.GOLD)
CLOSED = Style(color=ink.DIM)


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


def _set_out(cells: Sequence[Copy], columns: Sequence[Column], width: int) -> Iterator[Segment]:
    shown = [(n, column) for n, column in enumerate(columns) if column.needs <= width]
    spare = width - sum(column.width + 1 for _, column in shown) + 1
    share = max(1, spare // max(1, sum(not column.width for _, column in shown)))
    for n, column in shown:
        if n >= len(cells) - 1 and len(cells) < len(columns):
            yield from cell(cells[-1], width)
            return
        room = min(width, column.width or share)
        yield from cell(cells[n], room, column.right)
        yield Segment(" ")
        width -= room + 1


@lru_cache(maxsize=512)
def _row(
    cells: tuple[Copy, ...],
    closed: bool,
    columns: tuple[Column, ...],
    width: int,
    style: Style,
    marks: str,
) -> Strip:
    """A line of a menu, with a mark at each end."""
    line = Segment.apply_style(
        _set_out(cells, columns, width - 2), None, CLOSED if closed else None
    )
    middle = Segment.adjust_line_length(list(line), max(0, width - 2))
    whole = Strip([Segment(marks[0], MARK), *middle, Segment(marks[1], MARK)])
    return whole.apply_style(style).simplify().adjust_cell_length(width, style)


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
        self._frame = 0, 0, Style()
        """The width, the room for items and the style, found once for all the lines drawn."""

    @property
    def value(self) -> Any:
        return self.items[self.cursor].value if self.items else None

    @property
    def _heading(self) -> bool:
        return any(column.title for column in self.columns)

    def fill(self, items: Sequence[Item], cursor: int | None = None) -> None:
        self.items = items
        self.cursor = max(0, min(self.cursor if cursor is None else cursor, len(items) - 1))
        grows = len(items) + self._heading != self._laid_out
        self.refresh(layout=self.styles.is_auto_height and grows)

    def point_at(self, n: int) -> None:
        self.fill(self.items, n)

    def get_content_height(self, *_: object) -> int:
        self._laid_out = len(self.items) + self._heading
        return self._laid_out

    def _scroll_to_cursor(self) -> int:
        """Returns how many items there is room for."""
        room = max(1, self.size.height - self._heading)
        self._top = max(
            0, self.cursor - room + 1, min(self._top, self.cursor, len(self.items) - room)
        )
        return room

    def render_lines(self, crop: Region) -> list[Strip]:
        self._frame = self.size.width, self._scroll_to_cursor(), self.rich_style
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        (width, room, style), heading = self._frame, self._heading
        n, columns, marker = self._top + y - heading, tuple(self.columns), " "
        if heading and y == 0:
            item, style = Item([column.title for column in columns]), style + HEADING
            if self.notice:
                item, columns = Item([self.notice]), (Column(),)
        elif n < len(self.items):
            item = self.items[n]
            if n == self.cursor and self.can_focus:
                marker = "▸"
                style += Style(bgcolor=ink.CURSOR if self.has_focus else ink.PANEL)
        else:
            return Strip.blank(width, style)
        more = "↑" if n == self._top > 0 else " "
        if n == self._top + room - 1 and n < len(self.items) - 1:
            more = "↓"
        cells = tuple(map(Copy.of, item.cells))
        return _row(cells, item.closed, columns, width, style, marker + more)

    async def action_move(self, by: int) -> None:
        top, was = self._top, self.cursor
        self.cursor = max(0, min(was + by, len(self.items) - 1))
        self._scroll_to_cursor()
        rows = (Region(0, n - top + self._heading, self.size.width, 1) for n in (was, self.cursor))
        self.refresh(*(rows if top == self._top else ()))
        await self.app.run_action("highlight", self.screen)

    async def on_click(self, click: Click) -> None:
        if (offset := click.get_content_offset(self)) is None:
            return
        n = self._top + offset.y - self._heading
        if offset.x == self.size.width - 1 and len(self.items) >= self.size.height:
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
