"""The theme and the output filters, chosen from the settings and the terminal's capabilities."""

from textual.filter import LineFilter
from textual.theme import Theme

from horsegame.ui import text_style
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.settings import Settings
from horsegame.ui.terminal import colour_filters
from horsegame.ui.terminal.ascii_filter import AsciiFilter
from horsegame.ui.terminal.capabilities import Capabilities


def _theme(light: bool) -> Theme:
    def shade(colour: str) -> str:
        return text_style.LIGHT_THEME[colour] if light else colour

    return Theme(
        "horsegame-light" if light else "horsegame",
        primary=shade(text_style.GOLD),
        secondary=shade(text_style.CURSOR),
        foreground=shade(text_style.CHALK),
        background=shade(text_style.NIGHT),
        surface=shade(text_style.PANEL),
        panel=shade(text_style.PANEL),
        success=shade(text_style.GOOD),
        error=shade(text_style.BAD),
        warning=shade(text_style.GOLD),
        dark=not light,
        variables={
            "text-quiet": shade(text_style.DIM),
            "footer-background": shade(text_style.NIGHT),
            "footer-key-foreground": shade(text_style.GOLD),
            "footer-description-foreground": shade(text_style.DIM),
        },
    )


class Appearance:
    def __init__(self, settings: Settings, can: Capabilities) -> None:
        wanted = not can.unicode if settings.ascii_only is None else settings.ascii_only
        self.ascii_only = wanted or can.encoding != "utf-8"
        self.colourless = can.colours == "none"
        self.light = settings.theme == "light" and not self.colourless
        self.line_art = self.ascii_only or self.colourless
        """Whether pictures are line drawings with tokens, since half blocks need colour."""
        self.theme = _theme(self.light)
        depth = {"all": [], "256": [colour_filters.IN_256], "none": [colour_filters.COLOURLESS]}[
            can.colours
        ]
        self._last: list[LineFilter] = [*depth, *[AsciiFilter(can.encoding)] * self.ascii_only]

    def text_filters(self) -> list[LineFilter]:
        return [*[colour_filters.LIGHT_TEXT] * self.light, *self._last]

    def picture_filters(self, canvas: Canvas) -> list[LineFilter]:
        """The light theme changes a chart, but not scenery."""
        if self.line_art:
            return self.text_filters()
        by_day = self.light and canvas.paper in colour_filters.LIGHT_BACKGROUNDS
        return [*[colour_filters.LIGHT_CHART] * by_day, *self._last]

    def backdrop_filters(self) -> list[LineFilter]:
        """What shows behind a dialog has been restyled once already."""
        return [colour_filters.FADED] if self.colourless else self._last
