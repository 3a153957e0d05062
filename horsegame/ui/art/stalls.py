"""The row of stalls above the week board, with the yard's buildings beside and behind them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from horsegame.engine.views.mounts import Mount
from horsegame.ui.art.buildings import Placement, Plot, place_buildings
from horsegame.ui.art.canvas import Canvas, Sprite
from horsegame.ui.art.scenery import paint_grounds, paint_weather
from horsegame.ui.art.sprites import HUGE, LARGE, SMALL, head_of
from horsegame.ui.art.yard import SKYLINE, paint_roof, paint_stall, standing

WHOLE = ((HUGE, 33, 24), (LARGE, 22, 17), (SMALL, 18, 9))
"""Each size, with the width and height of stall that it needs."""
LARGE_HEAD = 11, 9
"""The least width and height in which a large head is worth drawing."""
ROW_OF_BUILDINGS = 10
STRAW = 2
"""How deep a stall's straw is."""


def portrait(mount: Mount, width: int, height: int, pose: int = 0) -> Sprite:
    """The whole of a mount if there is room, and otherwise its head over the door."""
    for size, wide, high in WHOLE:
        if width >= wide and height >= high:
            return standing(mount, size, pose)
    wide, high = LARGE_HEAD
    size = LARGE if width >= wide and height >= high else SMALL
    return _cropped(head_of(mount, size), width, height)


def _cropped(sprite: Sprite, width: int, height: int) -> Sprite:
    """As much of a head as fits. It loses the back of its neck first, and then its ears."""
    left = max(0, sprite.width - width)
    top = max(0, min(sprite.height - height, sprite.height // 4))
    runs = [(max(0, x - left), y - top, run[max(0, left - x) :]) for x, y, run in sprite.runs]
    kept = tuple((x, y, run) for x, y, run in runs if run and 0 <= y < height)
    return Sprite(sprite.width - left, min(height, sprite.height), kept)


@lru_cache(maxsize=8)
def _sites(
    built: tuple[tuple[str, int], ...], plots: tuple[Plot, ...], season: str
) -> list[Placement]:
    return place_buildings(dict(built), plots, season)


def paint_stalls(
    width: int,
    height: int,
    horses: Sequence[Mount],
    left: int,
    pitch: int,
    chosen: int,
    built: Mapping[str, int],
    season: str,
    tick: int = 0,
) -> tuple[Canvas, list[Placement]]:
    """A picture of the horses in their stalls, and the buildings that there was room for in it."""
    right = left + pitch * len(horses)
    headroom = height - 1 if height > 8 else max(2, height)
    faces = [
        portrait(mount, pitch - 1, headroom, pose=1 if (tick + 3 * n) % 7 == 0 else 0)
        for n, mount in enumerate(horses)
    ]
    # Measured without the pose, or the roof would bob.
    tallest = max((portrait(mount, pitch - 1, headroom).height for mount in horses), default=0)
    eaves = max(0, height - tallest - 3)
    ridge = max(0, eaves - 3)
    bases = list(range(height, SKYLINE - 2, -ROW_OF_BUILDINGS))[::-1] or [height]
    plots = []
    if ridge >= SKYLINE:  # There is room behind the roof.
        plots.append(Plot(left, right, ridge + 1))
    for base in bases:
        plots += [Plot(0, left - 2, base), Plot(right + 3, width, base)]
    sites = _sites(tuple(built.items()), tuple(plots), season)
    horizon = min([height * 6 // 10, *(site.base - 3 for site in sites)])
    canvas = paint_grounds(
        width, height, max(4, horizon), season, bare=bool(sites) or horizon < SKYLINE
    )
    for site in sites:
        site.paint(canvas)
    if horses:
        paint_roof(canvas, left, right, ridge, eaves, season)
    paint_weather(canvas, season, tick)
    is_whole = any(pitch > wide and headroom >= high for _, wide, high in WHOLE)
    floor = height if is_whole else height + STRAW  # Behind a head, straw would hide the muzzle.
    for n, face in enumerate(faces):
        x = left + n * pitch
        paint_stall(canvas, x, eaves, pitch, floor, lit=n == chosen)
        # A whole mount stands in the middle, and a head looks out from the left.
        margin = (pitch - 1 - face.width) // 2 if is_whole else 0
        canvas.blit(face, x + 1 + margin, max(0, height - face.height))
    return canvas, sites
