"""The dimmed page that shows behind a dialog."""

from collections.abc import Iterable
from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.renderables.background_screen import BackgroundScreen


class Backdrop(BackgroundScreen):
    """Dims each style once. Textual does so for every run of cells, and a picture has thousands."""

    @classmethod
    def process_segments(cls, segments: Iterable[Segment], color: Color) -> Iterable[Segment]:
        for text, style, control in segments:
            yield Segment(text, _dimmed(style, color), control)


@lru_cache(maxsize=2048)
def _dimmed(style: Style | None, color: Color) -> Style | None:
    [segment] = BackgroundScreen.process_segments([Segment("", style)], color)
    return segment.style
