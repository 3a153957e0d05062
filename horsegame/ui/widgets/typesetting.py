"""Text set into rows of cells. Setting it is most of what a key costs, so what is set is kept."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.text import Span, Text
from textual.strip import Strip

from horsegame.ui import ink

_CONSOLE = Console(width=80, height=24)
"""Only ever asked what a style's name means."""


class Copy(NamedTuple):
    """A `Text` as it stands, in a form that can be looked up."""

    plain: str
    style: Style | str = ""
    spans: tuple[Span, ...] = ()

    @classmethod
    def of(cls, text: Text | str) -> "Copy":
        return cls(text) if isinstance(text, str) else cls(text.plain, text.style, (*text.spans,))

    @property
    def text(self) -> Text:
        return Text(self.plain, self.style, spans=list(self.spans))


@lru_cache(maxsize=4096)
def cell(copy: Copy, width: int, right: bool = False) -> Sequence[Segment]:
    """One line, cut or padded to a width."""
    return tuple(ink.fitted(copy.text, width, right).render(_CONSOLE))


@lru_cache(maxsize=256)
def paragraphs(copy: Copy, width: int) -> Sequence[Strip]:
    text = Text.assemble(copy.text)  # Which makes its own style a span, or it would be lost.
    lines = text.wrap(_CONSOLE, max(1, width))
    return tuple(Strip(line.render(_CONSOLE)).adjust_cell_length(width) for line in lines)
