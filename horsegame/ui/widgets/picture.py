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
        width, height = max(8, self.size.width), max(8, 2 * self.size.height)
        if not self._canvas or (self._canvas.width, self._canvas.height) != (width, height):
            self._canvas, self._sketch = self._paint(width, height), None
        return self._canvas

    def redraw(self) -> None:
        if not (self.is_attached and self.page.holding_still):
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
        if game.cramped or 2 * y >= self.canvas.height:
            return Strip.blank(width, Style())
        if not game.look.sketched:
            return self.canvas.strip(y).crop(0, width)
        self._sketch = self._sketch or Sketch(self.canvas)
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
        self._painted: Text | None = None
        self._height = -1

    def _text(self, width: int) -> Text:
        return Text() if self.page.game.cramped else self._write(width)

    def _wrapped(self, text: Text, width: int) -> list[Text]:
        return list(text.wrap(self.app.console, max(1, width)))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        self._height = len(self._wrapped(self._text(width), width))
        return self._height

    def redraw(self) -> None:
        if self.is_attached:
            self.page.stir()
        super().redraw()

    def _repaint_changes(self) -> None:
        width, was = self.size.width, self._painted
        text = self._text(width)
        if was is None or (text, text.style) != (was, was.style):
            grows = self.styles.is_auto_height and len(self._wrapped(text, width)) != self._height
            self.refresh(layout=grows)

    def render(self) -> Text:
        self._painted = self._text(self.size.width).copy()
        return Text("\n").join(self._wrapped(self._painted, self.size.width))
