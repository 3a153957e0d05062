"""What every race screen shares: the track, the show, and handing over to the head lad."""

from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeVar

from attrs import evolve
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.timer import Timer

from horsegame.engine.model.race import Order, Race
from horsegame.engine.model.ruleset import Rules
from horsegame.ui import places
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.screens.race import panels, readings
from horsegame.ui.screens.race.cast import Cast, cast_in, ours_in
from horsegame.ui.screens.race.lanes import Lanes, lay_lanes
from horsegame.ui.screens.race.playback import Playback
from horsegame.ui.screens.race.track_view import TrackView
from horsegame.ui.screens.race.why import WhyDialog
from horsegame.ui.settings import SPEEDS
from horsegame.ui.text_style import stacked
from horsegame.ui.widgets.dialogs import Answer, Ask
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.read_aloud import ReadAloudDialog, set_out
from horsegame.ui.widgets.tracking import depend_on, tracked

FRAME = 1 / 30
SLOWDOWN = 18
"""Frames in which the picture slows to a standstill, once an order is wanted."""
AT_ONCE = 60
"""Seconds enough for everything in the picture to reach its place."""
RideRound = Callable[[dict[int, Order]], Race]


class Sheet(Protocol):
    """The orders for one round, as they are given rider by rider."""

    orders: dict[int, Order]

    @property
    def waiting(self) -> Sequence[int]:
        """The numbers of those that have no order yet."""

    @property
    def number(self) -> int:
        """Whose order is wanted."""

    def advice(self) -> dict[int, Order]:
        """The head lad's orders."""


PlaybackT = TypeVar("PlaybackT", bound=Playback)
SheetT = TypeVar("SheetT", bound=Sheet)


