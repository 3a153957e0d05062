"""The cabinet's wall of the families' portraits."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from horsegame.ui.art.canvas import Canvas, Colour, Sprite, mix
from horsegame.ui.art.portraits import GILT, Portrait
from horsegame.ui.art.sprites import silhouette

PANELLING, BEADING = 0x3C2820, 0x5C4030
UNLIT, SHADOW = 0x585C74, 0x282A3A
FRAME = 1
GAP = 2


class Exhibited(NamedTuple):
    key: str
    beaten: bool


def paint_gallery(width: int, height: int, families: Sequence[Exhibited], chosen: int) -> Canvas:
    """Paint as many families as fit round the chosen one: in defeat, or else as a shadow."""
    canvas = Canvas(width, height)
    canvas.rect(0, 0, width, height, PANELLING)
    model = Portrait("families", "any-other").fitting(width, height - 2 * FRAME)
    if not model:
        return canvas
    pitch = model.width + 2 * FRAME + GAP
    across = max(1, min(len(families), (width + GAP) // pitch))
    drop = model.height + 2 * FRAME + GAP
    rows = max(1, min(ceil(len(families) / across), (height + GAP) // drop))
    count = min(len(families), across * rows)
    across = ceil(count / rows)
    first = max(0, min(chosen - count // 2, len(families) - count))
    left = (width + GAP - across * pitch) // 2 + FRAME
    top = (height + GAP - rows * drop) // 2 + FRAME
    for place, family in enumerate(families[first : first + count]):
        row, column = divmod(place, across)
        frame = GILT if first + place == chosen else BEADING
        _hang(canvas, family, model, left + column * pitch, top + row * drop, frame)
    return canvas


def _hang(canvas: Canvas, family: Exhibited, model: Sprite, x: int, y: int, frame: Colour) -> None:
    """Draw one family in a frame, at the size of the model."""
    portrait = Portrait("families", family.key, "defeated" if family.beaten else "rest")
    face = portrait.fitting(model.width, model.height)
    assert face
    canvas.rect(x - FRAME, y - FRAME, face.width + 2 * FRAME, face.height + 2 * FRAME, frame)
    if family.beaten:
        canvas.rect(x, y, face.width, face.height, mix(portrait.wall, 0xFFFFFF, 0.1))
        canvas.blit(face, x, y)
    else:
        canvas.rect(x, y, face.width, face.height, UNLIT)
        canvas.blit(silhouette(face, SHADOW), x, y)
