"""A horse brass on its strap. Each has its own pattern, round a stone of its build's colour."""

from collections.abc import Sequence
from math import atan2, hypot, pi

from horsegame.engine.model.dice import Dice
from horsegame.ui.art.canvas import Canvas, mix

BRASS, LEATHER, FELT = 0xE8B440, 0x5A3420, 0x1E3A30
STONES = {"racing": 0xE8402C, "sports": 0x58A0DC, "breeding": 0xF48CA8, "ruins": 0x63D455}
PLAIN_STONE, LARGEST = 0xF4F0E6, 22


def paint_brass(width: int, height: int, key: str, build: str | None) -> Canvas:
    """With no key, the strap is bare."""
    return paint_brasses(width, height, [(key, build)])


def paint_brasses(width: int, height: int, brasses: Sequence[tuple[str, str | None]]) -> Canvas:
    """Side by side, each by its id and its build."""
    canvas, room = Canvas(width, height, FELT), width // len(brasses)
    across = min(height, room - 2, LARGEST) // 2 * 2
    for n, (key, build) in enumerate(brasses):
        _hang(canvas, n * room + (room - across) // 2, across, key, build)
    return canvas


def _hang(canvas: Canvas, left: int, across: int, key: str, build: str | None) -> None:
    height, dice = canvas.height, Dice(key)
    top, radius = (height - across) // 2, across / 2
    canvas.rect(left - 1, 0, across + 2, height, LEATHER)
    for y in range(0, height, 2):
        for x in (left - 1, left + across):
            canvas.dot(x, y, mix(LEATHER, BRASS, 0.35))
    spokes, turned, scalloped = dice.pick((3, 4, 4, 5, 6, 8)), dice.d(2), dice.d(2) == 1
    bore, stone = dice.pick((0.26, 0.34, 0.42)), STONES.get(build or "", PLAIN_STONE)
    for y in range(across if key else 0):
        for x in range(across):
            dx, dy = x + 0.5 - radius, y + 0.5 - radius
            out = hypot(dx, dy) / radius
            between = (abs(atan2(dx, -dy)) / pi * spokes + turned + 0.5) % 2 < 1
            pierced = between and bore + 0.1 < out < 0.78
            if out > 1 - 0.14 * (scalloped and not between) or pierced:
                continue
            colour = stone if out < bore else BRASS
            shine = (dx + dy) / across
            canvas.dot(
                left + x, top + y, mix(colour, 0 if shine > 0 else 0xFFFFFF, abs(shine) * 0.6)
            )
