"""Line charts, with one scale."""

from collections.abc import Sequence
from itertools import pairwise

from attrs import frozen

from horsegame.ui.art.canvas import Canvas, Colour, mix

PAPER, GRID, FIGURES = 0x181B24, 0x2C3242, 0x8B93A5
BELOW_ZERO = 0xF07167


@frozen
class Series:
    """One line on a chart. Each of its points is a week and a value."""

    points: Sequence[tuple[int, int]]
    colour: Colour
    filled: bool = False
    dotted: bool = False


def paint_chart(
    width: int, height: int, series: Sequence[Series], unit: str = "c", marked: int | None = None
) -> Canvas:
    """A chart of values against weeks, with an upright line at any week that is `marked`."""
    canvas = Canvas(width, height, PAPER)
    series = [each for each in series if each.points]
    if not series or height < 6:
        return canvas
    weeks, values = zip(*(point for each in series for point in each.points), strict=True)
    first, last = min(weeks), max(weeks)
    low, high = min(0, *values), max(1, *values)
    left = 2 + max(len(f"{value:,}{unit}") for value in (low, high))
    right = width - 2
    bottom = height - 3

    def dot(week: int, value: int) -> tuple[int, int]:
        x = left + (week - first) * (right - left) // max(1, last - first)
        return x, round(bottom * (high - value) / (high - low))

    canvas.label(left, height // 2 - 1, f"week {first}", FIGURES)
    if last > first:
        canvas.label(right - len(str(last)), height // 2 - 1, str(last), FIGURES)
    for row, value in ((bottom // 2, low), (0, high)):
        text = f"{value:,}{unit}"
        canvas.label(left - 1 - len(text), row, text, FIGURES)
    zero = dot(first, 0)[1]
    canvas.rect(left, zero, right - left + 1, 1, GRID)
    if marked is not None and first <= marked <= last:
        canvas.rect(dot(marked, 0)[0], 0, 1, bottom + 1, mix(GRID, FIGURES, 0.3))
    for each in series:
        dots = [dot(*point) for point in each.points]
        for (x0, y0), (x1, y1) in pairwise([dots[0], *dots]):
            if each.filled:
                for x in range(x0, x1 + 1):
                    y = round(y0 + (y1 - y0) * (x - x0) / max(1, x1 - x0))
                    tint = mix(PAPER, each.colour if y <= zero else BELOW_ZERO, 0.25)
                    canvas.rect(x, min(y, zero), 1, abs(y - zero) + 1, tint)
            canvas.line(x0, y0, x1, y1, each.colour, every=2 if each.dotted else 1)
    return canvas
