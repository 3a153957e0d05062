"""`Picture` and `TextView`, which call a function to draw themselves at the size they are given.

Each calls it again when a tracked reactive that it read changes, and repaints the rows that differ.
"""

from collections.abc import Callable, Sequence

from rich.style import Style
from rich.text import Text
from textual.events import Click
from textual.filter import LineFilter
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from horsegame.engine.model.refusal import Refusal
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.sketch import Sketch
from horsegame.ui.text_style import BAD, fitted
from horsegame.ui.widgets.base import BasePage, drawing_with, page_of
from horsegame.ui.widgets.text_layout import FrozenText, render_wrapped
from horsegame.ui.widgets.tracking import Reader


class Drawing(Widget):
    """What a picture and a text view share: being drawn again once the current action is over."""

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self._reader = Reader(self, self._fall_behind)
        self._behind = False

    @property
    def page(self) -> BasePage:
        return page_of(self)

    def _fall_behind(self) -> None:
        self._behind = True
        self.check_idle()

    def on_idle(self) -> None:
        if not (self._behind and self.is_attached):
            return
        self.page.update_if_due()
        self._behind = False
        if self.size.width and self.page.is_current:
            self._repaint_changes()
        else:
            self._forget()
            self.refresh(layout=self.styles.is_auto_height)

    def _repaint_changes(self) -> None:
        raise NotImplementedError

    def _forget(self) -> None:
        """Drop what was drawn, so that it is drawn again when it is next seen."""
        raise NotImplementedError


class Picture(Drawing):
    def __init__(self, paint: Callable[[int, int], Canvas], id: str | None = None) -> None:
        """Show what `paint` returns for a width and a height in pixels."""
        super().__init__(id=id)
        self._paint = paint
        self._canvas: Canvas | None = None
        self._sketch: Sketch | None = None
        self._rendering: Canvas | None = None
        """The canvas whose lines are being rendered, or None on a terminal that is too small."""
        self._width = 0

    @property
    def canvas(self) -> Canvas:
        size = self.size
        width, height = max(8, size.width), max(8, 2 * size.height)
        if not self._canvas or (self._canvas.width, self._canvas.height) != (width, height):
            with drawing_with(self._reader, self.page):
                self._canvas = self._paint(width, height)
            self._sketch = None
        return self._canvas

    def _fall_behind(self) -> None:
        if self.is_attached and self.page.pictures_paused:
            self.page.held_back.append(super()._fall_behind)
        elif self._canvas:
            super()._fall_behind()

    def _forget(self) -> None:
        self._canvas = None

    def _repaint_changes(self) -> None:
        host = self.page.host
        old = self._canvas
        self._canvas = None
        if not old or host.too_small or host.appearance.line_art or self.canvas is old:
            self.refresh()
        elif rows := self.canvas.rows_unlike(old):
            self.refresh(Region(0, rows[0], self.size.width, rows[-1] - rows[0] + 1))

    def get_line_filters(self) -> Sequence[LineFilter]:
        host = self.page.host
        return () if host.too_small else host.appearance.picture_filters(self.canvas)

    def render_lines(self, crop: Region) -> list[Strip]:
        # Measured here, since doing so for every line of every frame is slow.
        self._width = self.size.width
        self._rendering = None if self.page.host.too_small else self.canvas
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        canvas = self._rendering
        if not canvas or 2 * y >= canvas.height:
            return Strip.blank(self._width, Style())
        if not self.page.host.appearance.line_art:
            return canvas.strip(y).crop(0, self._width)
        self._sketch = self._sketch or Sketch(canvas)
        return self._sketch.strip(y).crop(0, self._width).apply_style(self.rich_style)

    async def on_click(self, click: Click) -> None:
        for region, action in reversed(self.canvas.hotspots):
            if region.contains(click.x, click.y):
                await self.page.act(action)
                return


class TextView(Drawing):
    def __init__(self, write: Callable[[int], Text], id: str | None = None) -> None:
        """Show what `write` returns for a width in cells."""
        super().__init__(id=id)
        self._write = write
        self._shown: tuple[Size, Sequence[Strip]] | None = None
        """The lines on show, and the size that they were written for."""
        self._height = -1
        self._paper = Style()

    def _lines_for(self, width: int) -> Sequence[Strip]:
        try:
            with drawing_with(self._reader, self.page):
                text = Text() if self.page.host.too_small else self._write(width)
        except Refusal as refusal:  # Some text comes from the save, which may be locked or gone.
            text = fitted(Text(refusal.reason, BAD), width)
        return render_wrapped(FrozenText.of(text), width) if text else ()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        self._height = len(self._lines_for(width))
        return self._height

    def _fall_behind(self) -> None:
        if self.is_attached:
            self.page.wake()  # New words are worth new pictures.
        super()._fall_behind()

    def _forget(self) -> None:
        self._shown = None

    def _repaint_changes(self) -> None:
        size = self.size
        was = self._shown[1] if self._shown else ()
        now = self._lines_for(size.width)
        self._shown = size, now
        if self.styles.is_auto_height and len(now) != self._height:
            self.refresh(layout=True)
        elif rows := [y for y in range(size.height) if was[y : y + 1] != now[y : y + 1]]:
            self.refresh(*(Region(0, y, size.width, 1) for y in rows))

    def render_lines(self, crop: Region) -> list[Strip]:
        size = self.size
        self._paper = self.rich_style
        if not self._shown or self._shown[0] != size:
            self._shown = size, self._lines_for(size.width)
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        assert self._shown
        size, lines = self._shown
        if y >= len(lines):
            return Strip.blank(size.width, self._paper)
        return lines[y].apply_style(self._paper)
