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
        variables={"text-quiet": shade(text_style.DIM)},
    )


def _ascii_only(settings: Settings, can: Capabilities) -> bool:
    """Whether to draw in ASCII: if there is no choice, or by the setting, or by the locale."""
    if can.encoding != "utf-8":
        return True
    if settings.ascii_only is None:
        return not can.unicode
    return settings.ascii_only


class Appearance:
    def __init__(self, settings: Settings, can: Capabilities) -> None:
        self.ascii_only = _ascii_only(settings, can)
        self.colourless = can.colours == "none"
        self.light = settings.theme == "light" and not self.colourless
        self.line_art = self.ascii_only or self.colourless
        """Whether pictures are line drawings with tokens, since half blocks need colour."""
        self.theme = _theme(self.light)
        self._for_terminal: list[LineFilter] = []
        """The filters that fit output to the terminal. They come after any other."""
        if can.colours == "256":
            self._for_terminal.append(colour_filters.IN_256)
        elif self.colourless:
            self._for_terminal.append(colour_filters.COLOURLESS)
        if self.ascii_only:
            self._for_terminal.append(AsciiFilter(can.encoding))

    def text_filters(self) -> list[LineFilter]:
        if self.light:
            return [colour_filters.LIGHT_TEXT, *self._for_terminal]
        return self._for_terminal

    def picture_filters(self, canvas: Canvas) -> list[LineFilter]:
        """Return the filters for a picture. The light theme changes a chart, but not scenery."""
        if self.line_art:
            return self.text_filters()
        if self.light and canvas.paper in colour_filters.LIGHT_BACKGROUNDS:
            return [colour_filters.LIGHT_CHART, *self._for_terminal]
        return self._for_terminal

    def backdrop_filters(self) -> list[LineFilter]:
        """Return the filters for what shows behind a dialog, which has had its theme already."""
        return [colour_filters.FADED] if self.colourless else self._for_terminal
