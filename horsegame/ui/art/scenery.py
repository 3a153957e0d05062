"""The country that a race runs through, in three layers that scroll at different speeds."""

from functools import cache, lru_cache
from math import sin, tau
from typing import Any

from horsegame.engine.model.dice import Dice
from horsegame.ui.art.canvas import Canvas, Colour, mix, rgb
from horsegame.ui.art.sprites import distant_prop, prop
from horsegame.ui.assets import toml_asset

TILE = 240
FAR_SPEED, PROP_SPEED, CROWD_SPEED = 0.08, 0.45, 0.7
LOW_SKY = 9
"""Under so many pixels, props are drawn at half size."""
CROWD = (0xC8402F, 0xF4F0E6, 0x2C5098, 0xFFD84A, 0x8A52B0, 0x22202A, 0x40A08C)
FACES = (0xF0C09A, 0xC08C50, 0xF0C09A, 0x8A5A34, 0xE0A880)


@cache
def look_of(kind: str) -> dict[str, Any]:
    """`hill@lake` is a hill at that venue, which brings its own sky and crowd."""
    looks, (kind, _, venue) = toml_asset("scenery"), kind.partition("@")
    own = looks.get(kind, {})
    look = {**looks["straight"], **looks.get(own.get("like"), {}), **own}
    return look if look["skyline"] == "wall" else look | looks.get(venue, {})


