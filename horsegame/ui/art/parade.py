"""Parades: the title screen's, of one mount of each kind, and a race card's, of its runners."""

from collections.abc import Sequence

from horsegame.engine.model.race import Racer
from horsegame.ui.art import sprites
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.scenery import paint_scenery

PARADE = (
    ("horse", "chestnut", "frolic", "", ("star",)),
    ("horse", "flaxen", "gallop", "pony", ("blanket",)),
    ("gorolisk", "jade", "gallop", "", ()),
    ("horse", "brown", "gallop", "draft-horse", ("blaze", "socks")),
    ("orn", "flamingo", "gallop", "", ()),
    ("warhorse", "black", "gallop", "", ()),
    ("horse", "palomino", "gallop", "quarter-horse", ("dapples",)),
)
LOWEST_PARADE = 12
"""Under so many pixels, runners would only hide the course."""


def paint_parade(canvas: Canvas, horizon: int, size: int, stride: int) -> None:
    """In two ranks, the far one first."""
    for n in (*range(1, len(PARADE), 2), *range(0, len(PARADE), 2)):
        species, colour, doing, type, markings = PARADE[n]
        pose = (stride + n) % 4 // (2 if doing == "frolic" else 1)
        sprite = sprites.mount(
            species, colour, doing, size, pose, len(PARADE) - n, type=type, markings=markings
        )
        left = (4 * n + 3) * canvas.width // (4 * len(PARADE) + 2) - sprite.width // 2
        feet = canvas.height - 2 - n % 2 * (canvas.height - horizon) // 3
        canvas.shade(left + 2, feet, sprite.width - 5)
        canvas.blit(sprite, left, feet - sprite.height)


def paint_course(
    width: int, height: int, scenes: Sequence[tuple[str, str]], racers: Sequence[Racer]
) -> Canvas:
    """Each section's scenery over its name, with the runners cantering down to the start."""
    canvas, floor = Canvas(width, height), height - 2
    canvas.rect(0, floor, width, 2, 0x222838)  # As its paper, the light theme would restyle it all.
    horizon = floor - 2 if floor < LOWEST_PARADE else floor // 2
    for n, (look, name) in enumerate(scenes):
        left, right = n * width // len(scenes), (n + 1) * width // len(scenes)
        scene = paint_scenery(look, right - left, floor, max(2, horizon), 17 * n)
        for row, part in zip(canvas.rows, scene.rows, strict=False):
            row[left:right] = part
        canvas.centred((left + right) // 2, floor // 2, name[: max(1, right - left - 1)], 0xFFFFFF)
    if floor < LOWEST_PARADE or not racers:
        return canvas
    room = width // len(racers)
    for size in (sprites.LARGE, sprites.SMALL, sprites.TINY, sprites.MINI):
        mounts = [sprites.sprite_of(r, "gallop", size, n, n) for n, r in enumerate(racers, 1)]
        if mounts[0].width <= room + 2 and mounts[0].height <= max(5, floor * 6 // 10):
            break
    gap = (width - mounts[0].width - 2) / max(1, len(racers) - 1)
    gap = min(gap, mounts[0].width * 1.6)
    for n, sprite in enumerate(mounts):
        x = int((width - sprite.width + gap * (len(racers) - 1)) / 2 - n * gap)
        canvas.shade(x + 2, floor - 2, sprite.width - 4)
        canvas.blit(sprite, x, max(0, floor - 1 - sprite.height))
    return canvas
