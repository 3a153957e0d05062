"""Somebody who has come to say something: a face in the foreground, and a speech bubble."""

from textwrap import wrap

from attrs import frozen
from rich.cells import cell_len

from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.portraits import Portrait

PAPER, INK = 0xFFF8E4, 0x2A2230
LONGEST_LINE = 46
MARGIN = 2
SMALL_BOX, LARGE_BOX = 20, 32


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
        lines = wrap(speaker.words, min(LONGEST_LINE, left - 2 * MARGIN - 3))
        width = max(map(cell_len, lines)) + 2 * MARGIN
        _bubble(canvas, lines, left - 1 - width, width, max(1, top // 2 + 1 - len(lines)))


def width_of_a_box(width: int, height: int) -> int:
    """Return how much of a picture to keep for an onlooker's box."""
    return LARGE_BOX if width >= 110 and height >= 44 else SMALL_BOX


def add_box(canvas: Canvas, speaker: Speaker, left: int, height: int) -> None:
    """Draw a speaker in a box at the right of a picture, with any words overhead."""
    width = canvas.width - left
    canvas.rect(left, 0, width, height, speaker.portrait.wall)
    top = height
    if face := speaker.portrait.fitting(width, height):
        top -= face.height
        canvas.blit(face, left + (width - face.width) // 2, top)
    if lines := wrap(speaker.words, width - 4):
        _bubble(canvas, lines, left + 1, width - 2, max(1, top // 2 - 2 - len(lines)))


def _bubble(canvas: Canvas, lines: list[str], left: int, width: int, first_row: int) -> None:
    """Draw a speech bubble round some lines, with its tail at the bottom right."""
    top = 2 * first_row - 1
    height = 2 * len(lines) + 2
    parts = [(left + 1, top, width - 2, height), (left, top + 1, width, height - 2)]
    for step in range(2):
        parts.append((left + width - 5 + 2 * step, top + height + step, 3 - step, 1))
    for x, y, across, down in parts:  # The outline.
        canvas.rect(x - 1, y, across + 2, down, INK)
        canvas.rect(x, y - 1, across, down + 2, INK)
    for part in parts:
        canvas.rect(*part, PAPER)
    margin = (width - max(map(cell_len, lines))) // 2
    for row, line in enumerate(lines, first_row):
        canvas.label(left + margin, row, line, INK, PAPER)
