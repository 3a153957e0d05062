"""Parades: the title screen's, of one mount of each kind, and a race card's, of its runners."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from horsegame.ui.art import sprites
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.scenery import paint_scenery

if TYPE_CHECKING:
    from horsegame.engine.model.race import Racer

PARADE = (
    ("horse", "chestnut", "frolic", "", ("star",)),
    ("horse", "flaxen", "gallop", "pony", ("blanket",)),
    ("gorolisk", "jade", "gallop", "", ()),
    ("horse", "brown", "gallop", "draft-horse", ("blaze", "socks")),
    ("orn", "flamingo", "gallop", "", ()),
    ("warhorse", "black", "gallop", "", ()),
    ("horse", "palomino", "gallop", "quarter-horse", ("dapples",)),
)
"""Each mount's species, colour, gait, type and markings, from the left."""
LOWEST_PARADE = 12
"""Under so many pixels, runners would only hide the course."""


def paint_parade(canvas: Canvas, horizon: int, size: int, stride: int) -> None:
    """Draw the title screen's parade in two ranks, the far one first."""
    for n in (*range(1, len(PARADE), 2), *range(0, len(PARADE), 2)):
        species, colour, doing, type, markings = PARADE[n]
        pose = (stride + n) % 4
        if doing == "frolic":
            pose //= 2
        sprite = sprites.mount(
            species, colour, doing, size, pose, len(PARADE) - n, type=type, markings=markings
        )
        left = (4 * n + 3) * canvas.width // (4 * len(PARADE) + 2) - sprite.width // 2
        feet = canvas.height - 2
        if n % 2:  # The far rank.
            feet -= (canvas.height - horizon) // 3
        canvas.shade(left + 2, feet, sprite.width - 5)
        canvas.blit(sprite, left, feet - sprite.height)


def paint_course(
    width: int, height: int, scenes: Sequence[tuple[str, str]], racers: Sequence[Racer]
) -> Canvas:
    """Each section's scenery over its name, with the runners cantering down to the start."""
    canvas = Canvas(width, height)
    floor = height - 2
    # If this colour were the canvas's paper, the light theme would restyle the whole picture.
    canvas.rect(0, floor, width, 2, 0x222838)
    horizon = floor - 2 if floor < LOWEST_PARADE else floor // 2
    for n, (look, name) in enumerate(scenes):
        left, right = n * width // len(scenes), (n + 1) * width // len(scenes)
        scene = paint_scenery(look, right - left, floor, max(2, horizon), 17 * n)
        for row, part in zip(canvas.rows, scene.rows, strict=False):
            row[left:right] = part
        label = next((each for each in (name, *name.split()[-1:]) if len(each) < right - left), "")
        canvas.centred((left + right) // 2, floor // 2, label, 0xFFFFFF)
    if floor >= LOWEST_PARADE and racers:
        _canter_down(canvas, floor, racers)
    return canvas


def _canter_down(canvas: Canvas, floor: int, racers: Sequence[Racer]) -> None:
    """Draw the racers in a line, number 1 in front, at the largest size that fits."""
    width = canvas.width
    room = width // len(racers)
    for size in (sprites.LARGE, sprites.SMALL, sprites.TINY, sprites.MINI):
        mounts = [
            sprites.sprite_of(racer, "gallop", size, pose=number, number=number)
            for number, racer in enumerate(racers, 1)
        ]
        if mounts[0].width <= room + 2 and mounts[0].height <= max(5, floor * 6 // 10):
            break
    gap = (width - mounts[0].width - 2) / max(1, len(racers) - 1)
    gap = min(gap, mounts[0].width * 1.6)
    for n, sprite in enumerate(mounts):
        x = int((width - sprite.width + gap * (len(racers) - 1)) / 2 - n * gap)
        canvas.shade(x + 2, floor - 2, sprite.width - 4)
        canvas.blit(sprite, x, max(0, floor - 1 - sprite.height))
