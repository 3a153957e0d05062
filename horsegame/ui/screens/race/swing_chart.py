"""How the player stood after each round, as a row of columns."""

from collections.abc import Sequence
from math import ceil

from rich.cells import cell_len

from horsegame.engine.model.race import BACK, FRONT, Race
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import ordinal
from horsegame.ui.art.canvas import Canvas, mix, rgb
from horsegame.ui.art.chart import FIGURES, GRID, PAPER
from horsegame.ui.screens.race.cast import ours_in, track_of
from horsegame.ui.text_style import BAD, CHALK, GOLD, GOOD, estimate

MARGIN = 8
"""The columns left for the rows' names."""
LABELLED = 5
"""The least columns that a round's labels need."""
WIDEST = 16
"""The most columns for a round."""
STEADY = 0x7C88A8


def paint_swings(
    width: int, height: int, race: Race, rules: Rules, chances: Sequence[float | None], turned: int
) -> Canvas:
    """Paint a column for each chance. `turned` is the round to pick out, or 0 for none."""
    figures = [_figure(chance, last=n == len(chances) - 1) for n, chance in enumerate(chances)]
    return _paint(width, height, race, rules, turned, "to win", chances, figures)


def paint_zones(width: int, height: int, race: Race, rules: Rules, turned: int) -> Canvas:
    """Paint a column for each round, as tall as the player's best mount was far forward."""
    runs = [race.after(n) for n in range(len(race.rounds) + 1)]
    zones = [max(run.standings[n - 1].zone for n in ours_in(race)) for run in runs]
    shares = [(zone - BACK + 1) / (FRONT - BACK + 1) for zone in zones]
    figures = [f"{zone:+}" if zone else "0" for zone in zones]
    return _paint(width, height, race, rules, turned, "zone", shares, figures)


def _paint(
    width: int,
    height: int,
    race: Race,
    rules: Rules,
    turned: int,
    measure: str,
    shares: Sequence[float | None],
    figures: Sequence[str],
) -> Canvas:
    """Paint columns of these heights, each from 0 to 1, with a figure over each."""
    canvas = Canvas(width, height, PAPER)
    rows = height // 2
    floor = 2 * (rows - 2)
    pitch = min(WIDEST, (width - MARGIN) / len(shares))
    gap = 2 if pitch > 7 else 1
    best_of_all = max([0.2, *filter(None, shares)])
    every = ceil(LABELLED / max(0.1, pitch))
    title, names = _names_of_rounds(race, rules, len(shares), int(pitch * every) - 1)
    for row, words in enumerate((measure, title, "place"), rows - 3):
        canvas.label(0, row, words.rjust(MARGIN - 1), FIGURES)
    canvas.rect(MARGIN, floor - 1, width - MARGIN - 1, 1, GRID)
    for n, share in enumerate(shares):
        left = MARGIN + int(n * pitch)
        right = MARGIN + int((n + 1) * pitch)
        picked = turned > 0 and n == turned
        tall = 0
        if share:
            tall = max(1, round(share / best_of_all * (floor - 2)))
            colour = _colour(share, shares[n - 1] if n else None)
            if not picked:
                colour = mix(colour, PAPER, 0.25)
            canvas.rect(left, floor - tall, max(1, right - left - gap), tall, colour)
        if (n - turned) % every:
            continue
        middle = (left + right - 1) // 2
        ink = rgb(GOLD if picked else CHALK)
        canvas.centred(middle, max(0, (floor - max(1, tall)) // 2 - 1), figures[n], ink, PAPER)
        canvas.centred(middle, rows - 2, names[n], ink if picked else FIGURES)
        canvas.centred(middle, rows - 1, _best_place(race, n), ink)
    return canvas


def _names_of_rounds(race: Race, rules: Rules, count: int, room: int) -> tuple[str, list[str]]:
    """A title, and a label for each column: the sections' names if all fit, or else numbers."""
    stretches = track_of(race, rules).stretches[: count - 1]
    names = ["start", *(stretch.name.split()[-1] for stretch in stretches)]
    if all(cell_len(name) <= room for name in names):
        return "after", names
    return "round", [str(number) for number in range(count)]


def _colour(share: float, before: float | None) -> int:
    """A column's colour, which shows whether it rose, fell or held."""
    if before is None or abs(share - before) < 0.02:
        return STEADY
    return rgb(GOOD if share > before else BAD)


def _figure(chance: float | None, last: bool) -> str:
    if chance is None:
        return "…"
    if last:
        return "won" if chance else "lost"
    return estimate(chance)


def _best_place(race: Race, rounds: int) -> str:
    """Where the best of the player's mounts lay after this many rounds."""
    run = race.after(rounds)
    if not rounds and len({standing.zone for standing in run.standings}) == 1:
        return "tied"
    for place, number in enumerate(run.order, 1):
        if number in ours_in(race):
            return ordinal(place)
    return "out"
