"""A short scene in which a family or a patron has its say."""

from attrs import evolve, frozen
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.meeting import Side, paint_meeting
from horsegame.ui.art.speaker import Speaker, add_speaker, room_beside
from horsegame.ui.guidance import Help
from horsegame.ui.places import Place
from horsegame.ui.screens.match.score import Score, score_band
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.tracking import tracked
from horsegame.ui.widgets.voices import mood_of

FRAME = 1 / 12
FRAMES_TO_SETTLE = 9
"""How long the speaker takes to arrive, or the score to turn over."""


@frozen
class Call:
    """All that a scene shows."""

    title: Text
    speaker: Speaker
    caption: Text
    setting: str
    """A look in scenery.toml."""
    ours: Side = ()
    theirs: Side = ()
    score: Score | None = None
    way_on: str = "Carry on ▶"


class CallScreen(Page):
    ABOUT = Help(
        title="a visitor",
        topic="The Match",
        text="There is nothing to decide here. Carry on whenever you like.",
    )
    BINDINGS = [Binding("enter,escape,space", "back", "carry on")]

    _tick = tracked(0)
    _settled = tracked(1.0)
    """How far the scene's opening has got, from 0 to 1."""

    def __init__(self, call: Call, then: Place | None = None) -> None:
        """Stage a call. With no place to go to `then`, it closes on whatever lies beneath."""
        super().__init__()
        self._call = call
        self._then = then

    def body(self) -> ComposeResult:
        yield TextView(lambda width: self._call.title, id="heading")
        with Vertical(id="theatre"):
            yield Picture(self._paint)
            if self._call.score:
                yield TextView(self._write_score, id="score")
            yield TextView(lambda width: self._call.caption, id="said")

    def buttons(self) -> ComposeResult:
        yield ActionButton(self._call.way_on, "back", main=True)

    def on_mount(self) -> None:
        if self.start_animation(FRAME, self._frame) and not self.host.settings.reduced_motion:
            self._settled = 0.0

    def _frame(self) -> None:
        if self.is_active:
            self._tick += 1
            self._settled = min(1.0, self._settled + self.host.settings.speed / FRAMES_TO_SETTLE)

    def on_key(self) -> None:
        self._settled = 1.0

    def on_mouse_down(self) -> None:
        self._settled = 1.0

    def _paint(self, width: int, height: int) -> Canvas:
        call = self._call
        speaker = call.speaker
        room = room_beside(width, height, speaker)
        canvas = paint_meeting(
            width, height, call.setting, call.ours, call.theirs, room, self._tick
        )
        if not (call.score and call.score.turns):
            add_speaker(canvas, speaker, self._settled)
        elif self._settled < 1:  # The family has yet to see the score.
            add_speaker(canvas, Speaker(evolve(speaker.portrait, mood=mood_of(call.score.before))))
        else:
            add_speaker(canvas, speaker)
        return canvas

    def _write_score(self, width: int) -> Text:
        assert self._call.score
        return score_band(self._call.score, self._settled, width, self.host.appearance.ascii_only)

    def action_back(self) -> None:
        if self._then:
            self.go(self._then)
        else:
            super().action_back()
