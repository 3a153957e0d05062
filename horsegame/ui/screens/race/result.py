"""After the race: the podium, how it unfolded, and what decided it."""

from functools import partial
from itertools import pairwise

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.race import BACK, FRONT, Race
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import ordinal, spaced
from horsegame.ui.art import chart, sprites
from horsegame.ui.art.canvas import Canvas, ink_on, mix
from horsegame.ui.art.scenery import paint_scenery
from horsegame.ui.art.yard import size_for
from horsegame.ui.places import Place
from horsegame.ui.screens.race.commentary import racer_name
from horsegame.ui.screens.race.panels import placings, title_of
from horsegame.ui.screens.race.screen import RaceScreen
from horsegame.ui.screens.race.verdict import verdict
from horsegame.ui.text_style import BAD, DIM, GOOD, TITLE, badge, coins, justified
from horsegame.ui.widgets.menu import Column, Item, Menu
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.picture import Picture, TextView

MEDALS = (0xF5C242, 0xC8CED8, 0xC8824A)
ZONE_MARKS = {
    -2: ("▁", BAD),
    -1: ("▃", "#d89a70"),
    0: ("▄", DIM),
    1: ("▆", "#a8cc80"),
    2: ("█", GOOD),
}


def paint_race_podium(race: Race, width: int, height: int) -> Canvas:
    canvas = paint_scenery("meadow", width, height, height * 6 // 10, 0)
    dice = Dice("confetti")
    pitch, step = min(width // 3, 40), max(2, height // 18 * 2)
    size = size_for(height - 3 * step, pitch)
    for place, number in enumerate(race.latest.order[:3]):
        racer, medal = race.racers[number - 1], MEDALS[place]
        x = (width - 3 * pitch) // 2 + (1, 0, 2)[place] * pitch
        top = height - step * (3 - place)
        canvas.rect(x, top, pitch, height, mix(medal, 0, 0.2))
        canvas.rect(x, top, pitch, 2, medal)
        sprite = sprites.sprite_of(racer, "stand", size, flip=place == 2)
        canvas.blit(sprite, x + (pitch - sprite.width) // 2, top - sprite.height)
        name = f"{ordinal(place + 1)} {racer_name(racer, pitch - 5)}"
        canvas.centred(x + pitch // 2, top // 2, name, ink_on(medal), medal)
        if not place and top > sprite.height + 2:
            canvas.blit(sprites.prop("cup"), x + pitch // 2 - 6, top - sprite.height // 2 - 8)
    for _ in range(width // 3):
        canvas.dot(dice.d(width), dice.d(height // 3) - 1, sprites.silks(dice.d(8))[0])
    return canvas


class RaceResultScreen(Page):
    BINDINGS = [Binding("enter,escape", "done", "carry on"), Binding("r", "replay", "replay")]

    def __init__(self, race: Race, rules: Rules, then: Place | None = None) -> None:
        super().__init__()
        self._race, self._rules, self._then = race, rules, then
        self.menu = Menu(
            Column("", 4),
            Column("", 3),
            Column("Runner"),
            Column("Zone by round", 30),
            Column("", 12, True),
            id="places",
        )

    def body(self) -> ComposeResult:
        yield TextView(self._write_heading, id="heading")
        with Horizontal(id="pictures"):
            yield Picture(partial(paint_race_podium, self._race), id="podium")
            yield Picture(self._paint_zones, id="zones")
        yield TextView(lambda _: Text(verdict(self._race, self._rules)), id="verdict")
        yield self.menu

    def _write_heading(self, width: int) -> Text:
        race, first = self._race, self._race.latest.order[0]
        name, ours = racer_name(race.racers[first - 1], 30), first <= len(race.entrants)
        winner = Text(f"{name} wins", GOOD if ours else "")
        return justified(title_of(race), winner, width)

    def update(self) -> None:
        race, last, items = self._race, self._race.latest, []
        numbers = placings(last)
        for number in numbers:
            place, out = race.place_of(number), last.standings[number - 1].out
            zones = Text()
            for run in race.rounds[-30:]:
                standing = run.standings[number - 1]
                mark, style = ZONE_MARKS[standing.zone]
                if len(race.rounds) <= 10:
                    mark = f"{standing.zone:+} " if standing.zone else " · "
                zones.append("" if standing.out else mark, style)
            purse = race.fixture.purse[place - 1 : place] if place else ()
            note = coins(purse[0]) if purse else Text(spaced(out or ""), BAD)
            name = Text(
                racer_name(race.racers[number - 1], 24),
                TITLE if number <= len(race.entrants) else "",
            )
            items.append(
                Item([ordinal(place) if place else "", badge(number), name, zones, note], number)
            )
        self.menu.fill(items, numbers.index(1))

    def _paint_zones(self, width: int, height: int) -> Canvas:
        """Every racer's zone by round, with the highlighted one picked out."""
        race, canvas = self._race, Canvas(width, height, chart.PAPER)
        band, count = (height - 2) / (FRONT - BACK + 1), len(race.racers)
        for zone in range(BACK, FRONT + 1):
            top = round((FRONT - zone) * band)
            canvas.rect(
                3, top, width, round(band), mix(chart.PAPER, chart.GRID, 0.5 * (zone % 2 == 0))
            )
            canvas.label(0, int(top + band / 2) // 2, f"{zone:+}" if zone else " 0", chart.FIGURES)
        canvas.label(3, height // 2 - 1, "start", chart.FIGURES)
        canvas.label(width, height // 2 - 1, f"round {len(race.rounds)}", chart.FIGURES)
        for number in sorted(range(1, count + 1), key=lambda n: n == self.menu.value):
            points = [
                (
                    3 + n * (width - 4) // len(race.rounds),
                    int((FRONT - each.zone + number / (count + 1)) * band),
                )
                for n in range(len(race.rounds) + 1)
                if not (each := race.after(n).standings[number - 1]).out
            ]
            colour = mix(
                sprites.silks(number)[0], chart.PAPER, 0 if number == self.menu.value else 0.65
            )
            for start, end in pairwise(points):
                canvas.line(*start, *end, colour)
        return canvas

    def action_replay(self) -> None:
        self.app.push_screen(RaceScreen(self._race, self._rules, corner="replay"))

    def action_done(self) -> None:
        if self._then:
            self.go(self._then)
        else:
            self.action_back()
