"""Buildings at each stage of their growth, and finding room for them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from attrs import frozen

from horsegame.ui.art import sprites
from horsegame.ui.art.canvas import Canvas, Sprite
from horsegame.ui.art.sprites import Grid

SNOW = 0xF4F8FF
GILDING = str.maketrans("sS", "yY")


@frozen
class Plot:
    left: int
    right: int
    base: int
    lean: float = 0.5
    """Towards the left or the right, so that one row does not hide the next."""


@frozen
class Placement:
    name: str
    sprite: Sprite
    x: int
    base: int

    def paint(self, canvas: Canvas) -> None:
        canvas.shade(self.x, self.base, self.sprite.width + 1, 0.18)
        canvas.blit(self.sprite, self.x, self.base - self.sprite.height)


def _colossus(statue: Grid, stages: int, beyond: int, headroom: int) -> Grid:
    """Once it is whole, each stage gilds it further down and raises it, while there is room."""
    statue = [row.translate(GILDING) if y < 2 * beyond else row for y, row in enumerate(statue)]
    plinth = max(0, min(stages, headroom - len(statue)))
    return [*statue, *[".wwwwwwwww....", *["..ccccccC....."] * plinth][:plinth]]


@lru_cache(maxsize=256)
def building(
    name: str, stages: int, headroom: int = 99, doubled: bool = False, season: str = ""
) -> Sprite:
    """With no stages it is a staked-out plot, and with no picture of its own, a shed."""
    sheet = sprites.sheet_of("buildings")
    growth = sheet.get(name, sheet["shed"]) if stages > 0 else sheet["plot"]
    grid = growth[min(max(1, stages), len(growth)) - 1]
    if name == "colossus" and stages > 0:
        grid = _colossus(grid, stages, stages - len(growth), headroom // (1 + doubled))
    if season == "winter":
        grid = _snowed_on(grid)
    if doubled:
        # Masonry keeps its corners, which the smoothing that suits a horse would round off.
        grid = sprites.blocky(grid)
    return sprites.coloured(grid)


def _snowed_on(grid: Grid) -> Grid:
    """Snow settles on whatever is broad and open to the sky."""
    rows = [list(row) for row in ["." * len(grid[0]), *grid]]
    for x in range(len(grid[0])):
        top = next((y for y, row in enumerate(grid) if row[x] != "."), None)
        if top is not None and len(grid[top].replace(".", "")) > 2 and grid[top][x] not in "wab":
            rows[top][x] = "w"
    return ["".join(row) for row in rows]


def spaced_out(widths: Sequence[int], left: int, right: int, lean: float = 0.5) -> list[int]:
    """The left edge of each, with the spare room shared between them."""
    gap = (right - left - sum(widths)) / max(1, len(widths))
    return [int(left + gap * (n + lean)) + sum(widths[:n]) for n in range(len(widths))]


def place_buildings(
    built: Mapping[str, int], plots: Sequence[Plot], season: str
) -> list[Placement]:
    """As many as there is room for, from back to front; twice the size, if they all fit so."""
    grand = _place(built, plots, season, doubled=True)
    return grand if len(grand) == len(built) else _place(built, plots, season, doubled=False)


def _place(
    built: Mapping[str, int], plots: Sequence[Plot], season: str, doubled: bool
) -> list[Placement]:
    rows: dict[Plot, dict[str, Sprite]] = {plot: {} for plot in plots}

    def spare(plot: Plot) -> int:
        return plot.right - plot.left - sum(each.width + 1 for each in rows[plot].values())

    for name in sorted(built, key=lambda name: -building(name, built[name], 0).width):
        # A building that would lose its top goes there only as a last resort.
        height = building(name, built[name], 0, doubled).height
        for plot in sorted(plots, key=lambda plot: (height > plot.base, -spare(plot), -plot.base)):
            sprite = building(name, built[name], plot.base, doubled, season)
            if sprite.width <= spare(plot) and not (doubled and height + 4 > plot.base):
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
