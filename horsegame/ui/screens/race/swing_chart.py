"""The player's chance to win after each round, as a row of columns."""

from collections.abc import Sequence

from horsegame.engine.model.race import Race
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import ordinal
from horsegame.ui.art.canvas import Canvas, mix, rgb
from horsegame.ui.art.chart import FIGURES, GRID, PAPER
from horsegame.ui.screens.race.cast import ours_in, track_of
from horsegame.ui.text_style import BAD, CHALK, GOLD, GOOD, estimate

MARGIN, LABELLED, WIDEST = 8, 5, 16
"""The columns left for the rows' names, and the least and the most for a round."""
STEADY = 0x7C88A8


def paint_swings(
    width: int, height: int, race: Race, rules: Rules, chances: Sequence[float | None], turned: int
) -> Canvas:
    """`turned` is the round to pick out, if there is one."""
    canvas, rows = Canvas(width, height, PAPER), height // 2
    floor = 2 * (rows - 2)
    names = ["start", *(s.name.split()[-1] for s in track_of(race, rules).stretches)]
    pitch = min(WIDEST, (width - MARGIN) / len(chances))
    best_of_all = max([0.2, *filter(None, chances)])
    every = int(-(-LABELLED // max(0.1, pitch)))
    for row, words in enumerate(("to win", "after", "place"), rows - 3):
        canvas.label(0, row, words.rjust(MARGIN - 1), FIGURES)
    canvas.rect(MARGIN, floor - 1, width - MARGIN - 1, 1, GRID)
    for n, chance in enumerate(chances):
        left, right = (MARGIN + int(each * pitch) for each in (n, n + 1))
        wide, middle = max(1, right - left - 1 - (pitch > 7)), (left + right - 1) // 2
        picked = n == turned > 0
        ink = rgb(GOLD) if picked else rgb(CHALK)
        tall = 0 if chance is None else max(chance > 0, round(chance / best_of_all * (floor - 2)))
        if chance is not None:
            before = chances[n - 1] if n else chance
            swing = chance - (chance if before is None else before)
            colour = STEADY if abs(swing) < 0.02 else rgb(GOOD if swing > 0 else BAD)
            canvas.rect(
                left, floor - tall, wide, tall, colour if picked else mix(colour, PAPER, 0.25)
            )
        if (n - turned) % every:
            continue
        last = n == len(chances) - 1
        figure = (
            "…" if chance is None else ("won" if chance else "lost") if last else estimate(chance)
        )
        canvas.centred(middle, max(0, (floor - max(1, tall)) // 2 - 1), figure, ink, PAPER)
        canvas.centred(
            middle, rows - 2, names[n][: max(1, int(pitch * every) - 1)], ink if picked else FIGURES
        )
        order = race.after(n).order
        best = next((place for place, each in enumerate(order, 1) if each in ours_in(race)), 0)
        tied = not n and len({standing.zone for standing in race.after(0).standings}) == 1
        canvas.centred(middle, rows - 1, "tied" if tied else ordinal(best) if best else "out", ink)
    return canvas
