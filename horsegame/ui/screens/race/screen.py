"""The race track: watching, and giving orders."""

from collections.abc import Callable
from functools import partial

from attrs import evolve
from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.timer import Timer
from textual.widgets import ContentSwitcher
from textual.worker import Worker

from horsegame.engine.model.race import Order, Pace, Race
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.ui import places
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.guidance import Help, Hint
from horsegame.ui.screens.race import panels
from horsegame.ui.screens.race.cast import Cast, cast_in, ours_in
from horsegame.ui.screens.race.chances import Chances
from horsegame.ui.screens.race.gauge import gauge
from horsegame.ui.screens.race.lanes import lay_lanes
from horsegame.ui.screens.race.order_bar import PACES, OrderBar
from horsegame.ui.screens.race.orders import OrderSheet
from horsegame.ui.screens.race.playback import Playback
from horsegame.ui.screens.race.report import in_full, report
from horsegame.ui.screens.race.track_view import TrackView
from horsegame.ui.screens.race.why import WhyDialog
from horsegame.ui.settings import SPEEDS
from horsegame.ui.text_style import clickable
from horsegame.ui.widgets.dialogs import Answer, Ask
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.tracking import depend_on, tracked

FRAME = 1 / 30
SLOWDOWN = 18
"""Frames in which the picture slows to a standstill, once an order is wanted."""
AT_ONCE = 60
"""Seconds enough for everything in the picture to reach its place."""
CHROME = 8
"""The rows that are not lanes, on a short terminal."""
ROWS_A_LANE = 2
RideRound = Callable[[dict[int, Order]], Race]
PACE_WORDS = {
    "hold": "run at its own pace",
    "sprint": "add a die now, and tire",
    "shortcut": "a test of stamina, to gain or lose a zone",
    "ease": "go slower, and get some breath back",
}
PACE_KEYS = [
    Binding(key, f"pace({pace!r})", pace, show=False, tooltip=PACE_WORDS[pace])
    for pace, key in PACES.items()
]


