"""Filters that convert the dark, full-colour screens to the light theme, 256 colours or none."""

from collections.abc import Callable, Sequence
from colorsys import hls_to_rgb, rgb_to_hls
from functools import lru_cache
from itertools import product

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.filter import LineFilter

from horsegame.ui import text_style
from horsegame.ui.art import chart
from horsegame.ui.art.canvas import Colour, brightness, mix, rgb

LIGHT_THEME = {rgb(night): rgb(day) for night, day in text_style.LIGHT_THEME.items()}
LIGHT_BACKGROUNDS = {
    rgb(night): LIGHT_THEME[rgb(night)]
    for night in (text_style.NIGHT, text_style.PANEL, text_style.CURSOR)
}
LIGHT_BACKGROUNDS |= {chart.PAPER: 0xFFFCF2, chart.GRID: 0xD9CFB6}
PLAIN_BACKGROUNDS = (None, rgb(text_style.NIGHT), rgb(text_style.PANEL))
LEVELS = (0, 95, 135, 175, 215, 255)
"""The levels of each primary in the cube of the 256 colours. Greys follow, from 8 in tens."""


class StyleFilter(LineFilter):
    def __init__(self, restyle: Callable[[Style], Style]) -> None:
        super().__init__()
        self._restyle = lru_cache(maxsize=8192)(restyle)

    def apply(self, segments: list[Segment], background: object) -> list[Segment]:
        return [Segment(text, style and self._restyle(style)) for text, style, _ in segments]


def _channels(colour: Colour) -> tuple[int, int, int]:
    return colour >> 16, colour >> 8 & 255, colour & 255


def _colours(style: Style) -> list[Colour | None]:
    """Return a style's pen and paper, with None for either that it leaves to the terminal."""
    return [
        rgb(each.get_truecolor().hex) if each and not each.is_default else None
        for each in (style.color, style.bgcolor)
    ]


def _recoloured(style: Style, *colours: Colour | None) -> Style:
    return style + Style.from_color(
        *(None if each is None else Color.from_rgb(*_channels(each)) for each in colours)
    )


def _darkened(colour: Colour) -> Colour:
    """Return the same hue, dark enough to read on pale paper."""
    if colour in LIGHT_THEME or brightness(colour) < 0.36:
        return LIGHT_THEME.get(colour, colour)
    hue, light, saturation = rgb_to_hls(*(part / 255 for part in _channels(colour)))
    while True:
        red, green, blue = (round(part * 255) for part in hls_to_rgb(hue, light, saturation * 0.85))
        colour = red << 16 | green << 8 | blue
        if brightness(colour) < 0.36:
            return colour
        light *= 0.95


def _light_text(style: Style) -> Style:
    """Restyle words for the light theme, unless they bring their own paper, as a racer's do."""
    pen, paper = _colours(style)
    if paper is not None:
        paper = LIGHT_BACKGROUNDS.get(paper, paper)
    on_pale_paper = paper is None or paper in LIGHT_BACKGROUNDS.values()
    if on_pale_paper and pen is not None and pen not in LIGHT_THEME.values():
        pen = _darkened(pen)
    return _recoloured(style, pen, paper)


def _light_pixel(colour: Colour | None) -> Colour | None:
    if colour is None:
        return None
    if colour in LIGHT_BACKGROUNDS:
        return LIGHT_BACKGROUNDS[colour]
    if brightness(colour) > 0.36:
        return mix(colour, _darkened(colour), 0.6)
    # A dark pixel is a tint of the paper, as under a filled line.
    brightest = max(*_channels(colour), 1)
    red, green, blue = (part * 255 // brightest for part in _channels(colour))
    return mix(LIGHT_BACKGROUNDS[chart.PAPER], red << 16 | green << 8 | blue, 0.45)


def _light_chart(style: Style) -> Style:
    if style.bold:  # A label.
        return _light_text(style)
    return _recoloured(style, *map(_light_pixel, _colours(style)))


def _distance(one: Sequence[int], other: Sequence[int]) -> float:
    """Return how unlike two colours are, in lightness and in hue.

    By primaries alone, the nearest thing to brown would be olive.
    """
    red, green, blue = (a - b for a, b in zip(one, other, strict=True))
    return (
        (0.3 * red + 0.59 * green + 0.11 * blue) ** 2 + (red - green) ** 2 + (green - blue) ** 2 / 2
    )


@lru_cache(maxsize=4096)
def nearest_of_256(colour: Colour) -> int:
    """Return the number of the nearest of the 256 colours.

    Rich's own choice ignores the greys for any tinted colour, and so loses every dark one.
    """
    parts = _channels(colour)
    hue = max(parts) - min(parts)
    grey = max(0, min(23, round((brightness(colour) * 255 - 8) / 10)))
    if hue <= 30:
        return 232 + grey
    errors = {232 + grey: _distance(parts, [8 + 10 * grey] * 3)}
    if hue > 45:  # A hue is worth some error, or grass and coats alike would fade to grey.
        errors[232 + grey] *= 2
    nearby = (sorted(range(6), key=lambda n: abs(LEVELS[n] - part))[:2] for part in parts)
    for red, green, blue in product(*nearby):
        levels = LEVELS[red], LEVELS[green], LEVELS[blue]
        errors[16 + 36 * red + 6 * green + blue] = _distance(parts, levels)
    return min(errors, key=errors.__getitem__)


def _in_256(style: Style) -> Style:
    nearest = (None if each is None else nearest_of_256(each) for each in _colours(style))
    return style + Style.from_color(*(None if n is None else Color.from_ansi(n) for n in nearest))


def _colourless(style: Style) -> Style:
    """Take the colour out of a style, and reverse whatever stood out by its paper."""
    pen, paper = _colours(style)
    return style.without_color + Style(
        reverse=paper not in PLAIN_BACKGROUNDS or None,
        dim=pen == rgb(text_style.FAINT) or None,
        meta=style.meta or None,  # What a click does, which `without_color` drops.
    )


LIGHT_TEXT = StyleFilter(_light_text)
LIGHT_CHART = StyleFilter(_light_chart)
IN_256 = StyleFilter(_in_256)
COLOURLESS = StyleFilter(_colourless)
FADED = StyleFilter(lambda style: style.without_color + Style(dim=True, reverse=False, bold=False))
