"""A grid of pixels with text over it, and its conversion to terminal cells."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from attrs import frozen
from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip

Colour = int
"""0xRRGGBB"""


def rgb(text: str) -> Colour:
    """A colour from its hex digits."""
    return int(text.lstrip("#"), 16)


@lru_cache(maxsize=4096)
def mix(one: Colour, other: Colour, share: float) -> Colour:
    """One colour with a share of another mixed in: 0 gives the first, and 1 the second."""
    return sum(
        round((one >> shift & 255) * (1 - share) + (other >> shift & 255) * share) << shift
        for shift in (0, 8, 16)
    )


def brightness(colour: Colour) -> float:
    """How light a colour looks, from 0 to 1."""
    red, green, blue = colour >> 16, colour >> 8 & 255, colour & 255
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255


def ink_on(colour: Colour) -> Colour:
    """Black or white, whichever can be read on this colour."""
    return 0x101014 if brightness(colour) > 0.5 else 0xFFFFFF


@frozen
class Sprite:
    width: int
    height: int
    runs: tuple[tuple[int, int, list[Colour]], ...]
    """Each unbroken run of pixels, as x, y and colours: a slice is much faster than a loop."""
    letters: tuple[str, ...] = ()
    """The same thing drawn in ASCII, if it has been, for a terminal that cannot show pixels."""


class Label(NamedTuple):
    x: int
    text: str
    ink: Colour
    paper: Colour | None


@lru_cache(maxsize=8192)
def cell_style(ink: Colour | None, paper: Colour | None = None, bold: bool = False) -> Style:
    color = None if ink is None else f"#{ink:06x}"
    bgcolor = None if paper is None else f"#{paper:06x}"
    return Style(color=color, bgcolor=bgcolor, bold=bold or None)


@lru_cache(maxsize=32768)
def _cells(top: Colour, bottom: Colour, count: int) -> Segment:
    if top == bottom:  # A space needs no ink, which would be half of its bytes.
        return Segment(" " * count, cell_style(None, bottom))
    return Segment("▀" * count, cell_style(top, bottom))


class Canvas:
    """A picture in pixels, with labels over it.

    A `y` counts pixels and a `row` counts cells, which are two pixels tall. Whatever is drawn
    beyond the edges is left out.
    """

    def __init__(self, width: int, height: int, fill: Colour = 0) -> None:
        self.width, self.height = width, height
        self.rows = [[fill] * width for _ in range(height)]
        self.paper = fill
        self.sprites: list[tuple[Sprite, int, int]] = []
        """What has been drawn where, for a terminal that needs tokens instead."""
        self.labels: dict[int, list[Label]] = {}
        self.hotspots: list[tuple[Region, str]] = []
        """Cells that run an action when clicked."""

    def dot(self, x: int, y: int, colour: Colour) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = colour

    def rect(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        left, right = max(0, x), min(self.width, x + width)
        if left < right:
            for row in self.rows[max(0, y) : max(0, y + height)]:
                row[left:right] = [colour] * (right - left)

    def shade(self, x: int, y: int, width: int, share: float = 0.25) -> None:
        """Darken a line of pixels, as a shadow does."""
        left, right = max(0, x), max(0, x + width)
        if 0 <= y < self.height:
            self.rows[y][left:right] = [mix(pixel, 0, share) for pixel in self.rows[y][left:right]]

    def line(self, x0: int, y0: int, x1: int, y1: int, colour: Colour, every: int = 1) -> None:
        """Draw a straight line. With `every` at 2 it is dotted, in every second column."""
        steps = max(abs(x1 - x0), abs(y1 - y0), 1)
        for step in range(steps + 1):
            x = round(x0 + (x1 - x0) * step / steps)
            y = round(y0 + (y1 - y0) * step / steps)
            if x % every == 0:
                self.dot(x, y, colour)

    def blit(self, sprite: Sprite, x: int, y: int) -> None:
        """Draw a sprite with its top left corner here."""
        self.sprites.append((sprite, x, y))
        for dx, dy, colours in sprite.runs:
            left, right = max(0, x + dx), min(self.width, x + dx + len(colours))
            if 0 <= y + dy < self.height and left < right:
                self.rows[y + dy][left:right] = colours[left - x - dx : right - x - dx]

    def label(self, x: int, row: int, text: str, ink: Colour, paper: Colour | None = None) -> None:
        """Write text on a row of cells, nudged to stay in the picture."""
        if cell_len(text) > self.width:
            text = set_cell_size(text, self.width)
        x = max(0, min(x, self.width - cell_len(text)))
        if cell_len(text):
            self.labels.setdefault(row, []).append(Label(x, text, ink, paper))

    def centred(
        self, x: int, row: int, text: str, ink: Colour, paper: Colour | None = None
    ) -> None:
        """Write a label with its middle at `x`."""
        self.label(x - cell_len(text) // 2, row, text, ink, paper)

    def rows_unlike(self, other: "Canvas") -> list[int]:
        """The rows of cells that would be drawn differently."""
        return [
            row
            for row in range(self.height // 2)
            if self.rows[2 * row : 2 * row + 2] != other.rows[2 * row : 2 * row + 2]
            or self.labels.get(row) != other.labels.get(row)
        ]

    def strip(self, row: int) -> Strip:
        """One row of cells, as Textual draws it."""
        top, bottom = self.rows[2 * row], self.rows[2 * row + 1]
        segments: list[Segment] = []
        x = 0
        # Each label comes after the pixels to its left, so an empty one ends the row.
        for label in (*self.clear_labels(row), Label(self.width, "", 0, 0)):
            pairs = groupby(zip(top[x : label.x], bottom[x : label.x], strict=True))
            segments += [_cells(up, down, len(list(run))) for (up, down), run in pairs]
            if label.text:
                paper = bottom[label.x] if label.paper is None else label.paper
                segments.append(Segment(label.text, cell_style(label.ink, paper, True)))
            x = label.x + cell_len(label.text)
        return Strip(segments, self.width)

    def clear_labels(self, row: int) -> list[Label]:
        """The labels that show on a row, from the left. Of two that collide, the later shows."""
        kept: list[Label] = []
        for label in reversed(self.labels.get(row, ())):
            end = label.x + cell_len(label.text)
            if all(end <= other.x or label.x >= other.x + cell_len(other.text) for other in kept):
                kept.append(label)
        return sorted(kept, key=lambda label: label.x)
