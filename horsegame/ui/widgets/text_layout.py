"""Text laid out in rows of cells. Cached, since layout is most of what a key press costs."""

from collections.abc import Sequence
from functools import lru_cache

from attrs import frozen
from rich.style import Style
from rich.text import Span, Text
from textual.strip import Strip

from horsegame.ui.text_style import CONSOLE


@frozen
class FrozenText:
    """A hashable copy of a `Text`, for use as a cache key."""

    plain: str
    style: Style | str = ""
    spans: tuple[Span, ...] = ()

    @classmethod
    def of(cls, text: Text | str) -> "FrozenText":
        if isinstance(text, str):
            return cls(text)
        return cls(text.plain, text.style, tuple(text.spans))

    @property
    def text(self) -> Text:
        return Text(self.plain, self.style, spans=list(self.spans))


@lru_cache(maxsize=256)
def render_wrapped(source: FrozenText, width: int) -> Sequence[Strip]:
    """The text wrapped into rows of exactly this width."""
    text = Text.assemble(source.text)  # Which makes its own style a span, or it would be lost.
    lines = text.wrap(CONSOLE, max(1, width))
    return tuple(Strip(line.render(CONSOLE)).adjust_cell_length(width) for line in lines)
