"""The title screen's parade of one mount of each kind."""

from horsegame.ui.art import sprites
from horsegame.ui.art.canvas import Canvas

PARADE = (
    ("horse", "chestnut", "frolic", "", ("star",)),
    ("horse", "flaxen", "gallop", "pony", ("blanket",)),
    ("gorolisk", "jade", "gallop", "", ()),
    ("horse", "brown", "gallop", "draft-horse", ("blaze", "socks")),
    ("orn", "flamingo", "gallop", "", ()),
    ("warhorse", "black", "gallop", "", ()),
    ("horse", "palomino", "gallop", "quarter-horse", ("dapples",)),
)


def paint_parade(canvas: Canvas, horizon: int, size: int, stride: int) -> None:
    """In two ranks, the far one first."""
    for n in (*range(1, len(PARADE), 2), *range(0, len(PARADE), 2)):
        species, colour, doing, type, markings = PARADE[n]
        pose = (stride + n) % 4 // (2 if doing == "frolic" else 1)
        sprite = sprites.mount(
            species, colour, doing, size, pose, len(PARADE) - n, type=type, markings=markings
        )
        left = (4 * n + 3) * canvas.width // (4 * len(PARADE) + 2) - sprite.width // 2
        feet = canvas.height - 2 - n % 2 * (canvas.height - horizon) // 3
        canvas.shade(left + 2, feet, sprite.width - 5)
        canvas.blit(sprite, left, feet - sprite.height)
