"""A table with a cursor. It tells its screen through two actions, `highlight` and `choose`."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any

from attrs import frozen
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.binding import Binding
from textual.events import Click
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from horsegame.ui.text_style import BAD, CONSOLE, CURSOR, DIM, GOLD, GOOD, PANEL, fitted
from horsegame.ui.widgets.text_layout import FrozenText

HEADING, MARK = Style(color=DIM, bgcolor=PANEL), Style(color=GOLD)
CLOSED = Style(color=DIM)


@frozen
class Column:
    title: str = ""
    width: int = 0
    """0 shares out what the others leave."""
    right: bool = False
    needs: int = 0
    """Left out of a menu narrower than this."""


@frozen
class Item:
    cells: Sequence[Text | str]
    """With fewer cells than columns, the last one runs on to the edge."""
    value: Any = None
    closed: bool = False


def render_cell(source: FrozenText, width: int, right: bool = False) -> Sequence[Segment]:
    return tuple(fitted(source.text, width, right).render(CONSOLE))


def _render_cells(
    cells: Sequence[FrozenText], columns: Sequence[Column], width: int
) -> Iterator[Segment]:
    shown = [(n, column) for n, column in enumerate(columns) if column.needs <= width]
    spare = width - sum(column.width + 1 for _, column in shown) + 1
    share = max(1, spare // max(1, sum(not column.width for _, column in shown)))
    for n, column in shown:
        if n >= len(cells) - 1 and len(cells) < len(columns):
            yield from render_cell(cells[-1], width)
            return
        room = min(width, column.width or share)
        yield from render_cell(cells[n], room, column.right)
        yield Segment(" ")
        width -= room + 1


@lru_cache(maxsize=512)
def _render_row(
    cells: tuple[FrozenText, ...],
    closed: bool,
    columns: tuple[Column, ...],
    width: int,
    style: Style,
    marks: str,
) -> Strip:
    """A line of a menu, with a mark at each end."""
    line = Segment.apply_style(
        _render_cells(cells, columns, width - 2), None, CLOSED if closed else None
    )
    middle = Segment.adjust_line_length(list(line), max(0, width - 2))
    whole = Strip([Segment(marks[0], MARK), *middle, Segment(marks[1], MARK)])
    return whole.apply_style(style).simplify().adjust_cell_length(width, style)


class Menu(Widget, can_focus=True):
    BINDINGS = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("pageup", "move(-10)"),
        Binding("pagedown", "move(10)"),
        Binding("home", "move(-99999)"),
        Binding("end", "move(99999)"),
    ]

    def __init__(
        self,
        *columns: Column,
        items: Sequence[Item] = (),
        id: str | None = None,
        one_click: bool = False,
    ) -> None:
        super().__init__(id=id)
        self.columns, self.items, self.one_click = columns or (Column(),), items, one_click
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

    def fill(self, items: Iterable[Item], cursor: int | None = None) -> None:
        self.items = items = list(items)
        self.cursor = max(0, min(self.cursor if cursor is None else cursor, len(items) - 1))
        grows = len(items) + self._heading != self._laid_out
        self.refresh(layout=self.styles.is_auto_height and grows)

    def load_more(self, source: Iterator[Item], count: int) -> None:
        """Take another page from a long list, if the cursor is within a page of the end."""
        if len(self.items) - self.cursor < count:
            self.fill([*self.items, *islice(source, count)])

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
                style += Style(bgcolor=CURSOR if self.has_focus else PANEL)
        else:
            return Strip.blank(width, style)
        more = "↑" if n == self._top > 0 else " "
        if n == self._top + room - 1 and n < len(self.items) - 1:
            more = "↓"
        cells = tuple(map(FrozenText.of, item.cells))
        return _render_row(cells, item.closed, columns, width, style, marker + more)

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


def edge(by: int, words: str = "") -> Text:
    return Text(f"{by:+}{words}" * bool(by), GOOD if by > 0 else BAD)
