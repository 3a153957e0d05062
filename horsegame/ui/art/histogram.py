"""Histograms: one ruleset's bars, or two side by side."""

from collections.abc import Sequence
from math import ceil

from horsegame.lab.findings import Histogram, binned
from horsegame.ui.art.canvas import Canvas, Colour, mix
from horsegame.ui.art.chart import FIGURES, GRID, PAPER

INKS = 0xF5B942, 0x6CC8F5
EIGHTHS = " ▁▂▃▄▅▆▇"
MARGIN = 6
WIDEST_BIN = 14
MOST_BINS = 32
LONGEST_LEGEND = 20
TICKS = 0.01, 0.02, 0.05, 0.1, 0.2, 0.25, 0.5, 1.0
"""The steps that the scale may go up in."""


def paint_histogram(
    width: int, height: int, title: str, shapes: Sequence[Histogram], names: Sequence[str]
) -> Canvas:
    """Bars for each shape, under a title and a legend of their names."""
    canvas = Canvas(width, height, PAPER)
    floor = height // 2 - 1
    room = width - MARGIN - 2
    if not shapes or floor < 4 or room < 12:
        return canvas
    bins = binned(shapes, max(2, min(MOST_BINS, room // (len(shapes) + 1))))
    pitch = min(WIDEST_BIN, room // len(bins))
    thick = max(1, (pitch - 1) // len(shapes))
    left = MARGIN + (room - pitch * len(bins)) // 2
    peak = max(max(shares) for _, shares in bins)
    rows_a_share = _paint_scale(canvas, floor, peak)
    label_every = ceil((max(len(label) for label, _ in bins) + 1) / pitch)
    for place, (label, shares) in enumerate(bins):
        x = left + place * pitch
        for n, share in enumerate(shares):
            rows = share * rows_a_share
            _bar(canvas, x + n * thick, thick, floor, rows, INKS[n])
            if share and thick >= 4:
                figure = f"{share:.0%}" if share >= 0.005 else "<1%"
                top = floor - 1 - ceil(rows)
                canvas.centred(x + n * thick + thick // 2, top, figure, INKS[n], PAPER)
        if place % label_every == 0:
            canvas.centred(x + thick * len(shapes) // 2, floor, label, FIGURES)
    canvas.label(1, 0, title.capitalize(), 0xE8E4D8)
    x = width
    for name, colour in reversed(list(zip(names, INKS, strict=False))):
        legend = f"■ {name[:LONGEST_LEGEND]}"
        x -= len(legend) + 2
        canvas.label(x, 0, legend, colour)
    return canvas


def _paint_scale(canvas: Canvas, floor: int, peak: float) -> float:
    """Draw the scale, on whole rows, and return the rows that a share of one would take."""
    rows = floor - 2
    tick = next((tick for tick in TICKS if peak / tick <= rows / 2), 1.0)
    apart = max(1, int(rows * tick / peak))
    for n in range(1, rows // apart + 1):
        row = floor - n * apart
        if n * tick <= 1:
            canvas.label(0, row, f"{n * tick:>5.0%}", FIGURES)
            canvas.rect(MARGIN, 2 * row, canvas.width - MARGIN - 1, 1, mix(PAPER, GRID, 0.4))
    return apart / tick


def _bar(canvas: Canvas, x: int, thick: int, floor: int, rows: float, colour: Colour) -> None:
    """Draw a bar. Pixels are half a row tall, so a block letter caps it to the nearest eighth."""
    least = 1 if rows > 0 else 0  # Anything at all shows.
    whole, eighths = divmod(max(least, round(rows * 8)), 8)
    for y in range(2 * whole):
        canvas.rect(x, 2 * floor - 1 - y, thick, 1, mix(colour, PAPER, 0.5 - y / whole / 4))
    if eighths:
        canvas.label(x, floor - 1 - whole, EIGHTHS[eighths] * thick, colour, PAPER)
