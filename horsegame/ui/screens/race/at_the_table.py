"""What a race screen does when several people ride at one terminal, with dice or with cards."""

from collections.abc import Callable
from functools import partial

from textual.binding import Binding

from horsegame.engine.model.race import Order
from horsegame.engine.model.words import listed
from horsegame.tabletop.race import TableRace
from horsegame.ui import places
from horsegame.ui.screens.race.cast import cast_at_table
from horsegame.ui.screens.race.chronicle import race_told
from horsegame.ui.screens.race.track_screen import PlaybackT, SheetT, TrackScreen
from horsegame.ui.widgets.dialogs import confirm


class AtTheTable(TrackScreen[PlaybackT, SheetT]):
    BINDINGS = [
        Binding(
            "a",
            "auto",
            "auto-order",
            tooltip="the head lad gives this one order; a rival follows its habit",
        ),
        Binding(
            "backspace",
            "again",
            "go back",
            show=False,
            tooltip="to the last rider, whose order is forgotten",
        ),
        Binding("k", "skip", "skip", tooltip="the head lad rides for everybody, to the line"),
        Binding("q,escape", "leave", "leave"),
    ]

    def __init__(self, table: TableRace, replay: bool = False) -> None:
        cast = cast_at_table(table.race, table.rules, table.people)
        super().__init__(table.race, table.rules, None if replay else table.ride, cast=cast)
        self._table = table
        if table.rematches:  # The table has heard the descriptions.
            self._read_to = table.race.course.rounds

    def _ride_with(self, orders: dict[int, Order]) -> None:
        super()._ride_with(orders)
        if self._ride:
            telling = partial(race_told, self.playback, self._table.seed)
            self._table.evening.log.keep(self.playback, telling)

    def on_mount(self) -> None:
        if self._table.stood_down and self._ride and not self._table.rematches:
            lanes = len(self._table.race.racers)
            stood_down = listed(self._table.stood_down)
            self.host.toast(f"There are only {lanes} lanes. Not running: {stood_down}.")

    def _turn_to(self, sheet: SheetT) -> None:
        """Follow the rider whose order is wanted."""
        self.playback.followed = [sheet.number]

    def update(self) -> None:
        super().update()
        if self._sheet and self._sheet.waiting:
            self._turn_to(self._sheet)
        else:
            self.playback.followed = ()
        self._playback_changed()

    def _finish(self) -> None:
        if self._ride:
            self.go(places.TableResult(self._table))
        else:
            self.action_back()

    def _hand_over(self, ride_on: Callable[[], None]) -> None:
        if not self._ride or self.playback.race.finished:
            ride_on()
            return
        terms = "The head lad rides for everybody from here. He has no favourites, he says."
        self.app.push_screen(confirm("Skip to the result?", terms, "Yes, skip", ride_on))

    def action_leave(self) -> None:
        leave = partial(self.go, places.TableSetup())
        if not self._ride:
            self.action_back()
        elif self.playback.race.rounds and not self.playback.race.finished:
            terms = "It will not count in the evening's tally."
            self.app.push_screen(confirm("Abandon this race?", terms, "Yes, abandon it", leave))
        else:
            leave()
