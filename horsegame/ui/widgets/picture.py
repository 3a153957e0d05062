"""Widgets that draw themselves afresh for whatever size they are given."""

from collections.abc import Callable

from rich.style import Style
from rich.text import Text
from textual.events import Click
from textual.geometry import Size
from textual.strip import Strip
from textual.widget import Widget

from horsegame.ui.art.canvas import Canvas


class Drawn(Widget):
    ALLOW_SELECT = False

    def redraw(self) -> None:
        self.refresh()


class Picture(Drawn):
    def __init__(self, paint: Callable[[int, int], Canvas], id: str | None = None) -> None:
        """`paint` is given a width and a height in pixels."""
        super().__init__(id=id)
        self._paint = paint
        self._canvas: Canvas | None = None

    @property
    def canvas(self) -> Canvas:
        width, height = max(8, self.size.width), max(8, 2 * self.size.height)
        if not self._canvas or (self._canvas.width, self._canvas.height) != (width, height):
            self._canvas = self._paint(width, height)
        return self._canvas

    def redraw(self) -> None:
        self._canvas = None
        self.refresh()

    def render_line(self, y: int) -> Strip:
        canvas = self.canvas
        if 2 * y >= canvas.height:
            return Strip.blank(self.size.width, Style())
        return canvas.strip(y).crop(0, self.size.width)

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

    def _wrapped(self, width: int) -> list[Text]:
        return list(self._write(width).wrap(self.app.console, max(1, width)))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._wrapped(width))

    def redraw(self) -> None:
        self.refresh(layout=self.styles.is_auto_height)

    def render(self) -> Text:
        return Text("\n").join(self._wrapped(self.size.width))
