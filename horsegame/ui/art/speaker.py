"""Somebody who has come to say something: a face in the foreground, and a speech bubble."""

from textwrap import wrap

from attrs import frozen
from rich.cells import cell_len

from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.portraits import Portrait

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
        _bubble(canvas, speaker.words, left - 1, top // 2)


def _bubble(canvas: Canvas, words: str, right: int, row: int) -> None:
    """Draw a speech bubble that ends at this column, and about this row."""
    room = min(LONGEST_LINE, right - 2 * MARGIN - 2)
    lines = wrap(words, room)
    width = max(map(cell_len, lines)) + 2 * MARGIN
    first = max(1, row + 1 - len(lines))
    left = right - width
    top = 2 * first - 1
    height = 2 * len(lines) + 2
    parts = [(left + 1, top, width - 2, height), (left, top + 1, width, height - 2)]
    parts += [(right - 5 + 2 * step, top + height + step, 3 - step, 1) for step in range(2)]
    for x, y, across, down in parts:  # The outline.
        canvas.rect(x - 1, y, across + 2, down, INK)
        canvas.rect(x, y - 1, across, down + 2, INK)
    for part in parts:
        canvas.rect(*part, PAPER)
    for number, line in enumerate(lines, first):
        canvas.label(left + MARGIN, number, line, INK, PAPER)
