"""A picture as an ASCII line drawing, with tokens in place of its sprites."""

from functools import lru_cache
from itertools import groupby

from rich.cells import cell_len
from rich.segment import Segment
from textual.strip import Strip

from horsegame.ui.art.canvas import Canvas, Colour, Label, Sprite, brightness, cell_style, mix
from horsegame.ui.art.sprites import FIXED

EDGE, LINE = 0.2, 0.22
"""The differences in brightness that count as an edge in scenery, and as a line on a chart."""
TINT = 0.03
"""The least difference from a chart's paper that shows at all."""
CHALK, GREY = 0xE8E4D8, 0x4A5266
MOUNT = (r"      ,^^_ ", r" ,___/ /\_)", r"/(     )   ", r"  ||  ||   ")
HEAD = (r" ,^^_ ", r"/ /\_)")
MIRROR = str.maketrans("/\\()", "\\/)(")
Cell = tuple[str, Colour]
_brightness = lru_cache(maxsize=4096)(brightness)


@lru_cache(maxsize=4096)
def _legible(colour: Colour) -> Colour:
    """The colour, lightened if it would be lost on a dark screen."""
    return mix(colour, CHALK, 0.45) if brightness(colour) < 0.4 else colour


def _is_mount(sprite: Sprite) -> bool:
    """Whether a sprite has an eye or a rider's boot, as only a mount's does."""
    return any(FIXED["E"] in run or FIXED["K"] in run for *_, run in sprite.runs)


def _faces_left(sprite: Sprite) -> bool:
    """Whether a sprite has an eye in its left half."""
    return any(FIXED["E"] in run and 2 * x + len(run) < sprite.width for x, _, run in sprite.runs)


