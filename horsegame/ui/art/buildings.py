"""Buildings at each stage of their growth, and finding room for them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from attrs import frozen

from horsegame.ui.art import sprites
from horsegame.ui.art.canvas import Canvas, Sprite
from horsegame.ui.art.sprites import Grid

SNOW = 0xF4F8FF
GILDING = str.maketrans("sS", "yY")
"""Turns the letters for stone into those for gold."""
PLINTH_TOP, PLINTH = ".wwwwwwwww....", "..ccccccC....."
SHEDS_SNOW = "wab"
"""The letters for what is white already, and for glass and water."""


@frozen
class Plot:
    """A strip of ground on which buildings stand in a row, with their feet at `base`."""

    left: int
    right: int
    base: int
    lean: float = 0.5
    """Towards the left or the right, so that one row does not hide the next."""


@frozen
class Placement:
    """A building, and where it stands."""

    name: str
    sprite: Sprite
    x: int
    base: int

    def paint(self, canvas: Canvas) -> None:
        canvas.shade(self.x, self.base, self.sprite.width + 1, 0.18)
        canvas.blit(self.sprite, self.x, self.base - self.sprite.height)


def _colossus(statue: Grid, stages: int, beyond: int, headroom: int) -> Grid:
    """The statue on a plinth that rises with each stage, while there is headroom.

    Each stage `beyond` the one that made it whole gilds it further down.
    """
    grid = [row.translate(GILDING) if y < 2 * beyond else row for y, row in enumerate(statue)]
    plinth = min(stages, headroom - len(statue))
    if plinth > 0:
        grid += [PLINTH_TOP] + [PLINTH] * (plinth - 1)
    return grid


@lru_cache(maxsize=256)
def building(
    name: str, stages: int, headroom: int = 99, doubled: bool = False, season: str = ""
) -> Sprite:
    """A building after so many stages.

    With no stages it is a staked-out plot, and with no picture of its own, a shed.
    """
    sheet = sprites.sheet_of("buildings")
    growth = sheet.get(name, sheet["shed"]) if stages > 0 else sheet["plot"]
    grid = growth[min(max(1, stages), len(growth)) - 1]
    if name == "colossus" and stages > 0:
        room = headroom // 2 if doubled else headroom
        grid = _colossus(grid, stages, stages - len(growth), room)
    if season == "winter":
        grid = _snowed_on(grid)
    if doubled:
        # Masonry keeps its corners, which the smoothing that suits a horse would round off.
        grid = sprites.blocky(grid)
    return sprites.coloured(grid)


def _snowed_on(grid: Grid) -> Grid:
    """The grid, a row taller, with snow on whatever is broad and open to the sky."""
    width = len(grid[0])
    rows = [list(row) for row in ["." * width, *grid]]
    for x in range(width):
        top = next((y for y, row in enumerate(grid) if row[x] != "."), None)
        if top is None:
            continue
        broad = len(grid[top].replace(".", "")) > 2
        if broad and grid[top][x] not in SHEDS_SNOW:
            rows[top][x] = "w"  # With the extra row, this is just above it.
    return ["".join(row) for row in rows]


def spaced_out(widths: Sequence[int], left: int, right: int, lean: float = 0.5) -> list[int]:
    """The left edge of each thing in a row, with the spare room shared between them."""
    gap = (right - left - sum(widths)) / max(1, len(widths))
    return [int(left + gap * (n + lean)) + sum(widths[:n]) for n in range(len(widths))]


def place_buildings(
    built: Mapping[str, int], plots: Sequence[Plot], season: str
) -> list[Placement]:
    """Places for as many buildings as there is room for, from back to front.

    They are twice the size, if they all fit so.
    """
    grand = _place(built, plots, season, doubled=True)
    return grand if len(grand) == len(built) else _place(built, plots, season, doubled=False)


def _place(
    built: Mapping[str, int], plots: Sequence[Plot], season: str, doubled: bool
) -> list[Placement]:
    """Give each building, the widest first, the plot with the most room to spare."""
    rows: dict[Plot, dict[str, Sprite]] = {plot: {} for plot in plots}

    def spare(plot: Plot) -> int:
        return plot.right - plot.left - sum(each.width + 1 for each in rows[plot].values())

    for name in sorted(built, key=lambda name: -building(name, built[name], 0).width):
        # A building that would lose its top goes there only as a last resort.
        height = building(name, built[name], 0, doubled).height
        for plot in sorted(plots, key=lambda plot: (height > plot.base, -spare(plot), -plot.base)):
            sprite = building(name, built[name], plot.base, doubled, season)
            too_grand = doubled and height + 4 > plot.base
            if sprite.width <= spare(plot) and not too_grand:
                rows[plot][name] = sprite
                break
    placed = []
    for plot, row in rows.items():
        names = sorted(row)
        edges = spaced_out([row[name].width for name in names], plot.left, plot.right, plot.lean)
        placed += [
            Placement(name, row[name], x, plot.base) for name, x in zip(names, edges, strict=True)
        ]
    return placed
