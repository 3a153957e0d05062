"""The three best runs, each with its best horse."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

from horsegame.engine.views.mounts import Mount
from horsegame.ui.art.canvas import Canvas, ink_on, mix
from horsegame.ui.art.scenery import paint_scenery
from horsegame.ui.art.yard import size_for, standing

METALS = 0xF5B942, 0xC8CEDA, 0xC8824A
PLACES = 0, -1, 1
"""Steps from the middle."""


def paint_podium(width: int, height: int, winners: Sequence[tuple[str, Mount | None]]) -> Canvas:
    canvas = paint_scenery("village", width, height, max(4, height * 5 // 10), 30)
    rise = 2 * max(1, height // 20)
    size = size_for(height - 3 * rise - 2, width // 4)
    wide = max(8, min(width // 3 - 2, 24 + height // 4))
    for n, (metal, place) in enumerate(zip(METALS, PLACES, strict=True)):
        middle, top = width // 2 + place * wide, height - (3 - n) * rise
        left = middle - wide // 2
        canvas.rect(left, top, wide, height - top, metal)
        if height - top > 2:
            canvas.rect(left, top, wide, 1, mix(metal, 0xFFFFFF, 0.45))
        canvas.rect(left + wide - 1, top, 1, height - top, mix(metal, 0, 0.3))
        name, mount = winners[n] if n < len(winners) else ("to let", None)
        label = f"{n + 1}. {name}"
        label = label if cell_len(label) < wide - 2 else set_cell_size(label, wide - 4) + "…"
        canvas.centred(middle, (top + height) // 4, label, ink_on(metal), metal)
        if mount:
            sprite = standing(mount, size, flip=place > 0)
            canvas.blit(sprite, middle - sprite.width // 2, top - sprite.height)
    return canvas
