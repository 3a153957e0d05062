"""Walking a ruin, with fog beyond the next door."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.geometry import Region

from horsegame.engine.commands import Command
from horsegame.engine.refusal import Refusal
from horsegame.engine.skirmish.expeditions import Explore, GoHome
from horsegame.engine.skirmish.rules import Room
from horsegame.engine.views.report import Line
from horsegame.engine.views.skirmish import Exploration
from horsegame.lab.quick import Playable
from horsegame.lab.scouting import careful_step
from horsegame.ui import ink
from horsegame.ui.art import sprites
from horsegame.ui.art.canvas import Canvas, mix
from horsegame.ui.skirmish.page import SkirmishPage
from horsegame.ui.skirmish.words import first_name, health, kit_of
from horsegame.ui.widgets.picture import Picture, Words

FOG, WALL, FLOOR, LIT, UNSEEN = 0x0C0C14, 0x4A465E, 0x6E6880, 0xB89C68, 0x24222F


def paint_ruin(width: int, height: int, trip: Exploration, party: int) -> Canvas:
    """The view follows the party where the map is too big."""
    canvas, here = Canvas(width, height, FOG), trip.rooms[trip.at]
    wide, tall = (20, 12) if height >= 48 and width >= 110 else (16, 8)
    across, down = wide + 3, tall + 2

    def origin(axis: list[int], at: int, pitch: int, room: int) -> int:
        fits = (max(axis) - min(axis) + 1) * pitch <= room
        return round(room / 2 - ((min(axis) + max(axis)) / 2 if fits else at) * pitch) // 2 * 2

    left = origin([room.x for room in trip.rooms.values()], here.x, across, width)
    top = origin([room.y for room in trip.rooms.values()], here.y, down, height)
    middles = {n: (left + room.x * across, top + room.y * down) for n, room in trip.rooms.items()}
    for n, (x, y) in middles.items():
        canvas.rect(x - wide // 2, y - tall // 2, wide, tall, WALL if n in trip.cleared else UNSEEN)
    for n in trip.cleared:
        for door in trip.rooms[n].doors:
            (x0, x1), (y0, y1) = map(sorted, zip(middles[n], middles[door], strict=True))
            canvas.rect(x0 - 2, y0 - 1, x1 - x0 + 4, y1 - y0 + 3, mix(FLOOR, FOG, 0.3))
    for n, room in trip.rooms.items():
        x, y = middles[n]
        floor = LIT if n == trip.at else FLOOR if n in trip.cleared else mix(UNSEEN, FOG, 0.5)
        canvas.rect(x - wide // 2 + 1, y - tall // 2 + 1, wide - 2, tall - 2, floor)
        for flag in range(1, wide - 3, 4) if n in trip.cleared else ():
            canvas.rect(
                x - wide // 2 + flag,
                y - tall // 2 + 1 + flag * 5 % (tall - 2),
                2,
                1,
                mix(floor, 0, 0.12),
            )
        if 0 <= x < width and 0 <= y < height and n != trip.at:
            _mark(canvas, x, y, room, n, trip)
        canvas.hotspots.append(
            (Region(x - wide // 2, (y - tall // 2) // 2, wide, tall // 2), f"room({n})")
        )
    x, y = middles[trip.at]
    for k in range(party):
        left, (tunic, _) = x + 3 * k - 3 * party // 2 + 1, sprites.silks(k + 1)
        for dy, tall, colour in (
            (-3, 1, 0x6B4526),
            (-2, 1, 0xF0C09A),
            (-1, 2, tunic),
            (1, 2, 0x22202A),
        ):
            canvas.rect(left, y + dy, 2, tall, colour)
    return canvas


def _mark(canvas: Canvas, x: int, y: int, room: Room, n: int, trip: Exploration) -> None:
    if n in trip.unopened:
        canvas.centred(x, y // 2, " ? ", 0x16161C, 0xF5B942)
    elif n not in trip.cleared:
        sprite = sprites.fighter(room.foes[0].creature, "", 1, "rest", flip=True)
        canvas.blit(sprite, x - sprite.width // 2, y + 4 - sprite.height)
    else:
        canvas.centred(x, y // 2, room.name.split()[-1][:14] if n else "way out", 0xD8D4E4)


class RuinScreen(SkirmishPage):
    BINDINGS = [
        Binding("up", "walk(0, -1)", "north"),
        Binding("down", "walk(0, 1)", "south"),
        Binding("left", "walk(-1, 0)", "west"),
        Binding("right", "walk(1, 0)", "east"),
        Binding("enter", "choose", "next door"),
        Binding("a", "auto", "auto-explore"),
        Binding("h", "home", "go home"),
        Binding("q", "app.title", "quit"),
    ]

    def __init__(self, playable: Playable, news: Sequence[Line] = ()) -> None:
        super().__init__(playable)
        assert self.view.expedition
        self._trip, self._news = self.view.expedition, list(news)

    def compose(self) -> ComposeResult:
        yield self.heading(self._trip.name)
        yield Picture(self._paint)
        yield Horizontal(Words(self._write_party), Words(self._write_news), id="party")
        yield self.key_bar()

    def _paint(self, width: int, height: int) -> Canvas:
        party = [hand for hand in self.view.hands if hand.id in self._trip.party and not hand.out]
        return paint_ruin(width, height, self._trip, len(party))

    def _write_party(self, width: int) -> Text:
        rows = [
            Text.assemble(
                ink.fitted(first_name(hand), 9),
                ink.fitted(health(hand), 10),
                (kit_of(hand), ink.DIM),
            )
            for hand in self.view.hands
            if hand.id in self._trip.party
        ]
        return ink.boxed(self._trip.rooms[self._trip.at].name, rows, width)

    def _write_news(self, width: int) -> Text:
        told = [Text(str(line), ink.TONES[line.tone]) for line in self._news[-5:]]
        rows = [row for line in told for row in line.wrap(self.app.console, max(1, width - 1))]
        advice = [Text("Nothing is yours until you go home.", ink.DIM)]
        return ink.boxed(
            f"Haul: {', '.join(self._trip.haul) or 'nothing yet'}", rows[-5:] or advice, width
        )

    def _door(self, dx: int, dy: int) -> int | None:
        rooms, here = self._trip.rooms, self._trip.rooms[self._trip.at]
        return next(
            (n for n in here.doors if (rooms[n].x - here.x) * dx + (rooms[n].y - here.y) * dy > 0),
            None,
        )

    def label_for(self, binding: Binding) -> str:
        ways = {"north": (0, -1), "south": (0, 1), "west": (-1, 0), "east": (1, 0)}
        if binding.description in ways:
            return binding.description * (self._door(*ways[binding.description]) is not None)
        return "" if binding.action == "choose" and not self._trip.unopened else binding.description

    def _do(self, command: Command) -> None:
        news = self.playable.do(command)
        if self.view.phase == "exploring" and (trip := self.view.expedition):
            self._trip, self._news = trip, self._news + news
            self.show()
        else:
            self.move_on(news)

    def action_walk(self, dx: int, dy: int) -> None:
        if (door := self._door(dx, dy)) is not None:
            self._do(Explore(door))

    def action_room(self, n: int) -> None:
        self._do(Explore(n))

    def action_choose(self) -> None:
        if not self._trip.unopened:
            raise Refusal("no-way", "Every door has been tried. Press h to go home.")
        self._do(Explore(self._trip.unopened[0]))

    def action_home(self) -> None:
        self._do(GoHome())

    def action_auto(self) -> None:
        news: list[Line] = []
        try:
            while self.view.expedition:
                news = self.playable.do(careful_step(self.view))
        finally:  # Even if a step cannot be saved, show where the party has got to.
            self.move_on(news)
