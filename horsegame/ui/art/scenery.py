"""The country that a race runs through, in three layers that scroll at different speeds."""

from functools import cache, lru_cache
from math import sin, tau
from typing import Any

from horsegame.engine.model.dice import Dice
from horsegame.ui.art.canvas import Canvas, Colour, mix, rgb
from horsegame.ui.art.sprites import distant_prop, prop
from horsegame.ui.assets import toml_asset

TILE = 240
"""The scenery repeats after so many pixels."""
SCATTER = 7919
"""A prime. Its multiples leave remainders that look random, and are the same in every frame."""
FAR_SPEED, PROP_SPEED, CROWD_SPEED = 0.08, 0.45, 0.7
INDOORS = ("wall", "wallpaper")
"""The skylines of places that no venue or season changes."""
LOW_SKY = 9
"""Under so many pixels, props are drawn at half size."""
CROWD = (0xC8402F, 0xF4F0E6, 0x2C5098, 0xFFD84A, 0x8A52B0, 0x22202A, 0x40A08C)
FACES = (0xF0C09A, 0xC08C50, 0xF0C09A, 0x8A5A34, 0xE0A880)


def in_season(place: str, season: str) -> str:
    """The name of a place's look in a season. Rules with no year have no season."""
    return f"{place}@{season}" if season else place


@cache
def look_of(name: str) -> dict[str, Any]:
    """The colours and props of a place, from assets/scenery.toml.

    `hill@lake@winter` is a hill, at a venue that brings its own sky and crowd, under snow.
    """
    looks = toml_asset("scenery")
    kind, *overlays = name.split("@")
    own = looks.get(kind, {})
    look = {**looks["straight"], **looks.get(own.get("like"), {}), **own}
    if look["skyline"] in INDOORS:
        return look
    for key in overlays:
        overlay = looks.get(key, {})
        look = _weathered(look, look_of(key)) if "season" in overlay else look | overlay
    return look


def _weathered(look: dict[str, Any], season: dict[str, Any]) -> dict[str, Any]:
    """A place with its colours drawn towards a season's, and that season's leaves and weather."""

    def tinted(own: str, seasons: str, share: float) -> str:
        return f"{mix(rgb(own), rgb(seasons), share):06x}"

    shares = season["tints"]
    changed: dict[str, Any] = {part: season[part] for part in ("season", "fall") if part in season}
    for part in ("ground", "fleck"):
        changed[part] = tinted(look[part], season[part], shares.get(look["surface"], 0))
    if look["skyline"] != "lake":  # Whose sky is the making of it.
        bands = zip(look["sky"], season["sky"], strict=True)
        changed["sky"] = [tinted(own, band, shares["distance"]) for own, band in bands]
    if look["skyline"] not in ("lake", "sea"):
        for part in ("far", "near"):
            changed[part] = tinted(look[part], season[part], shares["distance"])
    changed["litter"] = [name for name in look.get("litter", ()) if name not in season["hides"]]
    if season.get("snow"):
        changed["rail"] = season["rail"]
        changed["dust"] = season["fall"]
    return look | changed


def paint_scenery(
    kind: str, width: int, height: int, horizon: int, travelled: float, bare: bool = False
) -> Canvas:
    """Sky, ground and props, scrolled by the distance travelled.

    `bare` leaves out the props and the rail, for a picture that brings its own.
    """
    look = look_of(kind)
    canvas = Canvas(width, 0)  # Its rows are cut from the tiles, so it needs none of its own.
    canvas.height = height
    canvas.rows = _window(_distance(kind, horizon), travelled * FAR_SPEED, width)
    canvas.rows += _window(_ground(kind, height - horizon, bare), travelled, width)
    if bare:
        return canvas
    _props(canvas, kind, horizon, travelled)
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


