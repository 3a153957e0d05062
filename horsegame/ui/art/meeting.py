"""Two sides, face to face: horses, or hands and a gang."""

from collections.abc import Sequence

from horsegame.engine.model.skirmish import Fighter
from horsegame.engine.views.mounts import Mount
from horsegame.ui.art.canvas import Canvas, Sprite
from horsegame.ui.art.fighters import at_rest
from horsegame.ui.art.scenery import paint_scenery, paint_weather
from horsegame.ui.art.sprites import HUGE
from horsegame.ui.art.yard import size_for, standing

Side = Sequence[Mount | Fighter]
HEADROOM = 10
"""The pixels that are kept clear for a speech bubble."""


def paint_meeting(
    width: int, height: int, setting: str, ours: Side, theirs: Side, room: int, tick: int
) -> Canvas:
    """Paint the stable's side facing the family's, in the first `room` columns of a place."""
    canvas = paint_scenery(setting, width, height, max(4, height * 6 // 10), 40, bare=True)
    size = size_for(height - HEADROOM, room // 2)
    feet = height - 1 - height // 24
    middle = room // 2 if theirs else room * 7 // 8
    gap = room // 16
    right = middle - gap
    for number, member in enumerate(ours):
        sprite = _figure(member, size, number, tick, flip=False)
        if right >= sprite.width or number == 0:
            canvas.blit(sprite, max(0, right - sprite.width), feet - sprite.height)
        right -= _pitch(member, sprite)
    left = middle + gap
    for number, member in enumerate(theirs):
        sprite = _figure(member, size, len(ours) + number, tick, flip=True)
        if left + sprite.width <= room or number == 0:
            canvas.blit(sprite, min(left, room - sprite.width), feet - sprite.height)
        left += _pitch(member, sprite)
    paint_weather(canvas, setting, tick)
    return canvas


def _pitch(member: Mount | Fighter, sprite: Sprite) -> int:
    """Return how far behind somebody the next one stands. Fighters close ranks."""
    return sprite.width * 2 // 5 if isinstance(member, Fighter) else sprite.width + 1


def _figure(member: Mount | Fighter, size: int, number: int, tick: int, flip: bool) -> Sprite:
    if isinstance(member, Fighter):
        return at_rest(member, number + 1, flip, doubled=size == HUGE)
    return standing(member, size, (tick // 6 + number) % 2, flip)
