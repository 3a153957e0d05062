"""The last picture of a run: champions under the bunting, or a yard with its doors boarded up."""

from collections.abc import Sequence

from horsegame.engine.model.dice import Dice
from horsegame.engine.views.mounts import Mount
from horsegame.ui.art import sprites
from horsegame.ui.art.canvas import Canvas, Sprite, mix
from horsegame.ui.art.scenery import paint_grounds, paint_scenery
from horsegame.ui.art.speaker import Speaker, add_speaker, room_beside
from horsegame.ui.art.tableau import thing
from horsegame.ui.art.yard import TIMBER, paint_roof, paint_stall, size_for, standing

CONFETTI = 0xF5B942, 0xE8402C, 0xFFFFFF, 0x58A0DC, 0xFF5CB8
CARPET = 0x3C7860
PLINTH = 0xF4F0E6
DUSK = 0x1C2238
RAIN = 0x8C9CC0
PLANK = 0xC08C50


def paint_triumph(
    width: int,
    height: int,
    horses: Sequence[Mount],
    tick: int,
    season: str = "",
    speaker: Speaker | None = None,
    keepsake: Sprite | None = None,
) -> Canvas:
    """Paint the winners under bunting: at home in a season, if one is given, or else in the arena.

    The first stands beside the cup, or a family's keepsake in its place, and the rest caper.
    """
    horizon = max(4, height * 6 // 10)
    if season:
        canvas = paint_grounds(width, height, horizon, season, bare=True)
        canvas.rect(0, horizon + 1, width, height, CARPET)  # Or white legs are lost in the snow.
    else:
        canvas = paint_scenery("arena", width, height, horizon, 20)
    room = room_beside(width, height, speaker) if speaker else width
    feet = height - 1
    cup = keepsake or thing("cup", doubled=height >= 16)
    size = size_for(height - 3, min(width // 4, (room - cup.width) // 2))
    pitch = sprites.mount("horse", "brown", "stand", size).width + 2
    plinth = max(1, height // 8)
    canvas.rect((room - cup.width) // 2, feet - plinth, cup.width, plinth, PLINTH)
    canvas.blit(cup, (room - cup.width) // 2, feet - plinth - cup.height)
    each_side = max(1, (room - cup.width) // pitch // 2)
    for n, mount in enumerate(horses[: 2 * each_side]):
        on_the_right = n % 2 == 1
        sprite = standing(mount, size, (tick // 3 + n) % 2, flip=on_the_right)
        away = cup.width // 2 + n // 2 * pitch
        x = room // 2 + away if on_the_right else room // 2 - away - sprite.width
        hop = 1 if n > 0 and (tick // 2 + n) % 4 == 0 else 0
        canvas.blit(sprite, x, max(0, feet - sprite.height - hop))
    for flag, x in enumerate(range(0, width, 3)):
        canvas.rect(x, flag % 2, 2, 1, CONFETTI[flag % len(CONFETTI)])
    dice = Dice("confetti")
    for n in range(width * height // 45):
        flutter = (tick + n) // 3 % 2
        fallen = tick if n % 2 else tick // 2
        x = dice.d(width) + flutter
        y = dice.d(height) + fallen
        canvas.dot(x % width, y % height, CONFETTI[n % len(CONFETTI)])
    if speaker:
        add_speaker(canvas, speaker)
    return canvas


def paint_eviction(
    width: int,
    height: int,
    horses: Sequence[Mount],
    season: str,
    tick: int,
    speaker: Speaker | None = None,
    fixture: Sprite | None = None,
) -> Canvas:
    """Paint boarded-up stalls, a family's fixture or else a bailiff, and horses in the rain."""
    canvas = paint_grounds(width, height, max(4, height * 6 // 10), season, bare=True)
    size = size_for(height - 3, width // 4)
    floor = height - 1
    pitch = 12 + 4 * size
    eaves = max(2, floor - pitch)
    right = 3 + pitch * max(2, width // 3 // pitch)
    paint_roof(canvas, 3, right, max(0, eaves - 3), eaves, season)
    for x in range(3, right, pitch):
        paint_stall(canvas, x, eaves, pitch, floor, lit=False)
        canvas.rect(x + 1, eaves + 1, pitch - 1, floor - eaves - 1, mix(TIMBER, 0, 0.5))
        for start, end in ((eaves + 1, floor - 1), (floor - 1, eaves + 1)):
            canvas.line(x + 1, start, x + pitch - 1, end, PLANK)
    canvas.rows = [[mix(pixel, DUSK, 0.45) for pixel in row] for row in canvas.rows]
    room = room_beside(width, height, speaker) if speaker else width
    newcomer = fixture or sprites.fighter(
        "villager-hatted", "staff", 6, "rest", doubled=height >= 24
    )
    # The first horse is always seen, even if the newcomer must stand in front of the stalls.
    a_horse = sprites.mount("horse", "brown", "stand", size).width + 4
    left = min(right + 4, room - a_horse - newcomer.width)
    canvas.blit(newcomer, left, max(0, floor - newcomer.height))
    x = left + newcomer.width + 3
    for n, mount in enumerate(horses):
        sprite = standing(mount, size, (tick // 8 + n) % 2, grazing=True)
        if x + sprite.width <= room:
            canvas.blit(sprite, x, max(0, floor - sprite.height))
        x += sprite.width + 1
    dice = Dice("rain")
    for _ in range(width * height // 50):
        x = dice.d(width) - tick
        y = dice.d(height) + 2 * tick
        canvas.rect(x % width, y % height, 1, 2, RAIN)
    if speaker:
        add_speaker(canvas, speaker)
    return canvas
