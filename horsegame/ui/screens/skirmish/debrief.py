"""The end of a quick outing."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from horsegame.engine.views.report import Line
from horsegame.quick_play import Outing
from horsegame.tabletop.debrief import Topic, debrief_of
from horsegame.ui import places
from horsegame.ui.guidance import Help
from horsegame.ui.text_style import DIM, GOLD, stacked, wrapped
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.page import Page, title_bar
from horsegame.ui.widgets.picture import TextView


class DebriefScreen(Page):
    AUTO_FOCUS = "VerticalScroll"
    ABOUT = Help(
        title="the debrief",
        topic="Ruins",
        text=(
            "Who was hurt and where, what was found, and what is left for next time. The "
            "evening's log has all of this and every blow, and can be saved as text."
        ),
    )
    BINDINGS = [
        Binding("enter,escape,q", "app.title", "title screen"),
        Binding("g", "evening", "evening's log", show=False, tooltip="to read, or save as text"),
    ]

    def __init__(self, outing: Outing, news: Sequence[Line]) -> None:
        """`news` is what has happened since the party was last on screen."""
        super().__init__()
        debrief = debrief_of(outing)
        assert debrief
        self._ruin = outing.dungeon.name
        self._verdict = debrief.verdict
        self._topics = list(debrief.topics)
        if len(news) > 1:  # The last is the homecoming, which the verdict tells.
            self._topics.append(Topic("How it ended", [f"{line}." for line in news]))

    def body(self) -> ComposeResult:
        yield title_bar(self._ruin, Text("the debrief", DIM))
        yield VerticalScroll(TextView(self._write), id="report")

    def buttons(self) -> ComposeResult:
        yield ActionButton("The evening's log", "evening")
        yield ActionButton("Carry on ▶", "app.title", main=True)

    def _write(self, width: int) -> Text:
        rows = [Text(self._verdict, "bold")]
        for heading, lines in self._topics:
            rows += [Text(" "), Text(heading, f"bold {GOLD}")]
            for line in lines:
                is_detail = line.startswith(" ")
                rows += wrapped(Text(f"  {line}", DIM if is_detail else ""), width, 6)
        return stacked(*rows)

    def action_evening(self) -> None:
        self.go(places.TableLog())
