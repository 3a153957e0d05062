"""The week's meets, played out above the rest of its report."""

from collections.abc import Sequence
from time import monotonic

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.timer import Timer

from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.meet.scene import CLIMAX, SECONDS
from horsegame.ui.art.speaker import Speaker
from horsegame.ui.guidance import Help
from horsegame.ui.screens.sports.panels import Panel, paint_panels
from horsegame.ui.text_style import TITLE, justified
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.page import Page, back_button
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.report import ReportDialog, ReportRow, abridged
from horsegame.ui.widgets.tracking import tracked

FRAME = 1 / 15
ONE_ROW = 3
"""More panels than this stand in two rows on a small screen, and squeeze the report."""
ROWS_IF_CROWDED = 3
ROWS_IF_SHORT = 6
ROWS_IF_TALL = 10


class MeetsScreen(Page):
    ABOUT = Help(
        title="the week's meets",
        topic="Sports",
        text=(
            "Each entry, acted out. The dice are already rolled and saved, so carry on whenever "
            "you like."
        ),
    )
    INTRODUCES = ["meets"]
    BINDINGS = [
        Binding("enter,escape,space", "back", "carry on"),
        Binding("r", "replay", "again", show=False),
        Binding("m", "whole_report", "the whole report", show=False),
        Binding("right,tab", "step(1)", "next horse"),
        Binding("left,shift+tab", "step(-1)", show=False),
    ]

    progress = tracked(1.0)
    """How far through the scenes it is, from 0 to 1. Only the picture follows each frame."""
    _results_in = tracked(True)
    _chosen = tracked(0)

    def __init__(
        self,
        title: str,
        summary: Text,
        panels: Sequence[Panel],
        report: Sequence[ReportRow],
        onlooker: Speaker | None = None,
    ) -> None:
        """Stage the meets. The `onlooker` is a family that has been denied a card at one."""
        super().__init__()
        self._title = title
        self._summary = summary
        self._panels = panels
        self._report = report
        self._onlooker = onlooker
        self._began = 0.0
        self.timer: Timer | None = None

    def body(self) -> ComposeResult:
        yield TextView(self._write_heading, id="heading")
        yield Picture(self._paint, id="stage")
        yield TextView(self._write_report, id="news")

    def buttons(self) -> ComposeResult:
        yield ActionButton("Again", "replay")
        yield back_button("Carry on ▶", main=True)

    def _write_heading(self, width: int) -> Text:
        summary = self._summary if self._results_in else Text()
        return justified(Text(self._title, TITLE), summary, width)

    def _write_report(self, width: int) -> Text:
        """The report, or as many blank rows until the results are in, so nothing jumps."""
        if self.has_class("-tall"):
            rows = ROWS_IF_TALL
        elif len(self._panels) > ONE_ROW:
            rows = ROWS_IF_CROWDED
        else:
            rows = ROWS_IF_SHORT
        report = abridged(self._report, width, rows, "whole_report")
        return report if self._results_in else Text(" \n" * report.plain.count("\n") + " ")

    def on_mount(self) -> None:
        self.action_replay()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "step":
            return len(self._panels) > 1
        return action != "replay" or self.animated

    def _paint(self, width: int, height: int) -> Canvas:
        return paint_panels(
            width, height, self._panels, self.progress, self._chosen, self._onlooker
        )

    def watch_progress(self, progress: float) -> None:
        self._results_in = progress > CLIMAX

    def _frame(self) -> None:
        self.progress = min(1.0, (monotonic() - self._began) * self.host.settings.speed / SECONDS)
        if self.progress == 1 and self.timer:
            self.timer.stop()
            self.timer = None

    def action_replay(self) -> None:
        if self.animated:
            self.progress = 0.0
            self._began = monotonic()
            self.timer = self.timer or self.start_animation(FRAME, self._frame)

    def action_whole_report(self) -> None:
        self.app.push_screen(ReportDialog(self._title, self._summary, self._report))

    def action_panel(self, number: int) -> None:
        self._chosen = number % len(self._panels)

    def action_step(self, by: int) -> None:
        self.action_panel(self._chosen + by)
