"""Screens are drawn once, in full colour on a dark ground. These restyle them on the way out."""

from collections.abc import Callable, Sequence
from colorsys import hls_to_rgb, rgb_to_hls
from functools import lru_cache
from itertools import product

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.filter import LineFilter

from horsegame.ui import ink
from horsegame.ui.art import chart
from horsegame.ui.art.canvas import Colour, brightness, mix, rgb

DAYLIGHT = {rgb(night): rgb(day) for night, day in ink.DAYLIGHT.items()}
PAPERS = {rgb(night): DAYLIGHT[rgb(night)] for night in (ink.NIGHT, ink.PANEL, ink.CURSOR)}
PAPERS |= {chart.PAPER: 0xFFFCF2, chart.GRID: 0xD9CFB6}
PLAIN_PAPERS = (None, rgb(ink.NIGHT), rgb(ink.PANEL))
LEVELS = (0, 95, 135, 175, 215, 255)
"""Of each primary, in the cube of the 256 colours. Greys follow it, from 8 in tens."""


class Restyle(LineFilter):
    def __init__(self, restyle: Callable[[Style], Style]) -> None:
        super().__init__()
        self._restyle = lru_cache(maxsize=8192)(restyle)

    def apply(self, segments: list[Segment], background: object) -> list[Segment]:
        restyle = self._restyle
        return [Segment(text, style and restyle(style)) for text, style, _ in segments]


def _parts(colour: Colour) -> tuple[int, int, int]:
    return colour >> 16, colour >> 8 & 255, colour & 255


def _colours(style: Style) -> list[Colour | None]:
    return [
        rgb(each.get_truecolor().hex) if each and not each.is_default else None
        for each in (style.color, style.bgcolor)
    ]


def _recoloured(style: Style, *colours: Colour | None) -> Style:
    return style + Style.from_color(
        *(None if each is None else Color.from_rgb(*_parts(each)) for each in colours)
    )


def _darkened(colour: Colour) -> Colour:
    """The same hue, dark enough to read on pale paper."""
    if colour in DAYLIGHT or brightness(colour) < 0.36:
        return DAYLIGHT.get(colour, colour)
    hue, light, saturation = rgb_to_hls(*(part / 255 for part in _parts(colour)))
    while True:
        red, green, blue = (round(part * 255) for part in hls_to_rgb(hue, light, saturation * 0.85))
        if brightness(colour := red << 16 | green << 8 | blue) < 0.36:
            return colour
        light *= 0.95


def _words_by_day(style: Style) -> Style:
    """Words that bring their own paper, such as a racer's number, are left as they are."""
    pen, paper = _colours(style)
    paper = paper if paper is None else PAPERS.get(paper, paper)
    if pen is not None and (paper is None or paper in PAPERS.values()):
        pen = pen if pen in DAYLIGHT.values() else _darkened(pen)
    return _recoloured(style, pen, paper)


def _pixel_by_day(colour: Colour | None) -> Colour | None:
    if colour is None or colour in PAPERS:
        return colour and PAPERS[colour]
    if brightness(colour) > 0.36:
        return mix(colour, _darkened(colour), 0.6)
    # A dark pixel is a tint of the paper, as under a filled line.
    brightest = max(*_parts(colour), 1)
    red, green, blue = (part * 255 // brightest for part in _parts(colour))
    return mix(PAPERS[chart.PAPER], red << 16 | green << 8 | blue, 0.45)


def _chart_by_day(style: Style) -> Style:
    if style.bold:  # A label.
        return _words_by_day(style)
    return _recoloured(style, *map(_pixel_by_day, _colours(style)))


def _unlikeness(one: Sequence[int], other: Sequence[int]) -> float:
    """In lightness and in hue, since by primaries alone the nearest thing to brown is olive."""
    red, green, blue = (a - b for a, b in zip(one, other, strict=True))
    return (
        (0.3 * red + 0.59 * green + 0.11 * blue) ** 2 + (red - green) ** 2 + (green - blue) ** 2 / 2
    )


@lru_cache(maxsize=4096)
def nearest_of_256(colour: Colour) -> int:
    """Rich's own choice ignores the greys for any tinted colour, and so loses every dark one."""
    parts = _parts(colour)
    hue = max(parts) - min(parts)
    grey = max(0, min(23, round((brightness(colour) * 255 - 8) / 10)))
    # A hue is worth some error, or grass and coats alike would fade to grey.
    errors = {232 + grey: _unlikeness(parts, [8 + 10 * grey] * 3) * (2 if hue > 45 else 1)}
    nearby = (sorted(range(6), key=lambda n: abs(LEVELS[n] - part))[:2] for part in parts)
    for red, green, blue in product(*nearby) if hue > 30 else ():
        levels = LEVELS[red], LEVELS[green], LEVELS[blue]
        errors[16 + 36 * red + 6 * green + blue] = _unlikeness(parts, levels)
    return min(errors, key=errors.__getitem__)


def _in_256(style: Style) -> Style:
    return style + Style.from_color(
        *(
            None if each is None else Color.from_ansi(nearest_of_256(each))
            for each in _colours(style)
        )
    )


def _colourless(style: Style) -> Style:
    """Whatever stood out by its paper is reversed."""
    pen, paper = _colours(style)
    return style.without_color + Style(
        reverse=paper not in PLAIN_PAPERS or None,
        dim=pen == rgb(ink.FAINT) or None,
        meta=style.meta or None,  # What a click does, which `without_color` drops.
    )


WORDS_BY_DAY, CHART_BY_DAY = Restyle(_words_by_day), Restyle(_chart_by_day)
IN_256, COLOURLESS = Restyle(_in_256), Restyle(_colourless)
FADED = Restyle(lambda style: style.without_color + Style(dim=True, reverse=False, bold=False))
