"""Cards side by side, one of which is selected. A click only selects."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.events import Click

from horsegame.ui.art.canvas import Canvas
from horsegame.ui.text_style import as_tall_as
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.tracking import tracked


class Face(NamedTuple):
    write: Callable[[int], Text]
    paint: Callable[[int, int], Canvas] | None = None
    label: str = ""
    """Written in its top edge, after its number."""


class OptionCard(Vertical):
    def __init__(self, number: int, face: Face) -> None:
        picture = [Picture(face.paint)] if face.paint else []
        super().__init__(*picture, TextView(face.write))
        self.number = number
        self._label = face.label

    def mark(self, chosen: bool) -> None:
        self.set_class(chosen, "-chosen")
        title = f"{self.number + 1} {self._label}".rstrip()
        self.border_title = Text(f"▸ {title}" if chosen else title)


class Cards(Horizontal, can_focus=True):
    BINDINGS = [
        Binding("left,up", "step(-1)", show=False),
        Binding("right,down", "step(1)", "next card", key_display="←→"),
    ]

    chosen = tracked(0)

    def __init__(self, faces: Sequence[Face], chosen: int = 0) -> None:
        super().__init__()
        self._faces = faces
        self.set_reactive(Cards.chosen, chosen)
        evened = (face._replace(write=partial(self._write, n)) for n, face in enumerate(faces))
        self._cards = [OptionCard(n, face) for n, face in enumerate(evened)]

    def _write(self, number: int, width: int) -> Text:
        """Write a card as long as the longest, so that they line up."""
        texts = [face.write(width) for face in self._faces]
        return as_tall_as(texts[number], texts, width)

    def compose(self) -> ComposeResult:
        yield from self._cards

    def on_mount(self) -> None:
        self.watch_chosen(self.chosen)
        self.on_resize()

    def on_resize(self) -> None:
        """Leave out the cells that do not divide evenly, so that every card wraps alike."""
        self.styles.padding = 0, self.app.size.width % len(self._cards), 0, 0

    def watch_chosen(self, chosen: int) -> None:
        for card in self._cards:
            card.mark(card.number == chosen)

    def action_step(self, by: int) -> None:
        self.chosen = max(0, min(self.chosen + by, len(self._cards) - 1))

    def on_click(self, click: Click) -> None:
        for card in self._cards:
            if card.region.contains_point(click.screen_offset):
                self.chosen = card.number
