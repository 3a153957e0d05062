"""The ground under a race's lanes: it scrolls, while the stripes painted on it stay put."""

from collections.abc import Sequence
from functools import lru_cache

from horsegame.engine.model.dice import Dice
from horsegame.ui.art.canvas import Canvas, Colour, mix, rgb
from horsegame.ui.art.scenery import TILE, look_of
from horsegame.ui.art.sprites import distant_prop

Wash = tuple[Colour, float]
"""A colour, and how much of it is mixed into the ground."""
Stripe = tuple[int, int, tuple[Wash, ...]]
"""From one column to another, under these washes."""
ROWS = 24
"""The pattern repeats after so many rows."""


def turf_row(kind: str, y: int, travelled: float, stripes: Sequence[Stripe]) -> list[Colour]:
    """One row of pixels across the stripes, with the ground scrolled by the distance travelled."""
    row: list[Colour] = []
    for left, right, washes in stripes:
        start = int(travelled + left) % TILE
        row += _washed(kind, washes)[y % ROWS][start : start + right - left]
    return row


@lru_cache(maxsize=256)
def _washed(kind: str, washes: tuple[Wash, ...]) -> list[list[Colour]]:
    """The ground's rows under these washes, three tiles long so that no slice runs off the end."""
    rows = _tile(kind).rows
    tones = {pixel: pixel for row in rows for pixel in set(row)}
    for colour, share in washes:
        tones = {pixel: mix(tone, colour, share) for pixel, tone in tones.items()}
    return [[tones[pixel] for pixel in row] * 3 for row in rows]


@lru_cache(maxsize=32)
def _tile(kind: str) -> Canvas:
    """A tile of ground.

    It is quieter than the scenery's, since the runners are small and must stand out.
    """
    look = look_of(kind)
    dice = Dice("turf")
    ground, fleck = rgb(look["ground"]), rgb(look["fleck"])
    tile = Canvas(TILE, ROWS, ground)
    for name in look.get("litter", ()):
        for _ in range(7):
            sprite = distant_prop(name, season=look.get("season", ""))
            tile.blit(sprite, dice.d(TILE - 8), dice.d(ROWS - 4))
    tile.rows = [[mix(pixel, ground, 0.4) for pixel in row] for row in tile.rows]
    for _ in range(ROWS * 2):
        length = 8 + dice.d(8) if look.get("planks") else 1 + dice.d(4)
        tile.rect(dice.d(TILE), dice.d(ROWS) - 1, length, 1, fleck)
    return tile
