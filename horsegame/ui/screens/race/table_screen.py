"""The race track, for several people at one terminal."""

from collections.abc import Callable
from functools import partial

from textual.binding import Binding

from horsegame.engine.model.words import listed
from horsegame.tabletop.race import LANES, TableRace
from horsegame.ui import places
from horsegame.ui.screens.race.cast import cast_at_table, ours_in
from horsegame.ui.screens.race.dangers import dangers
from horsegame.ui.screens.race.screen import RaceScreen
from horsegame.ui.screens.race.table_orders import TableOrderBar, TableSheet
from horsegame.ui.widgets.dialogs import confirm


class TableRaceScreen(RaceScreen):
    BAR = TableOrderBar
    BINDINGS = [Binding("a", "auto", "auto-order")]

    def __init__(self, table: TableRace, replay: bool = False) -> None:
        cast = cast_at_table(table.race, table.rules, table.people)
        super().__init__(table.race, table.rules, None if replay else table.ride, cast=cast)
        self._table = table

    def on_mount(self) -> None:
        if self._table.stood_down and self._ride and not self._table.rematches:
            self.host.toast(
                f"There are only {LANES} lanes. Not running: {listed(self._table.stood_down)}."
            )

    @property
    def _turn(self) -> TableSheet | None:
        """The sheet, while somebody's order is wanted."""
        sheet = self._sheet
        return sheet if isinstance(sheet, TableSheet) and sheet.waiting else None

    def _new_sheet(self) -> TableSheet:
        return TableSheet(self.playback.race, self._rules, self.playback.cast)

    def update(self) -> None:
        super().update()
        playback = self.playback
        race = playback.race
        if sheet := self._turn:
            playback.followed = [sheet.number]
            self.chances.backed = race.side_of(sheet.number)
            found = dangers(race, sheet.number, self._rules, sheet.cast, sheet.orders)
            playback.dangers[sheet.number] = list(found)
        else:
            playback.followed = ()
            self.chances.backed = ours_in(race)

    def _finish(self) -> None:
        if self._ride:
            self.go(places.TableResult(self._table))
        else:
            self.action_back()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "other" and super().check_action(action, parameters)

    def action_runner(self, number: int) -> None:
        """Offer any other runner as a target."""
        if (sheet := self._turn) and number != sheet.number:
            self.action_act(number)

    def action_again(self) -> None:
        if sheet := self._turn:
            sheet.take_back()
            self.show()

    async def action_auto(self) -> None:  # type: ignore[override]
        """Take advice for one rider and one round, since the others may want their own say."""
        if sheet := self._turn:
            sheet.take_advice()
        else:
            self.playback.finish_round()
        if sheet and not sheet.waiting:
            await self.act("ride")
        else:
            self.show()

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
