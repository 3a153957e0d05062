"""The race of the day on the track, marked as the first try or as practice."""

from rich.text import Text

from horsegame.daily.deal import daily_rules
from horsegame.daily.riding import CountedTry, Practice
from horsegame.engine.model.race import Order, Race
from horsegame.engine.model.refusal import Refusal
from horsegame.ui import places
from horsegame.ui.screens.race.cards.screen import CardRaceScreen
from horsegame.ui.screens.race.panels import PLAQUE
from horsegame.ui.text_style import CHALK, NIGHT


class DailyTrackScreen(CardRaceScreen):
    ABOUT = CardRaceScreen.ABOUT

    def __init__(self, ride: CountedTry | Practice) -> None:
        self._day = ride.day
        self._counts = isinstance(ride, CountedTry)
        super().__init__(ride.race, daily_rules(), ride.ride, self._after_the_line)

    def _after_the_line(self, race: Race) -> places.Place:
        return places.Daily(self._day, practice=None if self._counts else race)

    def _write_heading(self, width: int) -> Text:
        if self._counts:
            mark = Text.assemble((" FIRST TRY ", PLAQUE), " ")
        else:
            mark = Text.assemble((" PRACTICE ", f"bold {NIGHT} on {CHALK}"), " ")
        return mark + super()._write_heading(width - mark.cell_len)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if self._counts and action in ("auto", "skip"):
            return False
        return super().check_action(action, parameters)

    def _ride_with(self, orders: dict[int, Order]) -> None:
        try:
            super()._ride_with(orders)
        except Refusal as refusal:
            if refusal.code == "ridden-elsewhere":
                self.go(places.Daily(self._day))
            raise

    def action_leave(self) -> None:
        self.go(places.Daily(self._day))
