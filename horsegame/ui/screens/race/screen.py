"""The race track, with an order before each roll of the dice."""

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import ContentSwitcher
from textual.worker import Worker

from horsegame.engine.model.race import Order, Pace, Race
from horsegame.engine.model.refusal import Refusal
from horsegame.ui.guidance import Help
from horsegame.ui.screens.race import panels
from horsegame.ui.screens.race.cast import Cast
from horsegame.ui.screens.race.chances import Chances
from horsegame.ui.screens.race.gauge import gauge
from horsegame.ui.screens.race.lanes import Lanes
from horsegame.ui.screens.race.order_bar import PACES, OrderBar
from horsegame.ui.screens.race.orders import OrderSheet
from horsegame.ui.screens.race.playback import Playback
from horsegame.ui.screens.race.report import in_full, report
from horsegame.ui.screens.race.track_screen import TrackScreen
from horsegame.ui.screens.race.track_view import TrackView
from horsegame.ui.text_style import clickable
from horsegame.ui.widgets.dialogs import Ask
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.tracking import depend_on, tracked

CHROME = 8
"""The rows that are not lanes, on a short terminal."""
ROWS_A_LANE = 2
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


class RaceScreen(TrackScreen[Playback, OrderSheet]):
    BAR = OrderBar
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
    INTRODUCES = ["order", "zones", "sprints", "surge"]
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
        Binding("v", "advice", "advice", tooltip="star the order that the head lad would give"),
    ]

    _starred = tracked(False)
    _reckonings = tracked(0)
    """How often the chances have been refined."""

    def _set_up(self, race: Race, cast: Cast) -> None:
        rules = self._rules
        self.playback = Playback(race, rules, cast, from_start=self._ride is None)
        self.track = TrackView(self.playback)
        self.chances = Chances(race, rules, cast.billing)
        self._reckoner: Worker[None] | None = None
        self._report = TextView(self._write_report, id="last-round")
        self._gauge = TextView(self._write_gauge, id="gauge")
        self._bar = self.BAR(len(race.entrants), bool(rules.racecraft))
        self._controls = ContentSwitcher(self._gauge, self._bar, id="controls", initial="gauge")
        self._starred = not rules.racecraft

    def _new_sheet(self) -> OrderSheet:
        return OrderSheet(self.playback.race, self._rules, self.playback.cast)

    def _write_heading(self, width: int) -> Text:
        depend_on(self._reckonings)
        return panels.heading(self.playback, width, self.chances)

    def _write_strip(self, width: int) -> Text:
        return panels.course_strip(self.playback, width)

    def _beside_the_lanes(self, lanes: Lanes, in_hand: int | None, width: int) -> Text:
        return panels.dice_board(self.playback, lanes, in_hand, self._mode(), width)

    def under_the_track(self) -> ComposeResult:
        yield self._report
        yield self._controls

    def on_resize(self) -> None:
        race = self.playback.race
        spare = self.size.height > CHROME + ROWS_A_LANE * len(race.racers)
        self._report.set_class(spare and len(race.entrants) > 1, "-pair")

    def update(self) -> None:
        super().update()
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

    def _ride_with(self, orders: dict[int, Order]) -> None:
        self._bar.offer(self._sheet)
        super()._ride_with(orders)
        self.chances.extend(self.playback.race)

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
        if action == "act":
            return bool(self._ride)
        return super().check_action(action, parameters)

    async def action_choose(self) -> None:
        await self.action_pace(self._sheet.cursor if self._sheet else "hold")

    def action_step(self, by: int) -> None:
        if self._sheet and self._sheet.waiting:
            self._sheet.move_cursor(by)
            self._sheet_changed()

    async def action_pace(self, pace: Pace) -> None:
        """Give an order. During the show it only hurries it, so nobody orders a round unseen."""
        if not (sheet := self._sheet):
            self._hurry()
            return
        if sheet.waiting:
            sheet.set_pace(pace)
        await self._after_an_order(sheet)

    def action_runner(self, number: int) -> None:
        """Take one of the player's mounts in hand, or offer a rival as a target."""
        if not (sheet := self._sheet) or not sheet.waiting:
            return
        if number in sheet.orders:
            sheet.take_up(number)
            self._sheet_changed()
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
        answers = list(sheet.tricks(self._sheet_changed, at))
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
            self._sheet_changed()

    def action_why(self) -> None:
        told = in_full(self.playback, self._sheet)
        self._explain(told)

    def action_advice(self) -> None:
        self._starred = not self._starred

    def _doubt_about_the_head_lad(self) -> str:
        """In a cup or the final, say that surges would go unused."""
        race = self.playback.race
        big = race.is_final or race.fixture.twist
        if not (big and any(racer.knacks.surge_costs for racer in race.entrants)):
            return ""
        warning = "He paces a race well, but he never surges, and this one matters."
        if race.is_final:
            warning += " Your chance to win counts on your surges."
        return warning

    def action_again(self) -> None:
        self._sheet = None
