"""The places where mounts stand about: the paddock, the market and the breeding pen."""

from collections.abc import Mapping, Sequence

from textual.geometry import Region

from horsegame.engine.model.horse import short_name
from horsegame.engine.model.race import Racer
from horsegame.engine.views.mounts import Mount
from horsegame.ui.art import sprites
from horsegame.ui.art.buildings import building
from horsegame.ui.art.canvas import Canvas, Sprite, mix
from horsegame.ui.art.scenery import in_season, paint_grounds, paint_scenery, paint_weather
from horsegame.ui.art.yard import CHALK, GOLD, PLATE, SKYLINE, STRAW, TIMBER, size_for, standing

NARROWEST = 16
"""The fewest pixels across that a mount in a line is given."""
SHADOW = 0x3C4458
CANVAS = 0xF4F0E6
COBBLES = 0xA89C8C
AWNINGS = (0xC8402F, 0x2C5098, 0x35803F, 0x8A52B0)


def _stand(canvas: Canvas, sprite: Sprite, middle: int) -> int:
    """Stand a sprite on the ground, and return its top.

    A low picture loses hooves, and never a head.
    """
    feet = canvas.height - 1 - canvas.height // 12
    left = middle - sprite.width // 2
    top = max(0, feet - sprite.height)
    canvas.shade(left + 1, top + sprite.height, sprite.width - 4)
    canvas.blit(sprite, left, top)
    return top


def _unseen(size: int, doing: str = "stand") -> Sprite:
    return sprites.silhouette(sprites.mount("horse", "black", doing, size), SHADOW)


