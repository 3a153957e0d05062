"""Line charts."""

from collections.abc import Sequence
from itertools import pairwise

from attrs import frozen

from horsegame.ui.art.canvas import Canvas, Colour, mix

PAPER, GRID, FIGURES = 0x181B24, 0x2C3242, 0x8B93A5


@frozen
class Series:
    points: Sequence[tuple[int, int]]
    colour: Colour
    unit: str = "c"
    """The first series' unit is read on the left; any other, dotted, on the right."""
    filled: bool = False


def paint_chart(width: int, height: int, series: Sequence[Series]) -> Canvas:
    canvas = Canvas(width, height, PAPER)
    series = [each for each in series if each.points]
    units = list(dict.fromkeys(each.unit for each in series))
    if not units or height < 6:
        return canvas
    margin = 2 + max(len(f"{y:,}{each.unit}") for each in series for _, y in each.points)
    left, right, bottom = margin, width - (margin + 1 if len(units) > 1 else 2), height - 3
    weeks = [x for each in series for x, _ in each.points]
    first, span = min(weeks), max(1, max(weeks) - min(weeks))
    canvas.label(left, height // 2 - 1, f"week {first}", FIGURES)
    if (last := max(weeks)) > first:
        canvas.label(right - len(str(last)), height // 2 - 1, str(last), FIGURES)
    for side, unit in reversed(list(enumerate(units))):
        values = [0, *(y for each in series if each.unit == unit for _, y in each.points)]
        low, high = min(values), max(*values, 1)
        for row, value in ((bottom // 2, low), (0, high)):
            text = f"{value:,}{unit}"
            canvas.label(right + 2 if side else left - 1 - len(text), row, text, FIGURES)
        zero = round(bottom * high / (high - low))
        if not side:
            canvas.rect(left, zero, right - left + 1, 1, GRID)
        for each in (each for each in series if each.unit == unit):
            dots = [
                (
                    left + (x - first) * (right - left) // span,
                    round(bottom * (high - y) / (high - low)),
                )
                for x, y in each.points
            ]
            for (x0, y0), (x1, y1) in pairwise([dots[0], *dots]):
                for x in range(x0, x1 + 1) if each.filled else ():
                    y = round(y0 + (y1 - y0) * (x - x0) / max(1, x1 - x0))
                    tint = mix(PAPER, each.colour if y <= zero else 0xF07167, 0.25)
                    canvas.rect(x, min(y, zero), 1, abs(y - zero) + 1, tint)
                canvas.line(x0, y0, x1, y1, each.colour, every=1 + side)
    return canvas
