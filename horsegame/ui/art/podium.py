"""Podiums: a race's first three, and the three best runs, each with its best horse."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import short_name
from horsegame.engine.model.race import Race
from horsegame.engine.views.mounts import Mount
from horsegame.ui.art import sprites
from horsegame.ui.art.canvas import Canvas, ink_on, mix
from horsegame.ui.art.scenery import paint_scenery, paint_weather
from horsegame.ui.art.yard import size_for, standing

METALS = 0xF5B942, 0xC8CEDA, 0xC8824A
PLACES = 0, -1, 1
"""Where first, second and third stand, in steps from the middle."""


def paint_podium(width: int, height: int, winners: Sequence[tuple[str, Mount | None]]) -> Canvas:
    """The three best runs, each as a name and a horse. A step with nobody on it is to let."""
    canvas = paint_scenery("village", width, height, max(4, height * 5 // 10), 30)
    rise = 2 * max(1, height // 20)
    size = size_for(height - 3 * rise - 2, width // 4)
    wide = max(8, min(width // 3 - 2, 24 + height // 4))
    for n, (metal, place) in enumerate(zip(METALS, PLACES, strict=True)):
        middle = width // 2 + place * wide
        top = height - (3 - n) * rise
        left = middle - wide // 2
        canvas.rect(left, top, wide, height - top, metal)
        if height - top > 2:
            canvas.rect(left, top, wide, 1, mix(metal, 0xFFFFFF, 0.45))
        canvas.rect(left + wide - 1, top, 1, height - top, mix(metal, 0, 0.3))
        name, mount = winners[n] if n < len(winners) else ("to let", None)
        label = f"{n + 1}. {name}"
        if cell_len(label) >= wide - 2:
            label = set_cell_size(label, wide - 4) + "…"
        canvas.centred(middle, (top + height) // 4, label, ink_on(metal), metal)
        if mount:
            sprite = standing(mount, size, flip=place > 0)
            canvas.blit(sprite, middle - sprite.width // 2, top - sprite.height)
    return canvas


def paint_race_podium(
    race: Race, width: int, height: int, names: Sequence[str] = (), scene: str = "meadow"
) -> Canvas:
    """A race's first three, with confetti if one of the player's has won."""
    canvas = paint_scenery(scene, width, height, max(4, height // 2), 0, bare=height < 28)
    paint_weather(canvas, scene)
    pitch = min(width // 3, 40)
    step = max(2, height // 18 * 2)
    size = size_for(height - 3 * step, pitch) if pitch >= 13 else sprites.TINY
    for place, number in enumerate(race.latest.order[:3]):
        racer = race.racers[number - 1]
        metal = METALS[place]
        middle = width // 2 + PLACES[place] * pitch
        top = height - step * (3 - place)
        canvas.rect(middle - pitch // 2, top, pitch, height, mix(metal, 0, 0.2))
        canvas.rect(middle - pitch // 2, top, pitch, 2, metal)
        doing = "gallop" if size == sprites.TINY else "stand"
        sprite = sprites.sprite_of(racer, doing, size, 0, number, flip=place == 2)
        canvas.blit(sprite, middle - sprite.width // 2, top - sprite.height)
        name = short_name(names[number - 1] if names else racer.name, max(2, pitch - 2))
        canvas.centred(middle, top // 2, name, ink_on(metal), metal)
        if place == 0 and height - top >= 12:
            canvas.blit(sprites.prop("cup"), middle - 3, top + 4)
    if race.latest.order[0] <= len(race.entrants):
        dice = Dice("confetti")
        for _ in range(width // 2):
            x, y = dice.d(width), dice.d(height // 2) - 1
            jacket, _cap = sprites.silks(dice.d(8))
            canvas.dot(x, y, jacket)
    return canvas
