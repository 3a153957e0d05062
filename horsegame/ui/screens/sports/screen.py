"""The week's meets, played out above the rest of its report."""

from collections.abc import Sequence
from time import monotonic

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.timer import Timer

from horsegame.ui.art.canvas import Canvas
from horsegame.ui.screens.sports.panels import Panel, grid_for, paint_panels
from horsegame.ui.screens.sports.scene import SECONDS
from horsegame.ui.widgets.menu import Menu
from horsegame.ui.widgets.page import Page, title_bar
from horsegame.ui.widgets.picture import Picture

FRAME = 1 / 15
ONE_ROW = 3
"""More panels than this stand in two rows on a small screen, and squeeze the report."""


class MeetsScreen(Page):
    BINDINGS = [
        Binding("enter,escape,space", "back", "carry on"),
        Binding("r", "replay", "again"),
        Binding("right,tab", "step(1)", "next horse"),
        Binding("left,shift+tab", "step(-1)"),
    ]

    def __init__(self, title: str, summary: Text, panels: Sequence[Panel], report: Menu) -> None:
        super().__init__(classes="-crowded" if len(panels) > ONE_ROW else "")
        self._heading, self._panels, self.menu = title_bar(title, summary), panels, report
        self._stage = Picture(self._paint, id="stage")
        self._chosen, self._began = 0, 0.0
        self.progress = 1.0
        self.timer: Timer | None = None

    def body(self) -> ComposeResult:
        yield self._heading
        yield self._stage
        yield self.menu

    def on_mount(self) -> None:
        self.action_replay()

    def label_for(self, binding: Binding) -> str:
        grid = grid_for(self._panels, *self._stage.size)
        idle = {"replay": not self.animated, "step(1)": grid.shows_all(len(self._panels))}
        return "" if idle.get(binding.action) else binding.description

    def _paint(self, width: int, height: int) -> Canvas:
        return paint_panels(width, height, self._panels, self.progress, self._chosen)

    def _frame(self) -> None:
        self.progress = min(1.0, (monotonic() - self._began) * self.host.settings.speed / SECONDS)
        if self.progress == 1 and self.timer:
            self.timer.stop()
            self.timer = None
        self._stage.redraw()

    def action_replay(self) -> None:
        if self.animated:
            self.progress, self._began = 0.0, monotonic()
            self.timer = self.timer or self.start_animation(FRAME, self._frame)
            self.redraw()

    def action_panel(self, number: int) -> None:
        self._chosen = number % len(self._panels)
        self._stage.redraw()

    def action_step(self, by: int) -> None:
        self.action_panel(self._chosen + by)

    def action_choose(self) -> None:
        self.action_back()
