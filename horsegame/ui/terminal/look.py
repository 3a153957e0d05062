"""How the game looks, given the settings and what the terminal can show."""

from textual.filter import LineFilter
from textual.theme import Theme

from horsegame.ui import ink
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.settings import Settings
from horsegame.ui.terminal import colours
from horsegame.ui.terminal.abilities import Abilities
from horsegame.ui.terminal.letters import AsciiOnly


def _theme(light: bool) -> Theme:
    def shade(colour: str) -> str:
        return ink.DAYLIGHT[colour] if light else colour

    return Theme(
        "horsegame-light" if light else "horsegame",
        primary=shade(ink.GOLD),
        secondary=shade(ink.CURSOR),
        foreground=shade(ink.CHALK),
        background=shade(ink.NIGHT),
        surface=shade(ink.PANEL),
        panel=shade(ink.PANEL),
        success=shade(ink.GOOD),
        error=shade(ink.BAD),
        warning=shade(ink.GOLD),
        dark=not light,
    )


class Look:
    def __init__(self, settings: Settings, can: Abilities) -> None:
        wanted = not can.unicode if settings.ascii_only is None else settings.ascii_only
        self.ascii_only = wanted or can.encoding != "utf-8"
        self.colourless = can.colours == "none"
        self.light = settings.theme == "light" and not self.colourless
        self.sketched = self.ascii_only or self.colourless
        """Whether pictures are line drawings with tokens, since half blocks need colour."""
        self.theme = _theme(self.light)
        depth = {"all": [], "256": [colours.IN_256], "none": [colours.COLOURLESS]}[can.colours]
        self._last: list[LineFilter] = [*depth, *[AsciiOnly(can.encoding)] * self.ascii_only]

    def for_words(self) -> list[LineFilter]:
        return [*[colours.WORDS_BY_DAY] * self.light, *self._last]

    def for_picture(self, canvas: Canvas) -> list[LineFilter]:
        """Scenery is the same by day, but a chart's paper is not."""
        if self.sketched:
            return self.for_words()
        by_day = self.light and canvas.paper in colours.PAPERS
        return [*[colours.CHART_BY_DAY] * by_day, *self._last]

    def for_backdrop(self) -> list[LineFilter]:
        """What shows behind a dialog has been restyled once already."""
        return [colours.FADED] if self.colourless else self._last