class RaceScreen(Page):
    """Rides a race through `ride`, which saves each round; without one, replays it.

    A ridden race leads to its result, and from there to `then`.
    """

    BAR = OrderBar
    DECIDING_ACTIONS = ("auto", "skip")
    ABOUT = Help(
        title="a race",
        topic="Races",
        text=(
            "Everyone rides in five zones, with the pacer in the middle one. Each round, speed "
            "plus a d{racing.die}, less tiredness, gains a zone if it is over the pace and loses "
            "one if it is under.\n"
            "The runner furthest ahead at the line wins, and the last round's totals part those "
            "in one zone.\n"
            "Each order shows its exact odds. The chance to win supposes that the head lad rides "
            "from here.\n"
            "{racecraft:unless}★ is his advice.\n"
            "{racecraft:if}He never surges, so you can do better."
        ),
    )
    HINTS = [
        Hint(
            "order",
            "The pacer keeps to the middle zone. Pick an order, and get past it.",
            until=["ride", "auto", "skip"],
        ),
        Hint(
            "zones",
            "Speed plus a die: over the pace gains a zone, and under it loses one.",
            until=["ride", "auto", "skip"],
            after="order",
        ),
        Hint(
            "sprint",
            "Furthest ahead at the line wins. Sprints tire: save some for the end.",
            until=["ride", "auto", "skip"],
            after="zones",
        ),
        Hint(
            "surge",
            ("{racecraft:if}A surge lifts one round, and each costs more. Auto-ride never does."),
            until=["surge", "ride", "auto", "skip"],
            after="sprint",
        ),
    ]
    BINDINGS = [
        *PACE_KEYS,
        Binding(
            "enter",
            "choose",
            "give the order",
            show=False,
            tooltip="the one that is lit; or hurry the round being shown",
        ),
        Binding("left,up", "step(-1)", "previous order", show=False),
        Binding("right,down", "step(1)", "next order", show=False),
        Binding(
            "u",
            "surge",
            "surge",
            show=False,
            tooltip="spend spirit on this round, or think better of it",
        ),
        Binding(
            "x",
            "act",
            "tricks",
            show=False,
            tooltip="to go with the next order; or click on a rival",
        ),
        Binding("tab", "other", "other mount", show=False, tooltip="or click on it"),
        Binding(
            "backspace", "again", "start again", show=False, tooltip="forget this round's orders"
        ),
        Binding("a", "auto", "auto-ride", tooltip="the head lad rides, until you ask again"),
        Binding("k", "skip", "skip", tooltip="to the result, with the head lad riding"),
        Binding("v", "advice", "advice", tooltip="star the order that the head lad would give"),
        Binding(
            "w",
            "why",
            "why",
            tooltip=(
                "every part of the last round's sums, the warnings and the stakes; or click on them"
            ),
        ),
        Binding("f", "speed", "speed"),
        Binding("space,p", "pause", "pause"),
        Binding("q,escape", "leave", "leave", tooltip="the race will wait"),
    ]

    # The playback, the sheet and the track change in place, and `mutate_reactive` tells of it.
    playback = tracked[Playback]()
    """Told of at each new cue, and when the dice come to rest."""
    track = tracked[TrackView]()
    """Told of at each frame, so only what moves should read it."""
    _sheet = tracked[OrderSheet | None]()
    _reckonings = tracked(0)
    """How often the chances have been refined."""
    _auto = tracked(False)
    _paused = tracked(False)
    _starred = tracked(False)

    def __init__(
        self,
        race: Race,
        rules: Rules,
        ride: RideRound | None = None,
        then: places.Place | None = None,
        cast: Cast | None = None,
    ) -> None:
        super().__init__()
        self._rules = rules
        self._ride = ride
        self._then = then
        cast = cast or cast_in(self.host.campaign, race, rules)
        self.playback = Playback(race, rules, cast, from_start=ride is None)
        self.track = TrackView(self.playback)
        self.chances = Chances(race, rules)
        self._picture = Picture(self._paint, id="track")
        self._report = TextView(self._write_report, id="last-round")
        self._gauge = TextView(self._write_gauge, id="gauge")
        self._bar = self.BAR(len(race.entrants), bool(rules.racecraft))
        self._controls = ContentSwitcher(self._gauge, self._bar, id="controls", initial="gauge")
        self._reckoner: Worker[None] | None = None
        self._done = False
        self._starred = not rules.racecraft
        self._warned = False
        self._frames: Timer | None = None
        self._waited = 0

    def body(self) -> ComposeResult:
        yield TextView(self._write_heading, id="heading")
        yield TextView(lambda width: panels.course_strip(self.playback, width), id="strip")
        with Horizontal(id="lanes"):
            yield TextView(self._write_board, id="runners")
            yield self._picture
        yield self._report
        yield self._controls

    def at_stake(self) -> object:
        """Return the round, and how many orders it still needs: each is a question of its own."""
        wanted = len(self._sheet.waiting) if self._sheet else 0
        return len(self.playback.race.rounds), wanted

    def on_resize(self) -> None:
        race = self.playback.race
        spare = self.size.height > CHROME + ROWS_A_LANE * len(race.racers)
        self._report.set_class(spare and len(race.entrants) > 1, "-pair")

    def _frame(self) -> None:
        playback = self.playback
        if not self.is_active or self._paused:
            return
        if not playback.cue:
            self._slow_down()
            return
        # There is little to watch once all of the player's are out.
        racing = any(number in ours_in(playback.race) for number in playback.standing.order)
        seconds = FRAME * (self.host.settings.speed if racing else SPEEDS[-1])
        self.track.advance(seconds)
        self.mutate_reactive(RaceScreen.track)
        rolled = playback.rolled
        if playback.advance(seconds) or playback.rolled != rolled:
            self.mutate_reactive(RaceScreen.playback)

    def _slow_down(self) -> None:
        """Slow the picture to a standstill, so that waiting for an order costs nothing."""
        self._waited += 1
        if self._waited < SLOWDOWN:
            self.track.advance(FRAME, stride=1 - self._waited / SLOWDOWN)
        elif self._frames:
            self.track.advance(AT_ONCE, stride=0)
            self._frames.stop()
            self._frames = None
        if self._waited % 2 == 0:  # At this pace, half the frames will do.
            self.mutate_reactive(RaceScreen.track)

    def _ride_on(self) -> None:
        """Ride until there is something to show, an order is wanted, or the race is over."""
        playback = self.playback
        while not self._sheet and not self._done:
            if not self.animated and self._ride:
                self._stop_showing()
            if playback.cue:
                break
            if playback.race.finished:
                self._done = True
                self.call_later(self._finish)
            elif (sheet := self._new_sheet()).waiting and not self._auto:
                self._sheet = sheet
            else:
                self._send(sheet.advice())

    def _stop_showing(self) -> None:
        """Leave out whatever is still to be shown of the rounds ridden."""
        self.playback.catch_up()
        self.mutate_reactive(RaceScreen.playback)

    def _hurry(self) -> None:
        """Leave out the rest of the round that is being shown."""
        self.playback.finish_round()
        self.mutate_reactive(RaceScreen.playback)

    def update(self) -> None:
        self._ride_on()
        if not self.animated:
            self.track.advance(AT_ONCE)
            self.mutate_reactive(RaceScreen.track)
        elif self.playback.cue:
            self._frames = self._frames or self.start_animation(FRAME, self._frame)
            self._waited = 0
        advised = None
        if self._sheet and self._sheet.waiting and self._starred:
            advised = self._sheet.advice()[self._sheet.number].pace
        self._bar.offer(self._sheet, advised)
        self._controls.current = "orders" if self._sheet else "gauge"
        if not self._done and (not self._reckoner or self._reckoner.is_finished):
            self._reckoner = self._reckon()

    @work
    async def _reckon(self) -> None:
        while await self.chances.refine(self.playback.rounds_shown):
            self._reckonings += 1

    def _new_sheet(self) -> OrderSheet:
        return OrderSheet(self.playback.race, self._rules, self.playback.cast)

    def _finish(self) -> None:
        if self._then:
            self.go(places.RaceResult(self.playback.race, self._rules, self._then))
        else:
            self.action_back()

    def _send(self, orders: dict[int, Order]) -> None:
        auto = self._auto
        self._auto = False  # Stays off if the round cannot be saved.
        self._sheet = self._new_sheet()
        self._bar.offer(self._sheet)
        if self._ride:
            race = self._ride(orders)
            self.playback.extend(race)
            self.chances.extend(race)
            self.mutate_reactive(RaceScreen.playback)
        self._auto = auto
        self._sheet = None
        self._paused = False

    def _paint(self, width: int, height: int) -> Canvas:
        depend_on(self.playback)
        return self.track.paint(width, height, self.host.appearance.line_art)

    def _write_heading(self, width: int) -> Text:
        depend_on(self._reckonings)
        return panels.heading(self.playback, self.chances, width)

    def _write_board(self, width: int) -> Text:
        across, down = self._picture.size
        lanes = lay_lanes(max(8, across), max(8, 2 * down), len(self.playback.race.racers))
        in_hand = self._sheet.number if self._sheet and self._sheet.waiting else None
        return panels.board(self.playback, lanes, in_hand, self._mode(), width)

    def _mode(self) -> str:
        """A few words on how the race is being shown, such as "replay ×2"."""
        if self._paused:
            return "paused"
        words = []
        if not self._ride:
            words.append("replay")
        if self._auto:
            words.append("auto-ride")
        if (speed := self.host.settings.speed) > 1:
            words.append(f"×{speed}")
        return " ".join(words)

    def _write_report(self, width: int) -> Text:
        return clickable(report(self.playback, self._sheet, width, self._report.size.height), "why")

    def _write_gauge(self, width: int) -> Text:
        if self.playback.showing("roll"):
            depend_on(self.track)  # The dice tumble with each frame.
        return clickable(gauge(self.playback, width, self._gauge.size.height), "choose")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("surge", "advice"):
            return bool(self._ride and self._rules.racecraft)
        if action in ("other", "again"):
            return bool(self._ride) and len(self.playback.race.entrants) > 1
        return bool(self._ride) or action not in ("auto", "act", "step")

    async def action_choose(self) -> None:
        await self.action_pace(self._sheet.cursor if self._sheet else "hold")

    def action_step(self, by: int) -> None:
        if self._sheet and self._sheet.waiting:
            self._sheet.move_cursor(by)
            self.mutate_reactive(RaceScreen._sheet)

    async def action_pace(self, pace: Pace) -> None:
        """Give an order. During the show it only hurries it, so nobody orders a round unseen."""
        if not (sheet := self._sheet):
            self._hurry()
            return
        if sheet.waiting:
            sheet.set_pace(pace)
        await self._after_an_order(sheet)

    async def _after_an_order(self, sheet: OrderSheet) -> None:
        """Turn to the next racer, or ride the round if that was the last."""
        if sheet.waiting:
            self.mutate_reactive(RaceScreen._sheet)
        else:
            await self.act("ride")

    def action_ride(self) -> None:
        """Ride the round. It is an action so that hints move on by the round, not by the key."""
        if self._sheet:
            self._send(self._sheet.orders)

    def action_runner(self, number: int) -> None:
        """Take one of the player's mounts in hand, or offer a rival as a target."""
        if not (sheet := self._sheet) or not sheet.waiting:
            return
        if number in sheet.orders:
            sheet.take_up(number)
            self.mutate_reactive(RaceScreen._sheet)
        elif number > len(self.playback.race.entrants):
            self.action_act(number)

    def action_other(self) -> None:
        if (sheet := self._sheet) and sheet.waiting:
            riding = list(sheet.orders)
            self.action_runner(riding[(riding.index(sheet.number) + 1) % len(riding)])

    def action_act(self, at: int | None = None) -> None:
        if not (sheet := self._sheet) or not sheet.waiting:
            return
        name = sheet.cast.name(sheet.number)
        answers = list(sheet.tricks(partial(self.mutate_reactive, RaceScreen._sheet), at))
        if len(answers) == 1:
            whom = sheet.cast.name(at) if at else "anyone"
            raise Refusal("out-of-reach", f"{name} has no trick for {whom} from here.")
        terms = "It goes with this round's order."
        if self.playback.race.course.outlaw:
            terms += " There are no stewards today."
        elif len(self.playback.race.side_of(sheet.number)) > 1:
            terms += " A disqualification takes out all of yours."
        self.app.push_screen(Ask(f"A trick for {name}", terms, *answers))

    def action_surge(self) -> None:
        if self._sheet and self._sheet.waiting:
            self._sheet.toggle_surge()
            self.mutate_reactive(RaceScreen._sheet)

    def action_why(self) -> None:
        self.app.push_screen(WhyDialog(in_full(self.playback, self._sheet)))

    def action_advice(self) -> None:
        self._starred = not self._starred

    def _hand_over(self, ride_on: Callable[[], None]) -> None:
        """Let the head lad ride on. In a cup or the final, ask once before surges go unused."""
        race = self.playback.race
        big = race.is_final or race.fixture.twist
        surges = any(racer.knacks.surge_costs for racer in race.entrants)
        if self._warned or not (big and surges and self._ride) or race.finished:
            ride_on()
            return

        def agree() -> None:
            self._warned = True
            ride_on()

        warning = "He paces a race well, but he never surges, and this one matters."
        if race.is_final:
            warning += " Your chance to win counts on your surges."
        answers = Answer("Keep the reins"), Answer("Let him ride", agree)
        self.app.push_screen(Ask("Hand over to the head lad?", warning, *answers))

    def action_again(self) -> None:
        self._sheet = None

    def action_auto(self) -> None:
        self._hand_over(self._toggle_auto)

    def _toggle_auto(self) -> None:
        self._auto = not self._auto
        self._sheet = None

    def action_speed(self) -> None:
        settings = self.host.settings
        speed = SPEEDS[(SPEEDS.index(settings.speed) + 1) % len(SPEEDS)]
        self.host.apply_settings(evolve(settings, speed=speed))

    def action_pause(self) -> None:
        self._paused = not self._paused

    def action_skip(self) -> None:
        self._hand_over(self._skip)

    def _skip(self) -> None:
        while self._ride and not self.playback.race.finished:
            self._stop_showing()
            self._send((self._sheet or self._new_sheet()).advice())
        self._stop_showing()

    def action_leave(self) -> None:
        if self._ride:
            self.go(places.Title())
        else:
            self.action_back()
