"""A week's scenes side by side, each between its names and its dice."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from textwrap import wrap
from typing import NamedTuple

from attrs import evolve, frozen
from rich.cells import cell_len
from textual.geometry import Region

from horsegame.engine.model.words import rolled
from horsegame.engine.views.meets import MeetResult
from horsegame.ui import text_style
from horsegame.ui.art.canvas import Canvas, rgb
from horsegame.ui.art.meet.scene import CLIMAX, MeetScene
from horsegame.ui.art.meet.script import joke_for
from horsegame.ui.art.speaker import Speaker, add_box, width_of_a_box

NIGHT = rgb(text_style.NIGHT)
PANEL = rgb(text_style.PANEL)
CHALK = rgb(text_style.CHALK)
GOLD = rgb(text_style.GOLD)
WON = 0x24703A
LOST = 0x8C2C28
LEAST_WIDTH = 16
LEAST_ROWS = 8
WHOLE_SCENE = 26
PICTURE_ROWS = 7
"""A joke stays in its panel only if it leaves this many columns and rows for the scene."""


@frozen
class Panel:
    scene: MeetScene
    joke: str


def panels_for(
    meets: Sequence[MeetResult], stable: str, earlier: Counter[str], season: str = ""
) -> list[Panel]:
    """Return a panel for each meet, with the next of its sport's jokes for a win or a loss.

    `earlier` counts the lines of the stable's story before these meets.
    """
    told: Counter[tuple[str, bool]] = Counter()
    panels = []
    for meet in meets:
        fate = meet.sport, meet.won
        joke = joke_for(*fate, stable, _times_before(meet, earlier) + told[fate])
        panels.append(Panel(MeetScene(meet, season), joke))
        told[fate] += 1
    return panels


def _times_before(meet: MeetResult, earlier: Counter[str]) -> int:
    """Count the earlier meets of this sport that ended as this one did."""
    words = f"{'won' if meet.won else 'lost'} at {meet.sport_name}"
    return sum(times for line, times in earlier.items() if words in line)


class Grid(NamedTuple):
    across: int
    down: int
    joke_rows: int
    """0 when the panels share one line for their jokes, under them all."""

    def shows_all(self, count: int) -> bool:
        """Whether it shows every scene and every joke, leaving nothing to step through."""
        return count == 1 or (self.joke_rows > 0 and count <= self.across * self.down)


def grid_for(panels: Sequence[Panel], width: int, rows: int) -> Grid:
    """The grid that shows most panels, and then shows them best."""
    count = len(panels)
    most_down = max(1, (rows - 1) // LEAST_ROWS)

    def with_columns(across: int) -> Grid:
        down = min(most_down, ceil(count / across))
        room = (width + 1) // across - 1
        joke_rows = max(len(wrap(panel.joke, max(1, room - 1))) for panel in panels)
        fits = room >= WHOLE_SCENE and rows // down - 2 - joke_rows >= PICTURE_ROWS
        return Grid(across, down, joke_rows if fits else 0)

    def merit(grid: Grid) -> tuple[int, bool, float]:
        size = min(width / grid.across / 3.5, rows / grid.down - 2)
        return min(count, grid.across * grid.down), grid.joke_rows > 0, size

    most_across = max(1, min(count, width // LEAST_WIDTH))
    return max(map(with_columns, range(1, most_across + 1)), key=merit)


def paint_panels(
    width: int,
    height: int,
    panels: Sequence[Panel],
    time: float,
    chosen: int = 0,
    onlooker: Speaker | None = None,
) -> Canvas:
    """Paint the panels, or, if they do not all fit, the page that the chosen one is on."""
    canvas = Canvas(width, height)
    rows = height // 2
    canvas.rect(0, 0, width, height, NIGHT)
    if onlooker:
        width -= width_of_a_box(width, height) + 1
    grid = grid_for(panels, width, rows)
    across, down, joke_rows = grid
    first = chosen - chosen % (across * down)
    page = range(first, min(len(panels), first + across * down))
    if not joke_rows:
        rows -= 1
        if time > CLIMAX:
            _shared_joke(canvas, rows, panels[chosen])
    if onlooker:
        if time <= CLIMAX:  # Its face would give the result away.
            onlooker = Speaker(evolve(onlooker.portrait, mood="rest"))
        add_box(canvas, onlooker, width + 1, 2 * rows)
    marked = not grid.shows_all(len(panels))
    lines = [page[n : n + across] for n in range(0, len(page), across)]
    tall = rows // len(lines)
    for line, numbers in enumerate(lines):
        for place, n in enumerate(numbers):
            left = (width + 1) * place // len(numbers)
            right = (width + 1) * (place + 1) // len(numbers)
            region = Region(left, line * tall, right - left - 1, tall)
            _panel(canvas, region, panels[n], time, joke_rows, marked and n == chosen)
            canvas.hotspots.append((region, f"panel({n})"))
    if others := len(panels) - len(page):
        more = f" {others} more ▶"
        canvas.label(width, 1, more, NIGHT, GOLD)
        canvas.hotspots.append((Region(width - len(more), 1, len(more), 1), f"panel({page.stop})"))
    return canvas


def _cut(text: str, width: int) -> str:
    return text_style.fitted(text, width).plain.rstrip()


def _shared_joke(canvas: Canvas, row: int, panel: Panel) -> None:
    room = canvas.width - len(panel.joke) - 3
    name = _cut(panel.scene.meet.name, max(4, room))
    canvas.label(1, row, name, GOLD)
    left = cell_len(name) + 2
    canvas.label(left, row, _cut(panel.joke, canvas.width - left), CHALK)


def _panel(
    canvas: Canvas, region: Region, panel: Panel, time: float, joke_rows: int, lit: bool
) -> None:
    x, top, width, rows = region
    meet = panel.scene.meet
    foot = top + rows - 1 - joke_rows
    picture = panel.scene.paint(width, 2 * max(1, foot - top - 1), time)
    for row, pixels in zip(canvas.rows[2 * top + 2 :], picture.rows, strict=False):
        row[x : x + width] = pixels
    canvas.sprites += [
        (sprite, x + left, 2 * top + 2 + y)
        for sprite, left, y in picture.sprites
        if 0 <= left + sprite.width // 2 < width and 0 <= y + sprite.height // 2 < picture.height
    ]
    for n, labels in picture.labels.items():
        for label in labels:
            canvas.label(x + label.x, top + 1 + n, label.text, label.ink, label.paper)

    canvas.rect(x, 2 * top, width, 2, GOLD if lit else PANEL)
    margin = 1 if width > 30 else 0
    inner = width - 2 * margin
    room = max(min(10, inner - 4), inner - cell_len(meet.sport_name) - 1)
    name = _cut(meet.name, room)
    sport = _cut(meet.sport_name, inner - cell_len(name) - 1)
    canvas.label(x + margin, top, name, NIGHT if lit else GOLD)
    canvas.label(x + width - margin - cell_len(sport), top, sport, NIGHT if lit else CHALK)

    if time <= CLIMAX:
        canvas.rect(x, 2 * foot, width, 2, PANEL)
        need = meet.first_need if meet.first_roll else meet.need
        canvas.centred(x + width // 2, foot, _cut(f"needs {need} or under", width), CHALK)
        return
    for n, tag in enumerate(_tags(meet), 1):
        if foot - n > top:
            canvas.label(x, foot - n, _cut(f" {tag}", width - 1) + " ", NIGHT, GOLD)
    canvas.rect(x, 2 * foot, width, 2, WON if meet.won else LOST)
    canvas.centred(x + width // 2, foot, _outcome(meet, width), 0xFFFFFF)
    if joke_rows:
        for n, words in enumerate(wrap(panel.joke, max(1, width - 1))[:joke_rows]):
            canvas.centred(x + width // 2, foot + 1 + n, words, CHALK)


def _tags(meet: MeetResult) -> list[str]:
    """What helped in a meet, and what was unusual about it."""
    tags = [f"{name} helped" for name in meet.helped_by]
    if meet.trophy:
        tags.append("a trophy")
    if meet.wins_a_card:
        tags.append("wins a card")
    if meet.second_chance:
        tags.append("second chance" if meet.won else "missed twice")
    return tags


def _outcome(meet: MeetResult, width: int) -> str:
    """The result and the roll, as fully as there is room to say them."""
    verdict = f"WON +{meet.prize:,}c" if meet.won else "LOST"
    ways = [
        f"{verdict}: rolled {meet.roll}, needed {meet.need} or under",
        f"{verdict}: {rolled(meet.roll, meet.need)}",
        f"{verdict}: rolled {meet.roll}",
        f"{verdict} on {meet.roll}",
    ]
    if meet.first_roll:
        ways = [
            f"{verdict}: rolled {meet.first_roll} and then {meet.roll}, "
            f"which needed {meet.need} or under",
            f"{verdict}: rolled {meet.first_roll}, then {meet.roll}",
            f"{verdict} on a 2nd roll",
        ]
    return next((way for way in ways if len(way) <= width), _cut(verdict, width))