def _line_up(canvas: Canvas, mounts: Sequence[Mount | None], chosen: int | None) -> None:
    """Draw as many mounts as fit, around the chosen one. None is one that cannot be seen yet."""
    shown = max(1, min(len(mounts), canvas.width // NARROWEST))
    first = max(0, min((chosen or 0) - 2, len(mounts) - shown))
    pitch = canvas.width // shown
    size = size_for(canvas.height - 3, pitch)
    for n, mount in enumerate(mounts[first : first + shown], first):
        x = (n - first) * pitch
        sprite = standing(mount, size) if mount else _unseen(size)
        top = _stand(canvas, sprite, x + pitch // 2)
        if n == chosen:
            canvas.centred(x + pitch // 2 - 3, max(0, top // 2 - 1), " ▼ ", PLATE, GOLD)
        canvas.hotspots.append((Region(x, 0, pitch, canvas.height // 2), f"stall({n})"))


def paint_paddock(
    width: int,
    height: int,
    mounts: Sequence[Mount | None],
    chosen: int | None = None,
    season: str = "",
) -> Canvas:
    """A line of mounts in the stable's meadow."""
    horizon = max(4, height * 4 // 10)
    canvas = paint_grounds(width, height, horizon, season, bare=horizon < SKYLINE)
    paint_weather(canvas, season)
    _line_up(canvas, mounts, chosen)
    return canvas


def paint_coats(width: int, height: int, bred: Mapping[str, bool], chosen: int) -> Canvas:
    """A horse of each coat in the meadow, around the chosen one. One not yet bred is a shadow."""
    canvas = paint_paddock(width, height, [], season="summer")
    shown = max(1, min(len(bred), width // NARROWEST))
    first = max(0, min(chosen - shown // 2, len(bred) - shown))
    pitch = width // shown
    size = size_for(height - 3, pitch)
    for place, coat in enumerate(list(bred)[first : first + shown]):
        middle = place * pitch + pitch // 2
        sprite = sprites.mount("horse", coat, "stand", size) if bred[coat] else _unseen(size)
        _stand(canvas, sprite, middle)
        name = coat if bred[coat] else "?"
        ink, paper = (PLATE, GOLD) if first + place == chosen else (CHALK, PLATE)
        canvas.centred(middle, height // 2 - 1, f" {name} ", ink, paper)
    return canvas


def paint_square(width: int, height: int, season: str) -> Canvas:
    """The market square: cobbles, and a row of striped awnings."""
    horizon = max(4, height * 55 // 100)
    canvas = paint_grounds(width, height, horizon, season, bare=True)
    stones = mix(COBBLES, 0xFFFFFF, 0.6) if season == "winter" else COBBLES
    canvas.rect(0, horizon, width, height, stones)
    for y in range(horizon + 1, height, 2):
        for x in range(y % 4 * 2, width, 7):
            canvas.rect(x, y, 2, 1, mix(stones, 0, 0.1))
    wide = 20 if height >= 30 else 14
    deep = wide // 6 + 1
    top = max(0, horizon - wide * 2 // 3)
    for n, left in enumerate(range(2, width, wide + 6)):
        for post in (left + 1, left + wide - 2):
            canvas.rect(post, top, 1, horizon - top + 1, TIMBER)
        for x in range(0, wide, 2):
            if x % 4 == 0:  # The coloured stripes hang a little lower.
                canvas.rect(left + x, top, 2, deep + 1, AWNINGS[n % len(AWNINGS)])
            else:
                canvas.rect(left + x, top, 2, deep, CANVAS)
    paint_weather(canvas, season)
    return canvas


def paint_market(
    width: int, height: int, mounts: Sequence[Mount | None], chosen: int | None, season: str
) -> Canvas:
    """A line of mounts in the market square."""
    canvas = paint_square(width, height, season)
    _line_up(canvas, mounts, chosen)
    return canvas


def paint_pen(
    width: int,
    height: int,
    parents: Sequence[Mount | None],
    foal: Mount | None,
    season: str,
    tick: int = 0,
) -> Canvas:
    """Two parents on straw, round their foal, or round its shadow if it is still to be born."""
    horizon = max(4, height * 5 // 10)
    canvas = paint_grounds(width, height, horizon, season, bare=True)
    barn = building("foaling-barn", 1, doubled=height >= 36, season=season)
    for x in (2, width - barn.width - 2):
        canvas.blit(barn, x, max(0, horizon + 1 - barn.height))
    canvas.rect(0, horizon + 2, width, height, STRAW)
    for n in range(width * (height - horizon) // 14):  # Wisps, scattered by two primes.
        y = horizon + 2 + n * 7 % (height - horizon)
        canvas.rect(n * 37 % width, y, 2, 1, mix(STRAW, 0, 0.12))
    canvas.rect(0, horizon + 1, width, 1, TIMBER)
    for x in range(3, width, 8):
        canvas.rect(x, horizon - 1, 1, 4, TIMBER)
    paint_weather(canvas, season, tick)
    size = size_for(height - 2, width // 4)
    apart = {sprites.SMALL: 17, sprites.LARGE: 22, sprites.HUGE: 32}[size]
    for n, parent in enumerate(parents):
        on_the_right = n > 0
        middle = width // 2 + apart if on_the_right else width // 2 - apart
        sprite = standing(parent, size, flip=on_the_right) if parent else _unseen(size)
        _stand(canvas, sprite, middle)
        canvas.hotspots.append((Region(middle - 12, 0, 24, height // 2), f"parent({n})"))
    young = sprites.sprite_of(foal, "frolic", size, tick) if foal else _unseen(size, "foal")
    top = _stand(canvas, young, width // 2)
    if all(parents) and top >= 4:
        canvas.blit(sprites.prop("heart"), width // 2 - 2, max(0, top - 5 - tick % 2))
    return canvas


def paint_field(
    width: int, height: int, terrain: str, season: str, racers: Sequence[Racer]
) -> Canvas:
    """Runners at the start of a course, each over its name."""
    look = in_season(terrain, season)
    canvas = paint_scenery(look, width, height, max(4, height // 2), 30, bare=height < 2 * SKYLINE)
    paint_weather(canvas, look)
    racers = racers[: max(1, width // NARROWEST)]
    pitch = width // max(1, len(racers))
    size = size_for(height - 3, pitch)
    for n, racer in enumerate(racers):
        middle = n * pitch + pitch // 2
        _stand(canvas, sprites.sprite_of(racer, "stand", size), middle)
        if height >= 16:
            name = short_name(racer.name, pitch - 3)
            canvas.centred(middle, height // 2 - 1, f" {name} ", CHALK, PLATE)
    return canvas
