"""The race track: watching, and giving orders."""

from collections.abc import Callable

from attrs import evolve
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.engine.model.race import FINAL, Order, Pace, Race
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.views.racing import RaceView
from horsegame.ui import places
from horsegame.ui.screens.race import panels
from horsegame.ui.screens.race.commentary import racer_name
from horsegame.ui.screens.race.orders import OrderSheet
from horsegame.ui.screens.race.playback import Playback
from horsegame.ui.screens.race.track_view import TrackView
from horsegame.ui.settings import SPEEDS
from horsegame.ui.text_style import (
    ATTRIBUTE_INKS,
    BAD,
    DIM,
    GOLD,
    fitted,
    justified,
    stacked,
)
from horsegame.ui.widgets.dialogs import Answer, Ask
from horsegame.ui.widgets.menu import Column, Menu, edge
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.picture import Picture, TextView

FRAME = 1 / 30
SLOWDOWN = 1.5
"""Seconds in which the picture slows to a standstill, once an order is wanted."""
RideRound = Callable[[dict[int, Order]], Race]


class RaceScreen(Page):
    """Rides a race through `ride`, which saves each round; without one, replays it.

    A ridden race leads to its result, and from there to `then`.
    """

    BINDINGS = [
        Binding("h", "pace('hold')"),
        Binding("s", "pace('sprint')"),
        Binding("c", "pace('shortcut')"),
        Binding("e", "pace('ease')"),
        Binding("enter", "choose", "hurry"),
        Binding("u", "surge"),
        Binding("x", "act", "action"),
        Binding("v", "advice", "advice"),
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
        ride: RideRound | None = None,
        then: places.Place | None = None,
        corner: str = "",
    ) -> None:
        super().__init__()
        self._rules, self._ride, self._then, self._corner = rules, ride, then, corner
        self.playback = Playback(race, rules, from_start=ride is None)
        self.track = TrackView(self.playback)
        self._picture = Picture(self.track.paint, id="track")
        self._standings = TextView(self._write_standings, id="standings")
        odds = (Column(title, 6, right=True) for title in ("▲ gain", "stay", "▼ lose"))
        self.menu = Menu(Column("Orders"), *odds, id="orders", one_click=True)
        self._sheet: OrderSheet | None = None
        self._auto = self._paused = self._done = False
        self._starred, self._warned = not rules.racecraft, False
        self._waited = 0.0

    def body(self) -> ComposeResult:
        yield TextView(self._write_heading, id="heading")
        yield self._picture
        yield TextView(self._write_commentary, id="commentary")
        yield TextView(self._write_hint, id="hint")
        if self._rules.racecraft and self._ride:
            yield TextView(self._write_knacks, id="knacks")
        with Horizontal(id="panel"):
            yield self._standings
            yield self.menu

    def on_mount(self) -> None:
        self.start_animation(FRAME, self._frame)

    def _frame(self) -> None:
        if not self.is_active or self._paused or not self.playback.race.rounds:
            return
        if self.playback.cue:
            seconds, self._waited = FRAME * self.host.settings.speed, 0.0
        else:
            seconds = FRAME * (1 - self._waited / SLOWDOWN)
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
        while not self._sheet and not self._done:
            if not self.animated and self._ride:
                playback.catch_up()
            if playback.cue:
                break
            if playback.race.finished:
                self._done = True
                self.call_later(self._finish)
            elif (sheet := OrderSheet(playback.race, self._rules)).waiting and not self._auto:
                self._sheet = sheet
            else:
                self._send(sheet.view.advice())
        if not self.animated:
            self.track.advance(60)
        if self._sheet:
            name = racer_name(playback.race.racers[self._sheet.number - 1], 12)
            self.menu.columns = (Column(name), *self.menu.columns[1:])
        self.menu.can_focus = bool(self._sheet)
        self.menu.notice = None if self._sheet else Text("The dice")
        self.menu.fill(
            self._sheet.items(self._starred) if self._sheet else panels.dice_shown(playback)
        )
        if self._sheet:
            self.menu.focus()

    def _finish(self) -> None:
        if self._then:
            self.go(places.RaceResult(self.playback.race, self._rules, self._then))
        else:
            self.action_back()

    def _send(self, orders: dict[int, Order]) -> None:
        auto, self._auto = self._auto, False  # Stays off if the round cannot be saved.
        self._sheet = OrderSheet(self.playback.race, self._rules)
        if self._ride:
            self.playback.extend(self._ride(orders))
        self._auto, self._sheet, self._paused = auto, None, False

    def _write_heading(self, width: int) -> Text:
        playback, course = self.playback, self.playback.race.course
        title = panels.title_of(playback.race) + Text(" outlaw" * course.outlaw, BAD)
        title.append(f"  {self._corner}", DIM)
        lap = f"lap {playback.stretch.lap} · " * (course.laps > 1)
        pace = panels.pace_of(playback.track, playback.stretch)
        where = Text.assemble(f"{lap}round {playback.round}/{course.rounds} · ", (pace, "bold"))
        strip = panels.course_strip(playback.track, playback.round, width)
        return stacked(justified(title, where, width), strip)

    def _write_commentary(self, width: int) -> Text:
        room = self.query_one("#commentary").size.height
        *earlier, latest = ["", "", "Under starter's orders.", *self.playback.said][-max(1, room) :]
        said = [*(Text(line, DIM) for line in earlier), Text(latest, "bold")]
        return stacked(*(fitted(line, width) for line in said))

    def _write_hint(self, width: int) -> Text:
        stretch = self.playback.stretch
        hint = Text.assemble((f"{stretch.name}: ", GOLD), (stretch.terrain.hint, DIM))
        return fitted(hint, width)

    def _write_knacks(self, width: int) -> Text:
        """What this section is worth to the racer in hand, and the switch for a surge."""
        if not ((sheet := self._sheet) and sheet.waiting and (craft := self._rules.racecraft)):
            return Text("The head lad is riding, and never surges." * self._auto, DIM)
        kind, racer = self.playback.stretch.kind, self.playback.race.racers[sheet.number - 1]
        here = Text(f"{racer_name(racer, 12)} gets ", DIM)
        here += edge(by) if (by := racer.knacks.sections.get(kind, 0)) else Text("nothing extra")
        here.append(" here")
        if attribute := craft.sections.get(kind):
            here.append(f" ({attribute[:3].title()})", ATTRIBUTE_INKS[attribute])
        return justified(here, sheet.surge_switch(), width)

    def _write_standings(self, width: int) -> Text:
        playback, most = self.playback, self._rules.racing.most_exhaustion
        return panels.standings(
            playback.race, playback.standing, most, width, self._standings.size.height
        )

    def label_for(self, binding: Binding) -> str:
        sheet = self._sheet
        return {
            "choose": "order" if sheet else "hurry",
            "act": (sheet.action_name() or "action") if sheet else "",
            "advice": "advice" if sheet and self._rules.racecraft else "",
            "again": "back" if sheet and sheet.waiting != sheet.view.riding else "",
            "auto": "" if not self._ride else "take reins" if self._auto else "auto",
            "speed": f"speed ×{self.host.settings.speed}",
            "pause": "" if sheet else "play" if self._paused else "pause",
        }.get(binding.action, binding.description)

    def action_choose(self) -> None:
        if self._sheet:
            self.action_pace(self.menu.value)
        else:
            self.playback.finish_round()
            self.show()

    def action_pace(self, pace: Pace) -> None:
        """An order given during the show only hurries it: nobody orders a round unseen."""
        if not (sheet := self._sheet):
            self.action_choose()
            return
        if sheet.waiting:
            sheet.set_pace(pace)
        if not sheet.waiting:
            self._send(sheet.orders)
        self.menu.cursor = 0
        self.show()

    def action_act(self) -> None:
        if self._sheet:
            hint = "One action a round, before the gallop. A ban takes out your whole side."
            self.app.push_screen(Ask("Rough riding", hint, *self._sheet.answers(self.show)))

    def action_surge(self) -> None:
        if self._sheet and self._sheet.waiting and self._rules.racecraft:
            self._sheet.toggle_surge()
            self.show()

    def action_advice(self) -> None:
        if self._rules.racecraft:
            self._starred = not self._starred
            self.show()

    def _hand_over(self, ride_on: Callable[[], None]) -> None:
        """In a cup or the final, ask once before surges go unused."""
        race = self.playback.race
        big = race.fixture.id == FINAL or race.fixture.twist
        if self._warned or not (big and self._ride) or race.finished:
            ride_on()
            return

        def agree() -> None:
            self._warned = True
            ride_on()

        warning = "He paces a race well, but he never surges, and this one matters."
        answers = Answer("Keep the reins"), Answer("Let him ride", agree)
        self.app.push_screen(Ask("Hand over to the head lad?", warning, *answers))

    def action_again(self) -> None:
        self._sheet = None
        self.show()

    def action_auto(self) -> None:
        self._hand_over(self._toggle_auto)

    def _toggle_auto(self) -> None:
        self._auto, self._sheet = not self._auto, None
        self.show()

    def action_speed(self) -> None:
        settings = self.host.settings
        speed = SPEEDS[(SPEEDS.index(settings.speed) + 1) % len(SPEEDS)]
        self.host.apply_settings(evolve(settings, speed=speed))
        self.redraw()

    def action_pause(self) -> None:
        self._paused = not self._paused
        self.redraw()

    def action_skip(self) -> None:
        self._hand_over(self._skip)

    def _skip(self) -> None:
        while self._ride and not self.playback.race.finished:
            self.playback.catch_up()
            self._send(RaceView(self.playback.race, self._rules).advice())
        self.playback.catch_up()
        self.show()

    def action_leave(self) -> None:
        if self._ride:
            self.go(places.Title())
        else:
            self.action_back()
