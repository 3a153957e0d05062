"""A race with dice, for several people at one terminal."""

from textual.binding import Binding

from horsegame.ui.guidance import Help
from horsegame.ui.screens.race.at_the_table import AtTheTable
from horsegame.ui.screens.race.dangers import dangers
from horsegame.ui.screens.race.orders import OrderSheet
from horsegame.ui.screens.race.playback import Playback
from horsegame.ui.screens.race.screen import RaceScreen
from horsegame.ui.screens.race.table_orders import TableOrderBar, TableSheet


class TableRaceScreen(AtTheTable[Playback, OrderSheet], RaceScreen):
    BAR = TableOrderBar
    ABOUT = Help(
        title="a race at the table",
        topic="Races",
        text=(
            "Riders give their orders in turn, the leader first, and then the round is run. "
            "Speed plus a d{racing.die}, less tiredness, gains a zone if it is over the pace and "
            "loses one if it is under. The runner furthest ahead at the line wins.\n"
            "Click a runner to aim a trick at it, and then give the order. The odds count the "
            "orders given so far, and suppose that the rest will hold."
        ),
    )
    INTRODUCES = ["turns"]
    BINDINGS = [
        Binding(
            "x",
            "act",
            "tricks",
            show=False,
            tooltip="to go with this rider's order; or click on a runner",
        ),
        Binding(
            "w", "why", "why", tooltip="this mount's stats, and everybody's last round in full"
        ),
    ]

    @property
    def _turn(self) -> TableSheet | None:
        """The sheet, while somebody's order is wanted."""
        sheet = self._sheet
        return sheet if isinstance(sheet, TableSheet) and sheet.waiting else None

    def _new_sheet(self) -> TableSheet:
        return TableSheet(self.playback.race, self._rules, self.playback.cast)

    def _turn_to(self, sheet: OrderSheet) -> None:
        super()._turn_to(sheet)
        self.chances.backed = self.playback.race.side_of(sheet.number)
        found = dangers(self.playback.race, sheet.number, self._rules, sheet.cast, sheet.orders)
        self.playback.dangers[sheet.number] = list(found)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "other" and super().check_action(action, parameters)

    def action_runner(self, number: int) -> None:
        """Offer any other runner as a target."""
        if (sheet := self._turn) and number != sheet.number:
            self.action_act(number)

    def action_again(self) -> None:
        if sheet := self._turn:
            sheet.take_back()
            self._sheet_changed()

    async def action_auto(self) -> None:  # type: ignore[override]
        """Take advice for one rider and one round, since the others may want their own say."""
        if sheet := self._turn:
            sheet.take_advice()
            await self._after_an_order(sheet)
        else:
            self._hurry()
