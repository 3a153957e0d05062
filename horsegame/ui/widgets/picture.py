"""Widgets that draw themselves for whatever size they are given, and repaint only what changes."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, cast

from rich.style import Style
from rich.text import Text
from textual.events import Click
from textual.filter import LineFilter
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.sketch import Sketch
from horsegame.ui.widgets.typesetting import Copy, paragraphs

if TYPE_CHECKING:
    from horsegame.ui.widgets.page import Page


class Drawn(Widget):
    ALLOW_SELECT = False
    _stale = False

    @property
    def page(self) -> "Page":
        return cast("Page", self.screen)

    def redraw(self) -> None:
        """Look again, once the action in hand is over."""
        self._stale = True
        self.check_idle()

    def on_idle(self) -> None:
        if not self._stale:
            return
        self._stale = False
        if self.is_attached and self.size.width and self.page.is_current:
            self._repaint_changes()
        else:
            self.repaint()

    def _repaint_changes(self) -> None:
        self.repaint()

    def repaint(self) -> None:
        self.refresh(layout=self.styles.is_auto_height)


class Picture(Drawn):
    def __init__(self, paint: Callable[[int, int], Canvas], id: str | None = None) -> None:
        """`paint` is given a width and a height in pixels."""
        super().__init__(id=id)
        self._paint = paint
        self._canvas: Canvas | None = None
        self._sketch: Sketch | None = None

    @property
    def canvas(self) -> Canvas:
        size = self.size
        width, height = max(8, size.width), max(8, 2 * size.height)
        if not self._canvas or (self._canvas.width, self._canvas.height) != (width, height):
            self._canvas, self._sketch = self._paint(width, height), None
        return self._canvas

    def redraw(self) -> None:
        if self._canvas and not (self.is_attached and self.page.holding_still):
            super().redraw()

    def repaint(self) -> None:
        self._canvas = None
        self.refresh()

    def _repaint_changes(self) -> None:
        old, self._canvas, game = self._canvas, None, self.page.game
        if not old or game.cramped or game.look.sketched or self.canvas is old:
            self.refresh()
        elif rows := self.canvas.rows_unlike(old):
            self.refresh(Region(0, rows[0], self.size.width, rows[-1] - rows[0] + 1))

    def get_line_filters(self) -> Sequence[LineFilter]:
        game = self.page.game
        return () if game.cramped else game.look.for_picture(self.canvas)

    def render_line(self, y: int) -> Strip:
        game, width = self.page.game, self.size.width
        if game.cramped or 2 * y >= (canvas := self.canvas).height:
            return Strip.blank(width, Style())
        if not game.look.sketched:
            return canvas.strip(y).crop(0, width)
        self._sketch = self._sketch or Sketch(canvas)
        return self._sketch.strip(y).crop(0, width).apply_style(self.rich_style)

    async def on_click(self, click: Click) -> None:
        for region, action in reversed(self.canvas.hotspots):
            if region.contains(click.x, click.y):
                await self.app.run_action(action, self.screen)
                return


class Words(Drawn):
    def __init__(self, write: Callable[[int], Text], id: str | None = None) -> None:
        """`write` is given a width in cells."""
        super().__init__(id=id)
        self._write = write
        self._set: tuple[Size, Sequence[Strip]] | None = None
        """The lines on show, and the size that they were written for."""
        self._height, self._paper = -1, Style()

    def _written(self, width: int) -> Sequence[Strip]:
        return paragraphs(Copy.of("" if self.page.game.cramped else self._write(width)), width)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        self._height = len(self._written(width))
        return self._height

    def redraw(self) -> None:
        if self.is_attached:
            self.page.stir()
        super().redraw()

    def repaint(self) -> None:
        self._set = None
        super().repaint()

    def _repaint_changes(self) -> None:
        size = self.size
        was, now = self._set[1] if self._set else (), self._written(size.width)
        self._set = size, now
        if self.styles.is_auto_height and len(now) != self._height:
            self.refresh(layout=True)
        elif rows := [y for y in range(size.height) if was[y : y + 1] != now[y : y + 1]]:
            self.refresh(*(Region(0, y, size.width, 1) for y in rows))

    def render_lines(self, crop: Region) -> list[Strip]:
        size, self._paper = self.size, self.rich_style
        if not self._set or self._set[0] != size:
            self._set = size, self._written(size.width)
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        assert self._set
        size, lines = self._set
        if y >= len(lines):
            return Strip.blank(size.width, self._paper)
        return lines[y].apply_style(self._paper)
