"""The actors' sprites, turned whichever way a cue asks."""

from functools import lru_cache
from itertools import groupby

from horsegame.engine.views.meets import Looks
from horsegame.ui.art import sprites
from horsegame.ui.art.canvas import Colour, Sprite
from horsegame.ui.art.likeness import likeness_of
from horsegame.ui.art.sprites import HUGE, SMALL

Pixels = dict[tuple[int, int], Colour]
SMALLEST_SMOOTHED = 6
JACKET = 0xC8402F
"""The red of the seated rider, which gives way to the mount's silks."""
SADDLE = 7
"""The column of a small mount at which a rider sits."""
POLL = 10
"""The column from which a small mount is all head."""


def _pixels(sprite: Sprite, left: int = 0, top: int = 0) -> Pixels:
    return {
        (left + x + n, top + y): colour for x, y, run in sprite.runs for n, colour in enumerate(run)
    }


def _turned(pixels: Pixels, width: int, height: int, turns: frozenset[str]) -> Sprite:
    if "rear" in turns:
        # The back slopes, and the head goes up in one piece.
        lift = [max(0, min(x, width * 5 // 8) - width // 4) // 2 for x in range(width)]
        pixels = {(x, y - lift[x]): c for (x, y), c in pixels.items()}
    top = min(y for _, y in pixels)
    pixels = {(x, y - top): c for (x, y), c in pixels.items()}
    height -= top
    if "dive" in turns:
        pixels = {(height - 1 - y, x): c for (x, y), c in pixels.items()}
        width, height = height, width
    if "over" in turns:
        pixels = {(x, height - 1 - y): c for (x, y), c in pixels.items()}
    if "left" in turns:
        pixels = {(width - 1 - x, y): c for (x, y), c in pixels.items()}
    runs = []
    for y in range(height):
        for filled, run in groupby(range(width), key=lambda x: (x, y) in pixels):
            if filled:
                columns = list(run)
                runs.append((columns[0], y, [pixels[x, y] for x in columns]))
    return Sprite(width, height, tuple(runs))


@lru_cache(maxsize=512)
def prop_figure(name: str, pose: int, turns: frozenset[str], doubled: bool) -> Sprite:
    sheet = "sports" if name in sprites.sheet_of("sports") else "props"
    poses = sprites.sheet_of(sheet)[name]
    grid = poses[pose % len(poses)]
    # Smoothing would blur the pips on a die.
    tiny = doubled and len(grid[0]) <= SMALLEST_SMOOTHED
    sprite = sprites.coloured(sprites.blocky(grid)) if tiny else sprites.coloured(grid, doubled)
    return _turned(_pixels(sprite), sprite.width, sprite.height, turns)


@lru_cache(maxsize=1024)
def mount_figure(
    looks: Looks, doing: str, pose: int, turns: frozenset[str], doubled: bool, number: int = 1
) -> Sprite:
    size = HUGE if doubled else SMALL
    sprite = sprites.sprite_of(looks, "stand" if doing == "halt" else doing, size, pose, number)
    pixels = _pixels(sprite)
    scale = 2 if doubled else 1
    if doing == "halt":
        rider = sprites.prop("rider", 0, doubled, "sports")
        seat = min(y for x, y in pixels if x == (SADDLE - 1) * scale)
        seated = _pixels(rider, (SADDLE - 3) * scale, seat - 4 * scale)
        jacket, _cap = sprites.silks_of(likeness_of(looks), number)
        pixels |= {spot: jacket if colour == JACKET else colour for spot, colour in seated.items()}
    return _turned(pixels, sprite.width, sprite.height, turns)


@lru_cache(maxsize=512)
def landmark(
    looks: Looks, doing: str, pose: int, turns: frozenset[str], part: str
) -> tuple[float, float]:
    """The top of a mount's head, or of its back and whoever is on it, from between its feet."""
    sprite = mount_figure(looks, doing, pose, turns & {"rear"}, False)
    if part != "head":
        columns = range(SADDLE - 1, SADDLE)
    elif doing == "graze":
        columns = range(POLL + 2, sprite.width)
    else:
        columns = range(POLL, sprite.width)
    y, x = min((y, x) for x, y in _pixels(sprite) if x in columns)
    across = x + 0.5 - sprite.width / 2
    if "left" in turns:
        across = -across
    return across, sprite.height - y
