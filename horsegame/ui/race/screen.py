"""The race track: watching, and giving orders."""

from collections.abc import Callable

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.engine.model.race import Order, Pace, Race
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.views.racing import RaceView
from horsegame.ui import ink
from horsegame.ui.race import panels
from horsegame.ui.race.commentary import called
from horsegame.ui.race.playback import Playback
from horsegame.ui.race.saddle import Saddle
from horsegame.ui.race.track_view import TrackView
from horsegame.ui.settings import SPEEDS
from horsegame.ui.widgets.dialogs import Ask
from horsegame.ui.widgets.menu import Column, Menu
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.picture import Picture, Words

FRAME = 1 / 30
PULLING_UP = 1.5
"""Seconds in which the picture slows to a standstill, once an order is wanted."""
Rider = Callable[[dict[int, Order]], Race]


class RaceScreen(Page):
    """Rides a race through `ride`, which saves each round; without one, replays it."""

    BINDINGS = [
        Binding("h", "pace('hold')"),
        Binding("s", "pace('sprint')"),
        Binding("c", "pace('shortcut')"),
        Binding("e", "pace('ease')"),
        Binding("enter", "choose", "hurry"),
        Binding("x", "act", "action"),
        Binding("backspace", "again", "back"),
        Binding("a", "auto", "auto-ride"),
        Binding("f", "speed", "speed"),
        Binding("space,p", "pause", "pause"),
        Binding("k", "skip", "skip"),
        Binding("q,escape", "leave", "leave"),
    ]

    def __init__(
        self,
        race: Race,
        rules: Rules,
        ride: Rider | None,
        finished: Callable[[Race], object],
        corner: str = "",
    ) -> None:
        super().__init__()
        self._rules, self._ride, self._finished, self._corner = rules, ride, finished, corner
        self.playback = Playback(race, rules, from_start=ride is None)
        self.track = TrackView(self.playback)
        self._picture = Picture(self.track.paint, id="track")
        self._standings = Words(self._write_standings, id="standings")
        odds = (Column(title, 6, right=True) for title in ("▲ gain", "stay", "▼ lose"))
        self.menu = Menu(Column("Orders"), *odds, id="orders", one_click=True)
        self._saddle: Saddle | None = None
        self._auto = self._paused = self._done = False
        self._waited = 0.0

    def compose(self) -> ComposeResult:
        yield Words(self._write_heading, id="heading")
        yield self._picture
        yield Words(self._write_commentary, id="commentary")
        yield Words(self._write_hint, id="hint")
        with Horizontal(id="panel"):
            yield self._standings
            yield self.menu
        yield self.key_bar()

    def on_mount(self) -> None:
        if self.game.animated:
            self.set_interval(FRAME, self._frame)

    def _frame(self) -> None:
        if not self.is_active or self._paused or not self.playback.race.rounds:
            return
        if self.playback.cue:
            seconds, self._waited = FRAME * self.game.race_speed, 0.0
        else:
            seconds = FRAME * (1 - self._waited / PULLING_UP)
            self._waited += FRAME
        if seconds <= 0:
            return
        self.track.advance(seconds)
        if self.playback.advance(seconds):
            self.show()
        else:
            self._picture.redraw()

    def update(self) -> None:
        playback = self.playback
        while not self._saddle and not self._done:
            if not self.game.animated and self._ride:
                playback.catch_up()
            if playback.cue:
                break
            if playback.race.finished:
                self._done = True
                self.call_later(self._finished, playback.race)
            elif (saddle := Saddle(playback.race, self._rules)).waiting and not self._auto:
                self._saddle = saddle
            else:
                self._send(saddle.view.advice())
        if not self.game.animated:
            self.track.advance(60)
        if self._saddle:
            name = called(playback.race.racers[self._saddle.number - 1], 12)
            self.menu.columns = (Column(name), *self.menu.columns[1:])
        self.menu.can_focus = bool(self._saddle)
        self.menu.notice = None if self._saddle else Text("The dice")
        self.menu.fill(self._saddle.items() if self._saddle else panels.dice_shown(playback))
        if self._saddle:
            self.menu.focus()

    def _send(self, orders: dict[int, Order]) -> None:
        auto, self._auto = self._auto, False  # Stays off if the round cannot be saved.
        self._saddle = Saddle(self.playback.race, self._rules)
        if self._ride:
            self.playback.extend(self._ride(orders))
        self._auto, self._saddle, self._paused = auto, None, False

    def _write_heading(self, width: int) -> Text:
        playback, course = self.playback, self.playback.race.course
        title = Text(course.name, ink.TITLE) + Text(" outlaw" * course.outlaw, ink.BAD)
        title.append(f"  {self._corner}", ink.DIM)
        lap = f"lap {playback.stretch.lap} · " * (course.laps > 1)
        pace = panels.pace_of(playback.track, playback.stretch)
        where = Text.assemble(f"{lap}round {playback.round}/{course.rounds} · ", (pace, "bold"))
        strip = panels.course_strip(playback.track, playback.round, width)
        return ink.lines(ink.spread(title, where, width), strip)

    def _write_commentary(self, width: int) -> Text:
        room = self.query_one("#commentary").size.height
        *earlier, latest = ["", "", "Under starter's orders.", *self.playback.said][-max(1, room) :]
        said = [*(Text(line, ink.DIM) for line in earlier), Text(latest, "bold")]
        return ink.lines(*(ink.fitted(line, width) for line in said))

    def _write_hint(self, width: int) -> Text:
        stretch = self.playback.stretch
        hint = Text.assemble((f"{stretch.name}: ", ink.GOLD), (stretch.terrain.hint, ink.DIM))
        return ink.fitted(hint, width)

    def _write_standings(self, width: int) -> Text:
        playback, most = self.playback, self._rules.racing.most_exhaustion
        return panels.standings(
            playback.race, playback.standing, most, width, self._standings.size.height
        )

    def label_for(self, binding: Binding) -> str:
        saddle = self._saddle
        return {
            "choose": "order" if saddle else "hurry",
            "act": (saddle.action_name() or "action") if saddle else "",
            "again": "back" if saddle and saddle.waiting != saddle.view.riding else "",
            "auto": "" if not self._ride else "take reins" if self._auto else "auto",
            "speed": f"speed ×{self.game.race_speed}",
            "pause": "" if saddle else "play" if self._paused else "pause",
        }.get(binding.action, binding.description)

    def applies(self, binding: Binding) -> bool:
        if binding.action.startswith("pace"):
            paces = [item.value for item in self.menu.items if not item.closed]
            return any(binding.action == f"pace('{pace}')" for pace in paces)
        return super().applies(binding)

    def action_choose(self) -> None:
        if self._saddle:
            self.action_pace(self.menu.value)
        else:
            self.playback.finish_round()
            self.show()

    def action_pace(self, pace: Pace) -> None:
        """An order given during the show only hurries it: nobody orders a round unseen."""
        if not (saddle := self._saddle):
            self.action_choose()
            return
        if saddle.waiting:
            saddle.set_pace(pace)
        if not saddle.waiting:
            self._send(saddle.orders)
        self.menu.cursor = 0
        self.show()

    def action_act(self) -> None:
        if self._saddle:
            hint = "One action a round, before the gallop. A ban takes out your whole side."
            self.app.push_screen(Ask("Rough riding", hint, *self._saddle.answers(self.show)))

    def action_again(self) -> None:
        self._saddle = None
        self.show()

    def action_auto(self) -> None:
        self._auto, self._saddle = not self._auto, None
        self.show()

    def action_speed(self) -> None:
        self.game.race_speed = SPEEDS[(SPEEDS.index(self.game.race_speed) + 1) % len(SPEEDS)]
        self.redraw()

    def action_pause(self) -> None:
        self._paused = not self._paused
        self.redraw()

    def action_skip(self) -> None:
        while self._ride and not self.playback.race.finished:
            self.playback.catch_up()
            self._send(RaceView(self.playback.race, self._rules).advice())
        self.playback.catch_up()
        self.show()

    def action_leave(self) -> None:
        if self._ride:
            self.game.to_title()
        else:
            self.action_back()
