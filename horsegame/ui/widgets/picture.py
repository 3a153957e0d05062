"""`Picture` and `TextView`, which call a function to draw themselves at the size they are given."""

from collections.abc import Callable, Sequence

from rich.style import Style
from rich.text import Text
from textual.events import Click
from textual.filter import LineFilter
from textual.geometry import Region, Size
from textual.strip import Strip

from horsegame.engine.model.refusal import Refusal
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.sketch import Sketch
from horsegame.ui.text_style import BAD, fitted
from horsegame.ui.widgets.redrawing import Redrawable
from horsegame.ui.widgets.text_layout import FrozenText, render_wrapped


class Picture(Redrawable):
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
        if self._canvas and not (self.is_attached and self.page.pictures_paused):
            super().redraw()

    def repaint(self) -> None:
        self._canvas = None
        self.refresh()

    def _repaint_changes(self) -> None:
        old, self._canvas, host = self._canvas, None, self.page.host
        if not old or host.too_small or host.appearance.line_art or self.canvas is old:
            self.refresh()
        elif rows := self.canvas.rows_unlike(old):
            self.refresh(Region(0, rows[0], self.size.width, rows[-1] - rows[0] + 1))

    def get_line_filters(self) -> Sequence[LineFilter]:
        host = self.page.host
        return () if host.too_small else host.appearance.picture_filters(self.canvas)

    def render_line(self, y: int) -> Strip:
        host, width = self.page.host, self.size.width
        if host.too_small or 2 * y >= (canvas := self.canvas).height:
            return Strip.blank(width, Style())
        if not host.appearance.line_art:
            return canvas.strip(y).crop(0, width)
        self._sketch = self._sketch or Sketch(canvas)
        return self._sketch.strip(y).crop(0, width).apply_style(self.rich_style)

    async def on_click(self, click: Click) -> None:
        for region, action in reversed(self.canvas.hotspots):
            if region.contains(click.x, click.y):
                await self.page.act(action)
                return


class TextView(Redrawable):
    def __init__(self, write: Callable[[int], Text], id: str | None = None) -> None:
        """`write` is given a width in cells."""
        super().__init__(id=id)
        self._write = write
        self._shown: tuple[Size, Sequence[Strip]] | None = None
        """The lines on show, and the size that they were written for."""
        self._height, self._paper = -1, Style()

    def _lines_for(self, width: int) -> Sequence[Strip]:
        try:
            text = Text() if self.page.host.too_small else self._write(width)
        except Refusal as refusal:  # Some text comes from the save, which may be locked or gone.
            text = fitted(Text(refusal.reason, BAD), width)
        return render_wrapped(FrozenText.of(text), width) if text else ()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        self._height = len(self._lines_for(width))
        return self._height

    def redraw(self) -> None:
        if self.is_attached:
            self.page.wake()
        super().redraw()

    def repaint(self) -> None:
        self._shown = None
        super().repaint()

    def _repaint_changes(self) -> None:
        size = self.size
        was, now = self._shown[1] if self._shown else (), self._lines_for(size.width)
        self._shown = size, now
        if self.styles.is_auto_height and len(now) != self._height:
            self.refresh(layout=True)
        elif rows := [y for y in range(size.height) if was[y : y + 1] != now[y : y + 1]]:
            self.refresh(*(Region(0, y, size.width, 1) for y in rows))

    def render_lines(self, crop: Region) -> list[Strip]:
        size, self._paper = self.size, self.rich_style
        if not self._shown or self._shown[0] != size:
            self._shown = size, self._lines_for(size.width)
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        assert self._shown
        size, lines = self._shown
        if y >= len(lines):
            return Strip.blank(size.width, self._paper)
        return lines[y].apply_style(self._paper)