class Sketch:
    """A canvas redrawn in letters: its labels, then its mounts, its props and its scenery."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._text = Canvas(canvas.width, 0)
        self._text.labels = {row: list(labels) for row, labels in canvas.labels.items()}
        self._light: list[list[float | None]] = [
            [*map(_brightness, row), None] for row in canvas.rows
        ]
        """Each pixel's brightness. It is None under a sprite, and just past the edges."""
        self._light.append([None] * (canvas.width + 1))
        self._props: dict[tuple[int, int], Cell] = {}
        self._figures: dict[tuple[int, int], Cell] = {}
        for sprite, x, y in reversed(canvas.sprites):
            self._extract(sprite, x, y)

    def _extract(self, sprite: Sprite, left: int, top: int) -> None:
        """Take what shows of a sprite out of the scenery, and leave a token or its shape."""
        rows = self._canvas.rows
        width = self._canvas.width
        light = self._light
        pixels = {
            (x, top + dy): colour
            for dx, dy, run in sprite.runs
            if 0 <= top + dy < len(rows)
            for x, colour in enumerate(run, left + dx)
            if 0 <= x < width and rows[top + dy][x] == colour and light[top + dy][x] is not None
        }
        for x, y in pixels:
            light[y][x] = None
        if sprite.letters:
            self._letters(sprite, left, top)
            return
        mounted = _is_mount(sprite)
        if not sprite.width or self._number(sprite, left, top, mounted):
            return
        if mounted and pixels:
            token = HEAD if sprite.width < len(MOUNT[0]) else MOUNT
            self._mount(token, left + sprite.width // 2, top + sprite.height, _faces_left(sprite))
        elif sprite.width > 8 * sprite.height:  # Lettering, which needs a row for each pixel.
            first_row = max(0, top - sprite.height // 2) // 2
            for (x, y), colour in pixels.items():
                self._figures[x, first_row + y - top] = "#", colour
        else:
            for (x, y), colour in pixels.items():
                if y % 2 == 0:  # The upper half of its cell.
                    mark = ":" if (x, y + 1) in pixels else "'"
                else:
                    mark = ":" if (x, y - 1) in pixels else "."
                self._props.setdefault((x, y // 2), (mark, _legible(colour)))

    def _letters(self, sprite: Sprite, left: int, top: int) -> None:
        """Put a sprite's own ASCII drawing at the foot of its place."""
        left_edge = left + (sprite.width - max(map(len, sprite.letters))) // 2
        first_row = (top + sprite.height + 1) // 2 - len(sprite.letters)
        for row, line in enumerate(sprite.letters, first_row):
            for x, mark in enumerate(line, left_edge):
                self._figures.setdefault((x, row), (mark, CHALK))

    def _number(self, sprite: Sprite, left: int, top: int, mounted: bool) -> bool:
        """Make a token of a number written on a sprite, and say whether there was one."""
        words = self._text
        middle = left + sprite.width // 2
        found = [
            (abs(label.x - middle), row, label)
            for row in range(top // 2, (top + sprite.height + 1) // 2)
            for label in words.labels.get(row, ())
            if label.text.isdigit() and label.paper is not None
            if left <= label.x < left + sprite.width
        ]
        if not found:
            return False
        _, row, label = min(found)
        words.labels[row].remove(label)
        token = f"~[{label.text}]>" if mounted else f"({label.text})"
        x = max(0, min(left + (sprite.width - len(token)) // 2, words.width - len(token)))
        row = self._free_row(x, row, len(token))
        words.label(x, row, token, label.ink, label.paper)
        # What was written over the sprite's head comes down to the token's.
        overhead = words.labels.get(max(0, top // 2 - 1), [])
        for caption in list(overhead):
            length = cell_len(caption.text)
            centred = abs(caption.x + length // 2 - middle) <= 1
            if centred and caption.text != token and row > 1:
                overhead.remove(caption)
                above = self._free_row(caption.x, row - 1, length)
                words.label(caption.x, above, caption.text, caption.ink, caption.paper)
        return True

    def _free_row(self, x: int, row: int, width: int) -> int:
        """The nearest row with no label in the way. Failing that, the row itself."""
        for each in (row, row + 1, row - 1, row + 2, row - 2):
            others = self._text.labels.get(each, ())
            clear = all(
                x + width <= other.x or x >= other.x + cell_len(other.text) for other in others
            )
            if clear and 0 <= each < self._canvas.height // 2:
                return each
        return row

    def _mount(self, token: tuple[str, ...], middle: int, feet: int, flip: bool) -> None:
        for row, line in enumerate(token, (feet + 1) // 2 - len(token)):
            if flip:
                line = line[::-1].translate(MIRROR)
            for x, mark in enumerate(line, middle - len(line) // 2):
                self._figures.setdefault((x, row), (mark, CHALK))

    def _scenery(self, x: int, row: int) -> Cell:
        """A stroke where the brightness changes sharply, or a mark of a chart's."""
        light = self._light
        top = light[2 * row][x]
        bottom = light[2 * row + 1][x]
        if top is None or bottom is None:
            return " ", GREY
        if self._canvas.paper:
            return self._on_paper(x, row, top, bottom)
        if abs(top - bottom) > EDGE:
            return "-", GREY
        below = light[2 * row + 2][x]
        if below is not None and abs(bottom - below) > EDGE:
            return "_", GREY
        beside = light[2 * row][x + 1], light[2 * row + 1][x + 1]
        if all(each is not None and each - top > EDGE for each in beside):
            return "|", GREY
        return " ", GREY

    def _on_paper(self, x: int, row: int, top: float, bottom: float) -> Cell:
        """A mark that is heavier the more a cell's two pixels stand out from the paper."""
        paper = _brightness(self._canvas.paper)
        upper, lower = abs(top - paper), abs(bottom - paper)
        if max(upper, lower) > LINE:
            y = 2 * row + 1 if lower > upper else 2 * row
            mark = "#" if min(upper, lower) > LINE else "*"
            return mark, _legible(self._canvas.rows[y][x])
        if max(upper, lower) > TINT:
            return ".", GREY
        return " ", GREY

    def _cell(self, x: int, row: int) -> Cell:
        return self._figures.get((x, row)) or self._props.get((x, row)) or self._scenery(x, row)

    def strip(self, row: int) -> Strip:
        """One row of cells, as Textual draws it."""
        width = self._canvas.width
        x = 0
        segments: list[Segment] = []
        for label in (*self._text.clear_labels(row), Label(width, "", 0, 0)):
            cells = (self._cell(n, row) for n in range(x, label.x))
            for colour, run in groupby(cells, key=lambda cell: cell[1]):
                segments.append(Segment("".join(mark for mark, _ in run), cell_style(colour)))
            x = label.x
            if label.text:
                # Dark paper only kept the scenery off the words, and there is little of it now.
                paper = label.paper if label.paper and brightness(label.paper) > 0.25 else None
                ink = label.ink if paper else _legible(label.ink)
                segments.append(Segment(label.text, cell_style(ink, paper, True)))
                x += cell_len(label.text)
        return Strip(segments, width)
