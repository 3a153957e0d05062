"""The chance to win as a staircase: in each round a step for the orders, and one for the dice."""

from collections.abc import Sequence

from horsegame.inquiry.race import RoundReview
from horsegame.ui.art.canvas import Canvas, rgb
from horsegame.ui.art.chart import FIGURES, GRID, PAPER
from horsegame.ui.text_style import CHALK, GOLD

ORDERS = GOLD
DICE = "#6cc8f5"
MARGIN = 6


def paint_waterfall(
    width: int, height: int, rounds: Sequence[RoundReview], length: int, picked: int
) -> Canvas:
    """Paint the rounds reviewed so far, of `length` in all, with the `picked` one lit."""
    canvas = Canvas(width, height, PAPER)
    floor = height - 3
    pitch = (width - MARGIN - 1) / length
    peaks = [max(r.before + r.by_orders.value, r.before, r.after or 0) for r in rounds]
    top = min(1, max([0.2, *peaks]))

    def level(chance: float) -> int:
        return round(floor * (1 - max(0, min(top, chance)) / top))

    def step(left: int, right: int, start: float, end: float, ink: str) -> None:
        high, low = sorted([level(start), level(end)])
        canvas.rect(left, level(end), right - left, 1, FIGURES)
        if abs(end - start) >= 0.01:
            canvas.rect(left, high, max(1, right - left - 1), low - high + 1, rgb(ink))

    canvas.rect(MARGIN + int(picked * pitch), 0, max(1, int(pitch)), height, GRID)
    canvas.label(0, 0, f"{top:.0%}".rjust(MARGIN - 1), FIGURES)
    canvas.label(0, floor // 2, "0%".rjust(MARGIN - 1), FIGURES)
    canvas.label(0, height // 2 - 1, "round", FIGURES)
    for n, each in enumerate(rounds):
        left, middle, right = (MARGIN + int((n + part) * pitch) for part in (0, 0.5, 1))
        ordered = each.before + each.by_orders.value
        step(left, middle, each.before, ordered, ORDERS)
        if each.after is not None:
            step(middle, right, ordered, each.after, DICE)
        if pitch >= 3 or n == picked:
            canvas.centred(
                middle, height // 2 - 1, str(n + 1), rgb(CHALK) if n == picked else FIGURES
            )
    return canvas
