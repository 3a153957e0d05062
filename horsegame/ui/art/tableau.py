"""Little scenes from assets/tableaux.toml: one for each happening, quirk and the like."""

from collections.abc import Sequence

from horsegame.engine.views.mounts import Mount
from horsegame.ui.art import sprites
from horsegame.ui.art.buildings import building
from horsegame.ui.art.canvas import Canvas, Sprite
from horsegame.ui.art.grounds import paint_square
from horsegame.ui.art.scenery import in_season, paint_scenery, paint_weather
from horsegame.ui.art.yard import size_for, standing
from horsegame.ui.assets import toml_asset

GAP = 3
ALOFT = ("raincloud", "bat", "notes", "stars", "heart", "bulb", "hex", "window", "portrait")
"""The things that hang in the air."""


def cast_of(table: str, key: str) -> tuple[str, list[str]]:
    """A setting and the things in it. What a house rule adds gets the table's `any-other`."""
    scenes = toml_asset("tableaux")[table]
    setting, *cast = scenes.get(key, scenes["any-other"]).split()
    return setting, cast


def thing(name: str, doubled: bool = False, tunic: int = 1) -> Sprite:
    """A person, a building or a prop, from whichever sheet has it."""
    if name in sprites.sheet_of("fighters"):
        return sprites.fighter(name, "", tunic, "rest", flip=True, doubled=doubled)
    if name in sprites.sheet_of("buildings"):
        return building(name, 1, doubled=doubled)
    sheet = "props" if name in sprites.sheet_of("props") else "sports"
    return sprites.prop(name, 0, doubled, sheet)


def _backdrop(setting: str, width: int, height: int, season: str) -> Canvas:
    horizon = max(4, height * 6 // 10)
    if setting == "square":
        return paint_square(width, height, season)
    look = (season or "meadow") if setting == "yard" else in_season(setting, season)
    canvas = paint_scenery(look, width, height, horizon, 30, bare=True)
    paint_weather(canvas, look)
    return canvas


def paint_tableau(
    width: int,
    height: int,
    scene: tuple[str, Sequence[str]],
    season: str,
    mount: Mount | None = None,
) -> Canvas:
    """A setting with its cast in a row, after any horse, as large as they can all be."""
    setting, cast = scene
    canvas = _backdrop(setting, width, height, season)
    horse = [standing(mount, size_for(height - 1, width // 2))] if mount else []
    for doubled in (True, False):
        # Any tunic will do, so long as a scene always has the same ones.
        row = horse + [
            thing(name, doubled, tunic=len(name + setting) + n) for n, name in enumerate(cast)
        ]
        span = sum(each.width + GAP for each in row) - GAP
        if span <= width and max(each.height for each in row) <= height:
            break
    names = ["horse", *cast] if mount else cast
    x = max(0, (width - span) // 2)
    feet = height - 1 - height // 12
    for sprite, name in zip(row, names, strict=True):
        top = max(0, feet - sprite.height)
        if name in ALOFT:
            top //= 4
        canvas.blit(sprite, x, top)
        x += sprite.width + GAP
    return canvas
