"""A moment worth a whole screen: a moving picture, a few words, and a way on."""

from collections.abc import Callable

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.ui.art.canvas import Canvas
from horsegame.ui.guidance import Help
from horsegame.ui.widgets.page import Page, back_button
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.tracking import tracked

FRAME = 1 / 8


class Scene(Page):
    ABOUT = Help(
        topic="Score",
        text="There is nothing to decide here. Enjoy it, if you can.",
    )
    BINDINGS = [Binding("enter,escape,space", "back", "carry on")]

    _tick = tracked(0)

    def __init__(
        self,
        paint: Callable[[int, int, int], Canvas],
        words: Text | Callable[[int], Text],
        way_on: str,
    ) -> None:
        """Set a scene. `paint` is given a width, a height and the number of the frame.

        Words that have to be fitted to a width are a function of it.
        """
        super().__init__()
        self._paint = paint
        self._words = words
        self._way_on = way_on

    def body(self) -> ComposeResult:
        yield Picture(lambda width, height: self._paint(width, height, self._tick))
        yield TextView(self._write, id="caption")

    def _write(self, width: int) -> Text:
        return self._words if isinstance(self._words, Text) else self._words(width)

    def buttons(self) -> ComposeResult:
        yield back_button(self._way_on, main=True)

    def on_mount(self) -> None:
        self.start_animation(FRAME, self._frame)

    def _frame(self) -> None:
        if self.is_active:
            self._tick += 1
