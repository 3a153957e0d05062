"""A horse brass on its strap. Each has its own pattern, round a stone of its build's colour."""

from collections.abc import Sequence
from math import atan2, hypot, pi

from horsegame.engine.model.dice import Dice
from horsegame.ui.art.canvas import Canvas, mix

BRASS, LEATHER, FELT = 0xE8B440, 0x5A3420, 0x1E3A30
STONES = {"racing": 0xE8402C, "sports": 0x58A0DC, "breeding": 0xF48CA8, "ruins": 0x63D455}
PLAIN_STONE = 0xF4F0E6
LARGEST = 22
"""The most pixels that a brass is across."""
RIM, SCALLOP = 0.78, 0.14
"""Where the solid rim begins, and how deeply it may be notched, as shares of the radius."""


def paint_brass(width: int, height: int, key: str, build: str | None) -> Canvas:
    """One brass on its strap. With no key, the strap is bare."""
    return paint_brasses(width, height, [(key, build)])


def paint_brasses(width: int, height: int, brasses: Sequence[tuple[str, str | None]]) -> Canvas:
    """Brasses side by side, each given by its id and its build."""
    canvas = Canvas(width, height, FELT)
    room = width // len(brasses)
    across = min(height, room - 2, LARGEST) // 2 * 2
    for n, (key, build) in enumerate(brasses):
        left = n * room + (room - across) // 2
        _paint_strap(canvas, left, across)
        if key:
            _paint_face(canvas, left, across, key, build)
    return canvas


def _paint_strap(canvas: Canvas, left: int, across: int) -> None:
    """Leather, stitched down both edges."""
    canvas.rect(left - 1, 0, across + 2, canvas.height, LEATHER)
    for y in range(0, canvas.height, 2):
        for x in (left - 1, left + across):
            canvas.dot(x, y, mix(LEATHER, BRASS, 0.35))


def _paint_face(canvas: Canvas, left: int, across: int, key: str, build: str | None) -> None:
    """A spoked wheel round a stone, lit from the top left. Its key decides the pattern."""
    dice = Dice(key)
    spokes = dice.pick((3, 4, 4, 5, 6, 8))
    turned = dice.d(2)
    scalloped = dice.d(2) == 1
    bore = dice.pick((0.26, 0.34, 0.42))
    stone = STONES.get(build or "", PLAIN_STONE)
    top = (canvas.height - across) // 2
    radius = across / 2
    for y in range(across):
        for x in range(across):
            dx, dy = x + 0.5 - radius, y + 0.5 - radius
            out = hypot(dx, dy) / radius  # From 0 at the centre to 1 at the edge.
            between_spokes = (abs(atan2(dx, -dy)) / pi * spokes + turned + 0.5) % 2 < 1
            pierced = between_spokes and bore + 0.1 < out < RIM
            edge = 1 - SCALLOP if scalloped and not between_spokes else 1
            if pierced or out > edge:
                continue
            colour = stone if out < bore else BRASS
            shadow = (dx + dy) / across
            towards = 0 if shadow > 0 else 0xFFFFFF
            canvas.dot(left + x, top + y, mix(colour, towards, abs(shadow) * 0.6))
