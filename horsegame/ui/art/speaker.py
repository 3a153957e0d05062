"""Somebody who has come to say something: a face in the foreground, and a speech bubble."""

from collections.abc import Sequence
from textwrap import wrap

from attrs import frozen
from rich.cells import cell_len

from horsegame.engine.views.mounts import Mount
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.portraits import Portrait
from horsegame.ui.art.scenery import paint_scenery, paint_weather
from horsegame.ui.art.yard import size_for, standing

PAPER, INK = 0xFFF8E4, 0x2A2230
LONGEST_LINE = 46
MARGIN = 2


@frozen
class Speaker:
    portrait: Portrait
    words: str = ""
    """Empty if they have nothing to say."""


def room_beside(width: int, height: int, speaker: Speaker) -> int:
    """Return the width of the picture that lies to the left of the speaker."""
    face = speaker.portrait.fitting(width // 2, height)
    return width - face.width - width // 40 if face else width


def add_speaker(canvas: Canvas, speaker: Speaker, arrived: float = 1) -> None:
    """Draw a speaker at the right of a picture. They slide in as `arrived` goes from 0 to 1."""
    left = room_beside(canvas.width, canvas.height, speaker)
    top = 0
    if face := speaker.portrait.fitting(canvas.width // 2, canvas.height):
        top = canvas.height - face.height
        canvas.blit(face, left + round(face.width * (1 - arrived) ** 2), top)
    if speaker.words:
        _bubble(canvas, speaker.words, left - 2, top // 2)


def _bubble(canvas: Canvas, words: str, right: int, row: int) -> None:
    """Draw a speech bubble that ends at this column, and about this row."""
    room = min(LONGEST_LINE, right - 2 * MARGIN - 1)
    lines = wrap(words, room)
    width = max(map(cell_len, lines)) + 2 * MARGIN
    first = max(1, row + 1 - len(lines))
    left = right - width
    top = 2 * first - 1
    height = 2 * len(lines) + 2
    canvas.rect(left + 1, top, width - 2, height, PAPER)
    canvas.rect(left, top + 1, width, height - 2, PAPER)
    for step in range(3):  # The tail.
        canvas.rect(right - 4 + 2 * step, top + height - 1 + step, 4 - step, 1, PAPER)
    for number, line in enumerate(lines, first):
        canvas.label(left + MARGIN, number, line, INK, PAPER)


def paint_meeting(
    width: int,
    height: int,
    setting: str,
    sides: tuple[Sequence[Mount], Sequence[Mount]],
    room: int,
    tick: int,
) -> Canvas:
    """Paint the stable's horses facing the family's, in the first `room` columns of a place."""
    canvas = paint_scenery(setting, width, height, max(4, height * 6 // 10), 40, bare=True)
    ours, theirs = sides
    size = size_for(height - 10, room // 2)
    feet = height - 1 - height // 24
    gap = room // 16
    middle = room // 2 if theirs else room * 3 // 4
    for number, mount in enumerate(ours):
        sprite = standing(mount, size, (tick // 6 + number) % 2)
        x = middle - gap - (number + 1) * (sprite.width + 1) + 1
        if x >= 0 or number == 0:
            canvas.blit(sprite, max(0, x), feet - sprite.height)
    for mount in theirs:
        sprite = standing(mount, size, tick // 7 % 2, flip=True)
        canvas.blit(sprite, min(middle + gap, room - sprite.width + 2), feet - sprite.height)
    paint_weather(canvas, setting, tick)
    return canvas
