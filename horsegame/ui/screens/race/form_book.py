"""The form book: every race that this branch has run."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.campaign import Campaign
from horsegame.engine.model.horse import short_name
from horsegame.engine.model.race import Race
from horsegame.engine.model.words import ordinal
from horsegame.history import PastRace, history_of
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.yard import paint_paddock
from horsegame.ui.screens.race.result import RaceResultScreen, paint_race_podium
from horsegame.ui.screens.race.screen import RaceScreen
from horsegame.ui.text_style import GOOD
from horsegame.ui.widgets.menu import Column, Item, Menu
from horsegame.ui.widgets.page import CampaignPage
from horsegame.ui.widgets.picture import Picture

PAGE = 60


class FormBook(CampaignPage):
    HEADING = "The form book"
    BINDINGS = [
        Binding("enter", "choose", "result"),
        Binding("r", "replay", "replay"),
        Binding("escape", "back", "back"),
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self._history = history_of(campaign)
        self._unread = map(_item, self._history.races())
        self._race: Race | None = None
        self.menu = Menu(
            Column("Wk", 4, right=True), Column("Race", 24), Column("Winner", 17), Column("Yours")
        )
        self.menu.add_class("fills")

    def body(self) -> ComposeResult:
        yield Picture(self._paint, id="yard")
        yield self.menu

    def _paint(self, width: int, height: int) -> Canvas:
        race = self._race
        return paint_race_podium(race, width, height) if race else paint_paddock(width, height, [])

    def update(self) -> None:
        self.menu.load_more(self._unread, PAGE)
        empty = Text("No races yet. Enter one from the week's card.")
        self.menu.notice = None if self.menu.items else empty
        view = self.menu.value and self._history.view_at(self.menu.value.row)
        self._race = view.race.race if view and view.race else None

    def action_highlight(self) -> None:
        self.show()

    def action_choose(self) -> None:
        if self._race:
            self.app.push_screen(RaceResultScreen(self._race, self.view.rules))

    def action_replay(self) -> None:
        if self._race:
            self.app.push_screen(RaceScreen(self._race, self.view.rules, corner="replay"))


def _placing(name: str, place: int | None) -> Text:
    words = f"{ordinal(place) if place else 'out'} {short_name(name, 14)}"
    return Text(words, GOOD if place == 1 else "")


def _item(past: PastRace) -> Item:
    ours = Text(", ").join(_placing(name, place) for name, place in past.places)
    return Item([str(past.turn), past.course, short_name(past.winner, 17), ours], past)
