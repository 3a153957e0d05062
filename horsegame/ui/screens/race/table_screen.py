"""The race track, for several people at one terminal."""

from collections.abc import Callable
from functools import partial

from textual.binding import Binding

from horsegame.engine.model.words import listed
from horsegame.tabletop.race import LANES, TableRace
from horsegame.ui import places
from horsegame.ui.guidance import Help, Hint
from horsegame.ui.screens.race.cast import cast_at_table, ours_in
from horsegame.ui.screens.race.dangers import dangers
from horsegame.ui.screens.race.screen import PACE_KEYS, RaceScreen
from horsegame.ui.screens.race.table_orders import TableOrderBar, TableSheet
from horsegame.ui.widgets.dialogs import confirm


class TableRaceScreen(RaceScreen):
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
    HINTS = [
        Hint(
            "turns",
            "Order in turn. For a shove or a trick, click its target first.",
            until=["ride", "skip"],
        ),
    ]
    BINDINGS = [
        Binding(
            "a",
            "auto",
            "auto-order",
            tooltip="the head lad gives this one order; a rival follows its habit",
        ),
        *PACE_KEYS,
        Binding(
            "enter",
            "choose",
            "give the order",
            show=False,
            tooltip="the one that is lit; or hurry the round being shown",
        ),
        Binding("left,up", "step(-1)", show=False),
        Binding("right,down", "step(1)", show=False),
        Binding("u", "surge", show=False),
        Binding(
            "x",
            "act",
            "tricks",
            show=False,
            tooltip="to go with this rider's order; or click on a runner",
        ),
        Binding("tab", "other", show=False),
        Binding(
            "backspace",
            "again",
            "go back",
            show=False,
            tooltip="to the last rider, whose order is forgotten",
        ),
        Binding("k", "skip", "skip", tooltip="the head lad rides for everybody, to the line"),
        Binding("v", "advice", "advice"),
        Binding(
            "w", "why", "why", tooltip="this mount's stats, and everybody's last round in full"
        ),
        Binding("f", "speed", "speed"),
        Binding("space,p", "pause", "pause"),
        Binding("q,escape", "leave", "leave"),
    ]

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
        self.mutate_reactive(RaceScreen.playback)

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
            self.mutate_reactive(RaceScreen._sheet)

    async def action_auto(self) -> None:  # type: ignore[override]
        """Take advice for one rider and one round, since the others may want their own say."""
        if sheet := self._turn:
            sheet.take_advice()
            await self._after_an_order(sheet)
        else:
            self._hurry()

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
