"""The stable yard, as a whole."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount
from horsegame.ui.art import sprites
from horsegame.ui.art.buildings import SNOW, Placement, Plot, place_buildings
from horsegame.ui.art.canvas import Canvas, Sprite, mix
from horsegame.ui.art.scenery import paint_grounds, paint_weather
from horsegame.ui.art.sprites import HUGE, LARGE, SMALL

TIMBER, BOARDS, STRAW, ROOF = 0x54361E, 0x7898A0, 0xDCB858, 0xA03C2C
PLATE, CHALK, GOLD = 0x2A2018, 0xE8E4D8, 0xF5B942
STALL_WIDTHS = {SMALL: 20, LARGE: 24, HUGE: 39}
NARROW_STALL = 16
STALL_HEIGHTS = {SMALL: 13, LARGE: 19, HUGE: 26}
SKYLINE = 9
"""The least headroom in which a building can be made out."""


def standing(
    mount: Mount, size: int, pose: int = 0, flip: bool = False, grazing: bool = False
) -> Sprite:
    """The sprite of a mount at rest. A foal never grazes."""
    if not mount.adult:
        doing = "foal"
    elif grazing:
        doing = "graze"
    else:
        doing = "stand"
    return sprites.sprite_of(mount, doing, size, pose, flip=flip)


def size_for(height: int, width: int = 99) -> int:
    """The biggest standing mount that fits in this many pixels."""
    if height >= 24 and width >= 34:
        return HUGE
    if height >= 17 and width >= 23:
        return LARGE
    return SMALL


class Block(NamedTuple):
    """The stalls that are in view."""

    size: int
    pitch: int
    shown: int
    left: int
    eaves: int
    ridge: int

    @classmethod
    def of(cls, size: int, stalls: int, width: int, floor: int, low: bool, aside: bool) -> "Block":
        """A block of stalls for mounts of this size.

        A `low` roof makes room for buildings behind, and standing `aside` makes room beside.
        """
        pitch = STALL_WIDTHS[size]
        if size == SMALL and (aside or stalls * pitch > width):
            pitch = NARROW_STALL
        shown = min(max(1, width // pitch), stalls)
        eaves = max(1, floor - STALL_HEIGHTS[size])
        roof = 2 + size if low else 5
        left = 0 if aside else (width - shown * pitch) // 2
        return cls(size, pitch, shown, left, eaves, ridge=max(0, eaves - roof))

    def plots(self, width: int, height: int) -> list[Plot]:
        """Ground to build on, from the back of the picture to the front."""
        behind = self.ridge >= SKYLINE
        furthest = self.ridge + 7 if behind else SKYLINE
        bases = [height - 1]
        while bases[0] - 7 >= furthest:
            bases.insert(0, bases[0] - max(8, height // 4))
        plots = []
        if behind:
            plots.append(Plot(0, width, self.ridge + 1))
        right = self.left + self.shown * self.pitch
        for row, base in enumerate(bases):
            lean = 0.85 if row % 2 else 0.15
            plots += [Plot(0, self.left - 1, base, lean), Plot(right + 1, width, base, lean)]
        return plots


def _lay_out(
    width: int, height: int, floor: int, stalls: int, built: Mapping[str, int], season: str
) -> tuple[Block, list[Placement]]:
    """Where the stalls and the buildings go.

    The view pulls back, to smaller horses, when that shows more of what has been built.
    """
    size = size_for(floor - 4)
    while size > SMALL and STALL_WIDTHS[size] * stalls > width:
        size -= 1
    if size == SMALL and floor >= 21:
        size = LARGE
    blocks = [
        Block.of(each, stalls, width, floor, low=bool(built), aside=aside)
        for each in range(size, SMALL - 1, -1)
        for aside in (False, True)
    ]
    layouts = [
        (block, place_buildings(built, block.plots(width, height), season)) for block in blocks
    ]
    return max(layouts, key=lambda layout: len(layout[1]))


def paint_stable(width: int, height: int, view: View) -> Canvas:
    """The yard of the stable in this view."""
    return paint_yard(width, height, view.horses, view.stalls, view.yard.buildings, view.season)


def paint_yard(
    width: int,
    height: int,
    horses: Sequence[Mount],
    stalls: int,
    buildings: Mapping[str, int] | None = None,
    season: str = "",
) -> Canvas:
    """As many stalls as fit, each with a nameplate, among the stable's buildings."""
    plates = 2
    floor = height - plates
    built = {name: stages for name, stages in (buildings or {}).items() if stages > 0}
    block, sites = _lay_out(width, height, floor, stalls, built, season)
    size, pitch, shown, left, eaves, ridge = block
    horizon = min([floor * 6 // 10, *(site.base - 3 for site in sites)])
    canvas = paint_grounds(width, height, max(4, horizon), season, bare=bool(sites))
    for site in sites:
        site.paint(canvas)
    paint_roof(canvas, left, left + shown * pitch, ridge, eaves, season)
    paint_weather(canvas, season)
    for n in range(shown):
        x = left + n * pitch
        paint_stall(canvas, x, eaves, pitch, floor, lit=False)
        canvas.rect(x, floor, pitch + 1, plates, PLATE)
        middle = x + (pitch + 1) // 2
        if n >= len(horses):
            canvas.centred(middle, floor // 2, "empty", 0x8B8070, PLATE)
            continue
        mount = horses[n]
        sprite = standing(mount, size)
        canvas.blit(sprite, middle - sprite.width // 2, max(0, floor - sprite.height))
        _spirit(canvas, x + 2, eaves + 1, pitch // 3, mount)
        canvas.centred(middle, floor // 2, mount.nickname, CHALK, PLATE)
    if (more := len(horses) - shown) > 0:
        canvas.label(width, 0, f" and {more} more ", CHALK, PLATE)
    return canvas


def paint_roof(canvas: Canvas, left: int, right: int, ridge: int, eaves: int, season: str) -> None:
    for y in range(ridge, eaves):
        overhang = 3 - (eaves - y)
        snowy = season == "winter" and y < max(1, eaves - 1)
        tiles = SNOW if snowy else ROOF
        if y % 2:  # Every other course is darker.
            tiles = mix(tiles, 0, 0.05 if snowy else 0.2)
        canvas.rect(left - overhang, y, right - left + 2 * overhang + 1, 1, tiles)


def paint_stall(canvas: Canvas, x: int, top: int, width: int, floor: int, lit: bool) -> None:
    boards = mix(BOARDS, 0xE0F8F0, 0.3) if lit else BOARDS
    canvas.rect(x, top, width, floor - top, boards)
    for seam in range(x + 4, x + width, 4):
        canvas.rect(seam, top, 1, floor - top, mix(boards, 0, 0.06))
    canvas.rect(x, top, width, 1, mix(boards, 0, 0.3))
    canvas.rect(x, floor - 2, width, 2, STRAW)
    for wisp in range(x + 1, x + width, 3):
        canvas.dot(wisp, floor - 1 - wisp % 2, mix(STRAW, 0, 0.15))
    for post in (x, x + width):
        canvas.rect(post, top, 1, floor - top, TIMBER)


def _spirit(canvas: Canvas, x: int, y: int, width: int, mount: Mount) -> None:
    """Draw a bar of the mount's spirit, which turns red when it is low."""
    share = mount.spirit / mount.max_spirit
    canvas.rect(x, y, width, 1, TIMBER)
    canvas.rect(x, y, ceil(width * share), 1, 0x3CC850 if share > 0.4 else 0xE8402C)