def paint_weather(canvas: Canvas, look: str, tick: int = 0) -> None:
    """Draw the snow or leaves of a season, or of a place in one, a step lower for each tick."""
    if fall := look_of(look).get("fall"):
        dice = Dice(look)
        for _ in range(canvas.width * canvas.height // 120):
            x, y = dice.d(canvas.width) - tick // 2, dice.d(canvas.height) + tick
            canvas.dot(x % canvas.width, y % canvas.height, rgb(fall))


def _props(canvas: Canvas, kind: str, horizon: int, travelled: float) -> None:
    """Draw a place's props along the horizon, in turn, and not quite evenly spaced."""
    look = look_of(kind)
    season = look.get("season", "")
    low = horizon < LOW_SKY
    doubled = horizon >= 18 and canvas.width > 90
    spacing = look["spacing"]
    if low:
        spacing = max(10, spacing * 2 // 3)
    elif doubled:
        spacing *= 2
    shift = int(travelled * PROP_SPEED)
    for n in range(shift // spacing - 2, (shift + canvas.width) // spacing + 1):
        name = look["props"][n % len(look["props"])]
        pose = int(travelled / 8 + n) % 2
        if low:
            sprite = distant_prop(name, pose, season)
        else:
            sprite = prop(name, pose, doubled, season=season)
        nudge = n * SCATTER % (spacing // 2)
        canvas.blit(sprite, n * spacing + nudge - shift, horizon - sprite.height)


def _crowd(canvas: Canvas, horizon: int, travelled: float) -> None:
    """Draw people along the rail, some of them jumping."""
    shift = int(travelled * CROWD_SPEED)
    tall = 3 if horizon >= 14 else 2
    for n in range(shift // 2, (shift + canvas.width) // 2 + 1):
        who = n * SCATTER % 101
        if who % 6 == 0:  # A gap in the crowd.
            continue
        jumping = (who + int(travelled / 9)) % 4 == 0
        top = horizon - tall - 1 if jumping else horizon - tall
        canvas.rect(2 * n - shift, top, 1, horizon - top, CROWD[who % len(CROWD)])
        canvas.dot(2 * n - shift, top, FACES[who % len(FACES)])


def _window(tile: Canvas, offset: float, width: int) -> list[list[Colour]]:
    """So many columns of a tile that repeats without end."""
    start = int(offset) % TILE
    if start + width <= TILE:
        return [row[start : start + width] for row in tile.rows]
    return [(row * (2 + width // TILE))[start : start + width] for row in tile.rows]


def _ridge(x: int, waves: tuple[tuple[int, float], ...]) -> float:
    """The height at `x`, from 0 to 1, of a skyline that meets itself at the tile's edge.

    Each wave is how often it comes in a tile, and its size.
    """
    return 0.5 + sum(size * sin(x * tau * count / TILE + count) for count, size in waves)


@lru_cache(maxsize=64)
def _distance(kind: str, height: int) -> Canvas:
    """A tile of everything above the horizon."""
    look = look_of(kind)
    skyline = look["skyline"]
    tile = Canvas(TILE, height)
    dice = Dice(kind.partition("@")[0])
    sky = [rgb(band) for band in look["sky"]]
    far, near = rgb(look["far"]), rgb(look["near"])
    for y in range(height):
        tile.rect(0, y, TILE, 1, sky[min(len(sky) - 1, y * (len(sky) + 1) // height)])
    if skyline == "wall":
        _wall(tile, far, near)
        return tile
    if skyline == "wallpaper":
        for x in range(0, TILE, 3):
            tile.rect(x, 0, 3, height, near if x % 2 else far)
        return tile
    _clouds(tile, mix(sky[-1], 0xFFFFFF, 0.85), dice)
    if skyline == "lake":
        _lake(tile, far, near, rgb(look["sun"]))
    elif skyline == "sea":
        _sea(tile, near, dice)
    else:
        _hills(tile, skyline, far, near)
    return tile


def _clouds(tile: Canvas, colour: Colour, dice: Dice) -> None:
    thick = 2 if tile.height > 16 else 1
    for start in range(4, TILE - 20, 34):
        x = start + dice.d(12)
        y = dice.d(max(1, tile.height // 4))
        length = 6 + dice.d(tile.height // 2 + 2)
        tile.rect(x, y, length, thick, colour)
        tile.rect(x + 2, y - 1, length // 2, 1, colour)


def _sea(tile: Canvas, water: Colour, dice: Dice) -> None:
    level = tile.height * 6 // 10
    tile.rect(0, level, TILE, tile.height, water)
    for _ in range(40):
        y = dice.between(level, tile.height)
        tile.rect(dice.d(TILE), y, 3, 1, mix(water, 0xFFFFFF, 0.3))


def _hills(tile: Canvas, skyline: str, far: Colour, near: Colour) -> None:
    """Draw mountains, trees or downs, with foothills before them."""
    height = tile.height
    snowline = round(height * 0.66)
    for x in range(TILE):
        if skyline == "mountains":
            peak = round(height * (0.15 + 0.7 * _ridge(x, ((4, 0.27), (9, 0.17), (19, 0.06)))))
        elif skyline == "trees":
            peak = round(height * (0.35 + 0.4 * _ridge(x, ((5, 0.2), (24, 0.2), (40, 0.1)))))
        else:
            peak = round(height * (0.2 + 0.45 * _ridge(x, ((3, 0.3), (7, 0.15)))))
        tile.rect(x, height - peak, 1, peak, far)
        if skyline == "mountains":
            tile.rect(x, height - peak, 1, peak - snowline + x % 2, 0xEAF2FA)
        foothill = round(height * (0.08 + 0.3 * _ridge(x, ((5, 0.3), (12, 0.15)))))
        tile.rect(x, height - foothill, 1, foothill, near)


def _lake(tile: Canvas, hills: Colour, water: Colour, sun: Colour) -> None:
    """Draw a low sun between hills, and its reflection in rippling water."""
    shore = tile.height * 55 // 100
    radius = max(2, tile.height // 4)
    dice = Dice("lake")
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
    """Draw courses of stone, with arched windows."""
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
    """A tile of everything below the horizon."""
    look = look_of(kind)
    dice = Dice(kind)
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
            sprite = prop(name, season=look.get("season", ""))
            tile.blit(sprite, dice.d(TILE - 12), 1 + dice.d(max(1, height - 3)))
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
    flat = [row[:] for row in canvas.rows]
    steps = abs(rise) + 1
    for step in range(steps):
        left = step * canvas.width // steps
        right = (step + 1) * canvas.width // steps
        lift = step if rise > 0 else steps - 1 - step
        for y, row in enumerate(canvas.rows):
            row[left:right] = flat[min(y + lift, canvas.height - 1)][left:right]
