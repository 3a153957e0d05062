"""The cabinet's row of the families' portraits."""

from collections.abc import Sequence
from typing import NamedTuple

from horsegame.ui.art.canvas import Canvas, mix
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
    count = max(1, min(len(families), (width + GAP) // pitch))
    first = max(0, min(chosen - count // 2, len(families) - count))
    left = (width + GAP - count * pitch) // 2 + FRAME
    top = (height - model.height) // 2
    for number in range(first, first + count):
        key, beaten = families[number]
        portrait = Portrait("families", key, "defeated" if beaten else "rest")
        face = portrait.fitting(model.width, model.height)
        assert face
        x = left + (number - first) * pitch
        frame = GILT if number == chosen else BEADING
        canvas.rect(x - FRAME, top - FRAME, face.width + 2 * FRAME, face.height + 2 * FRAME, frame)
        wall = mix(portrait.wall, 0xFFFFFF, 0.1) if beaten else UNLIT
        canvas.rect(x, top, face.width, face.height, wall)
        canvas.blit(face if beaten else silhouette(face, SHADOW), x, top)
    return canvas