class TrackScreen(Page, Generic[PlaybackT, SheetT]):
    """Rides a race through `ride`, which saves each round; without one, replays it.

    A ridden race leads to the place that `result` gives for it.
    """

    DECIDING_ACTIONS: Sequence[str] = ("auto", "skip")
    BINDINGS = [
        Binding("a", "auto", "auto-ride", tooltip="the head lad rides, until you ask again"),
        Binding("k", "skip", "skip", tooltip="to the result, with the head lad riding"),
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

    # The playback, the sheet and the track change in place, so each has a method that tells of it.
    playback: tracked[PlaybackT] = tracked()
    """Told of at each new cue, and when the dice come to rest."""
    track = tracked[TrackView]()
    """Told of at each frame, so only what moves should read it."""
    _sheet: tracked[SheetT | None] = tracked()
    _auto = tracked(False)
    _paused = tracked(False)

    def __init__(
        self,
        race: Race,
        rules: Rules,
        ride: RideRound | None = None,
        result: Callable[[Race], places.Place] | None = None,
        cast: Cast | None = None,
    ) -> None:
        super().__init__()
        self._rules = rules
        self._ride = ride
        self._result = result
        cast = cast or cast_in(self.host.campaign, race, rules)
        self._picture = Picture(self._paint, id="track")
        self._done = False
        self._frames: Timer | None = None
        self._waited = 0
        self._warned = False
        self._read_to = 0
        """The last round whose descriptions have been shown."""
        self._reading: ReadAloudDialog | None = None
        self._set_up(race, cast)

    def _set_up(self, race: Race, cast: Cast) -> None:
        """Make the playback, the track and the widgets that go under it."""
        raise NotImplementedError

    def _new_sheet(self) -> SheetT:
        raise NotImplementedError

    def _write_strip(self, width: int) -> Text:
        """The line over the track, which shows the sections."""
        raise NotImplementedError

    def _beside_the_lanes(self, lanes: Lanes, in_hand: int | None, width: int) -> Text:
        raise NotImplementedError

    def over_the_track(self) -> ComposeResult:
        """Any widgets that go between the heading and the strip."""
        return ()

    def under_the_track(self) -> ComposeResult:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield TextView(self._write_heading, id="heading")
        yield from self.over_the_track()
        yield TextView(self._write_strip, id="strip")
        with Horizontal(id="lanes"):
            yield TextView(self._write_board, id="runners")
            yield self._picture
        yield from self.under_the_track()

    def moment(self) -> object:
        return len(self.playback.race.rounds)

    def at_stake(self) -> object:
        """Return the round, and how many orders it still needs: each is a question of its own."""
        wanted = len(self._sheet.waiting) if self._sheet else 0
        return len(self.playback.race.rounds), wanted

    def _playback_changed(self) -> None:
        self.mutate_reactive(TrackScreen.playback)  # type: ignore[misc]

    def _sheet_changed(self) -> None:
        self.mutate_reactive(TrackScreen._sheet)  # type: ignore[misc]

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
        self.mutate_reactive(TrackScreen.track)
        rolled = playback.rolled
        if playback.advance(seconds) or playback.rolled != rolled:
            self._playback_changed()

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
            self.mutate_reactive(TrackScreen.track)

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
            elif self._stop_to_read():
                break
            elif (sheet := self._new_sheet()).waiting and not self._auto:
                self._sheet = sheet
            else:
                self._send(sheet.advice())

    def _stop_to_read(self) -> bool:
        """Show any descriptions that the race has just reached. Return whether one is on show."""
        round_ = self.playback.round
        if self._ride and round_ > self._read_to:
            self._read_to = round_
            if due := readings.due_before(self.playback.race, round_, self._rules):
                self._reading = ReadAloudDialog(*due)
                self.app.push_screen(self._reading)
        return self._reading in self.app.screen_stack

    def _explain(self, told: Text) -> None:
        """Open the race in full, and after it any descriptions of the course and the section."""
        race = self.playback.race
        here = readings.of_the_section(race, self.playback.round, self._rules)
        described = set_out(here + readings.of_the_course(race))
        if described:
            told = stacked(told, " ", described)
        self.app.push_screen(WhyDialog(lambda _: told))

    def _stop_showing(self) -> None:
        """Leave out whatever is still to be shown of the rounds ridden."""
        self.playback.catch_up()
        self._playback_changed()

    def _hurry(self) -> None:
        """Leave out the rest of the round that is being shown."""
        self.playback.finish_round()
        self._playback_changed()

    def update(self) -> None:
        self._ride_on()
        if not self.animated:
            self.track.advance(AT_ONCE)
            self.mutate_reactive(TrackScreen.track)
        elif self.playback.cue:
            self._frames = self._frames or self.start_animation(FRAME, self._frame)
            self._waited = 0

    def _finish(self) -> None:
        if self._result:
            self.go(self._result(self.playback.race))
        else:
            self.action_back()

    def _send(self, orders: dict[int, Order]) -> None:
        auto = self._auto
        self._auto = False  # Stays off if the round cannot be saved.
        self._sheet = self._new_sheet()
        self._ride_with(orders)
        self._auto = auto
        self._sheet = None
        self._paused = False

    def _completed(self, sheet: SheetT) -> dict[int, Order]:
        """Return a round's orders, once the head lad has finished giving them."""
        return sheet.advice()

    def _ride_with(self, orders: dict[int, Order]) -> None:
        if self._ride:
            race = self._ride(orders)
            self.playback.extend(race)
            self._playback_changed()

    def _paint(self, width: int, height: int) -> Canvas:
        depend_on(self.playback)
        return self.track.paint(width, height, self.host.appearance.line_art)

    def _write_heading(self, width: int) -> Text:
        return panels.heading(self.playback, width)

    def _write_board(self, width: int) -> Text:
        across, down = self._picture.size
        lanes = lay_lanes(max(8, across), max(8, 2 * down), len(self.playback.race.racers))
        in_hand = self._sheet.number if self._sheet and self._sheet.waiting else None
        return self._beside_the_lanes(lanes, in_hand, width)

    def _mode(self) -> str:
        """A few words on how the race is being shown, such as "replay speed ×2"."""
        if self._paused:
            return "paused"
        words = []
        if not self._ride:
            words.append("replay")
        if self._auto:
            words.append("auto-ride")
        if (speed := self.host.settings.speed) > 1:
            words.append(f"speed ×{speed}")
        return " ".join(words)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return bool(self._ride) or action not in ("auto", "step")

    async def _after_an_order(self, sheet: SheetT) -> None:
        """Turn to the next racer, or ride the round if that was the last."""
        if sheet.waiting:
            self._sheet_changed()
        else:
            await self.act("ride")

    def action_ride(self) -> None:
        """Ride the round. It is an action so that the head lad moves on with each."""
        if self._sheet:
            self._send(self._sheet.orders)

    def _doubt_about_the_head_lad(self) -> str:
        """Return any reason to think twice before letting him ride this race."""
        return ""

    def _hand_over(self, ride_on: Callable[[], None]) -> None:
        """Let the head lad ride on. If there is a doubt about it, ask once."""
        doubt = self._doubt_about_the_head_lad()
        if self._warned or not (doubt and self._ride) or self.playback.race.finished:
            ride_on()
            return

        def agree() -> None:
            self._warned = True
            ride_on()

        answers = Answer("Keep the reins"), Answer("Let him ride", agree)
        self.app.push_screen(Ask("Hand over to the head lad?", doubt, *answers))

    def action_auto(self) -> None:
        self._hand_over(self._toggle_auto)

    def _toggle_auto(self) -> None:
        self._auto = not self._auto
        if self._sheet:
            self._send(self._completed(self._sheet))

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
            self._send(self._completed(self._sheet or self._new_sheet()))
        self._stop_showing()

    def action_leave(self) -> None:
        if self._ride:
            self.go(places.Title())
        else:
            self.action_back()