def paint_scenery(
    kind: str, width: int, height: int, horizon: int, travelled: float, bare: bool = False
) -> Canvas:
    """`bare` leaves out the props and the rail, for a picture that brings its own."""
    look, canvas = look_of(kind), Canvas(width, 0)
    canvas.height = height
    canvas.rows = _window(_distance(kind, horizon), travelled * FAR_SPEED, width)
    canvas.rows += _window(_ground(kind, height - horizon, bare), travelled, width)
    if bare:
        return canvas
    doubled, low = horizon >= 18 and width > 90, horizon < LOW_SKY
    spacing = max(10, look["spacing"] * 2 // 3) if low else look["spacing"] * (1 + doubled)
    shift = int(travelled * PROP_SPEED)
    for n in range(shift // spacing - 2, (shift + width) // spacing + 1):
        name, pose = look["props"][n % len(look["props"])], int(travelled / 8 + n) % 2
        sprite = distant_prop(name, pose, kind) if low else prop(name, pose, doubled, season=kind)
        canvas.blit(
            sprite, n * spacing + n * 7919 % (spacing // 2) - shift, horizon - sprite.height
        )
    if look.get("crowd"):
        _crowd(canvas, horizon, travelled)
    if look.get("wind"):
        for n in range(width // 12):
            x = int(n * 53 - travelled * 2.2) % (width + 12) - 12
            canvas.rect(x, n * 37 % height, 7, 1, 0xD8DCE4)
    return canvas


def paint_grounds(width: int, height: int, horizon: int, season: str, bare: bool = False) -> Canvas:
    """The stable's own meadow."""
    return paint_scenery(season or "meadow", width, height, horizon, 40, bare)


def paint_weather(canvas: Canvas, season: str, tick: int = 0) -> None:
    """Snow or leaves, a step further down for each tick."""
    if fall := look_of(season).get("fall"):
        dice = Dice(season)
        for _ in range(canvas.width * canvas.height // 120):
            x, y = dice.d(canvas.width) - tick // 2, dice.d(canvas.height) + tick
            canvas.dot(x % canvas.width, y % canvas.height, rgb(fall))


def _crowd(canvas: Canvas, horizon: int, travelled: float) -> None:
    """Along the rail, and jumping."""
    shift, tall = int(travelled * CROWD_SPEED), 1 + (horizon >= 14)
    for n in range(shift // 2, (shift + canvas.width) // 2 + 1):
        if (who := n * 7919 % 101) % 6:
            top = horizon - tall - 1 - ((who + int(travelled / 9)) % 4 == 0)
            canvas.rect(2 * n - shift, top, 1, horizon - top, CROWD[who % len(CROWD)])
            canvas.dot(2 * n - shift, top, FACES[who % len(FACES)])


def _window(tile: Canvas, offset: float, width: int) -> list[list[Colour]]:
    start = int(offset) % TILE
    if start + width <= TILE:
        return [row[start : start + width] for row in tile.rows]
    return [(row * (2 + width // TILE))[start : start + width] for row in tile.rows]


def _ridge(x: int, waves: tuple[tuple[int, float], ...]) -> float:
    """A skyline from 0 to 1 that meets itself at the tile's edge."""
    return 0.5 + sum(size * sin(x * tau * count / TILE + count) for count, size in waves)


@lru_cache(maxsize=64)
def _distance(kind: str, height: int) -> Canvas:
    look, tile, dice = look_of(kind), Canvas(TILE, height), Dice(kind)
    sky, far, near = [rgb(band) for band in look["sky"]], rgb(look["far"]), rgb(look["near"])
    for y in range(height):
        tile.rect(0, y, TILE, 1, sky[min(len(sky) - 1, y * (len(sky) + 1) // height)])
    if look["skyline"] == "wall":
        _wall(tile, far, near)
        return tile
    if look["skyline"] == "wallpaper":
        for x in range(0, TILE, 3):
            tile.rect(x, 0, 3, height, near if x % 2 else far)
        return tile
    cloud = mix(sky[-1], 0xFFFFFF, 0.85)
    for x in range(4, TILE - 20, 34):
        x, y, length = x + dice.d(12), dice.d(max(1, height // 4)), 6 + dice.d(height // 2 + 2)
        tile.rect(x, y, length, 1 + (height > 16), cloud)
        tile.rect(x + 2, y - 1, length // 2, 1, cloud)
    if look["skyline"] == "lake":
        _lake(tile, far, near, rgb(look["sun"]))
        return tile
    if look["skyline"] == "sea":
        tile.rect(0, height * 6 // 10, TILE, height, near)
        for _ in range(40):
            y = dice.between(height * 6 // 10, height)
            tile.rect(dice.d(TILE), y, 3, 1, mix(near, 0xFFFFFF, 0.3))
        return tile
    for x in range(TILE):
        if look["skyline"] == "mountains":
            peak = round(height * (0.15 + 0.7 * _ridge(x, ((4, 0.27), (9, 0.17), (19, 0.06)))))
        elif look["skyline"] == "trees":
            peak = round(height * (0.35 + 0.4 * _ridge(x, ((5, 0.2), (24, 0.2), (40, 0.1)))))
        else:
            peak = round(height * (0.2 + 0.45 * _ridge(x, ((3, 0.3), (7, 0.15)))))
        tile.rect(x, height - peak, 1, peak, far)
        if look["skyline"] == "mountains":
            tile.rect(x, height - peak, 1, peak - round(height * 0.66) + x % 2, 0xEAF2FA)
        foothill = round(height * (0.08 + 0.3 * _ridge(x, ((5, 0.3), (12, 0.15)))))
        tile.rect(x, height - foothill, 1, foothill, near)
    return tile


def _lake(tile: Canvas, hills: Colour, water: Colour, sun: Colour) -> None:
    shore, radius, dice = tile.height * 55 // 100, max(2, tile.height // 4), Dice("lake")
    tile.rect(0, shore, TILE, tile.height, water)
    for middle in range(50, TILE, 120):
        for up in range(2 * radius):
            half = round((radius**2 - (up + 0.5 - radius) ** 2) ** 0.5)
            tile.rect(middle - half, shore - 1 - up, 2 * half, 1, sun)
        for y in range(shore, tile.height):
            half = dice.d(radius + 1)
            tile.rect(middle - half, y, 2 * half, 1, mix(water, sun, 0.7 - y % 2 * 0.4))
    for x in range(TILE):
        gap = min(1.0, abs(x % 120 - 50) / 30)  # The hills part for the sun.
        peak = round(shore * 0.8 * gap * _ridge(x, ((6, 0.27), (11, 0.15), (23, 0.06))))
        tile.rect(x, shore - peak, 1, peak, hills)
    for _ in range(3 * tile.height):
        y = dice.between(shore, tile.height)
        tile.rect(dice.d(TILE), y, 3, 1, mix(water, 0xFFFFFF, 0.2))


def _wall(tile: Canvas, stone: Colour, mortar: Colour) -> None:
    tile.rect(0, 0, TILE, tile.height, stone)
    for y in range(0, tile.height, 4):
        tile.rect(0, y, TILE, 1, mortar)
        for x in range(y % 8 * 3 // 2, TILE, 12):
            tile.rect(x, y, 1, 4, mortar)
    for x in range(20, TILE, 48):
        tile.rect(x + 1, 1, 3, 1, 0x50649C)
        tile.rect(x, 2, 5, tile.height // 2, 0x50649C)


@lru_cache(maxsize=64)
def _ground(kind: str, height: int, bare: bool) -> Canvas:
    look, dice = look_of(kind), Dice(kind)
    ground, fleck, rail = rgb(look["ground"]), rgb(look["fleck"]), rgb(look["rail"])
    if look.get("planks"):
        return _bridge(height, ground, fleck, rail)
    tile = Canvas(TILE, height, ground)
    tile.rect(0, 0, TILE, 1 if bare else 3, mix(ground, 0, 0.18))
    if look["skyline"] == "wallpaper":
        for y in range(1, height, 2):
            for x in range(y // 2 % 2 * 6, TILE, 12):
                tile.rect(x, y, 6, 2, fleck)
        tile.rect(0, 0, TILE, 1, rail)
        return tile
    for _ in range(height * 3):
        tile.rect(dice.d(TILE), 2 + dice.d(height), 1 + dice.d(4), 1, fleck)
    if bare:
        return tile
    for name in look.get("litter", ()):
        for _ in range(3 + height // 10):
            tile.blit(prop(name), dice.d(TILE - 12), 1 + dice.d(max(1, height - 3)))
    _rail(tile, 0, rail)
    return tile


def _rail(tile: Canvas, y: int, colour: Colour) -> None:
    tile.rect(0, y, TILE, 1, colour)
    for x in range(0, TILE, 12):
        tile.rect(x, y, 1, 3, colour)


def _bridge(height: int, planks: Colour, gaps: Colour, rail: Colour) -> Canvas:
    tile = Canvas(TILE, height, planks)
    for y in range(2, height, 3):
        for x in range(y * 7 % 20, TILE, 20):
            tile.rect(x, y, 14, 1, gaps)
    _rail(tile, 0, rail)
    return tile


def tilt(canvas: Canvas, rise: int) -> None:
    """Raise the right of the picture; with a negative rise, the left."""
    flat, steps = [row[:] for row in canvas.rows], abs(rise) + 1
    for step in range(steps):
        left, right = (n * canvas.width // steps for n in (step, step + 1))
        lift = step if rise > 0 else steps - 1 - step
        for y, row in enumerate(canvas.rows):
            row[left:right] = flat[min(y + lift, canvas.height - 1)][left:right]
