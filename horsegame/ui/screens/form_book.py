"""The form book: every race that this branch has run."""

from itertools import islice

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.campaign import Campaign
from horsegame.engine.model.horse import short_name
from horsegame.engine.model.race import Race
from horsegame.engine.model.words import ordinal
from horsegame.history import PastRace, history_of
from horsegame.ui import ink
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.yard import paint_paddock
from horsegame.ui.race.result import ResultScreen, paint_podium, replay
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
        self._chronicle = history_of(campaign)
        self._unread = self._chronicle.races()
        self._race: Race | None = None
        self.menu = Menu(
            Column("Wk", 4, right=True), Column("Race", 24), Column("Winner", 17), Column("Yours")
        )
        self.menu.add_class("fills")

    def compose(self) -> ComposeResult:
        yield self.status_bar()
        yield Picture(self._paint, id="yard")
        yield self.menu
        yield self.key_bar()

    def _paint(self, width: int, height: int) -> Canvas:
        return (
            paint_podium(self._race, width, height)
            if self._race
            else paint_paddock(width, height, [])
        )

    def update(self) -> None:
        if len(self.menu.items) - self.menu.cursor < PAGE:
            self.menu.fill([*self.menu.items, *map(_item, islice(self._unread, PAGE))])
        self.menu.notice = (
            None if self.menu.items else Text("No races yet. Enter one from the week's card.")
        )
        view = self.menu.value and self._chronicle.view_at(self.menu.value.row)
        self._race = view.race.race if view and view.race else None

    def action_highlight(self) -> None:
        self.show()

    def action_choose(self) -> None:
        if self._race:
            self.app.push_screen(ResultScreen(self._race, self.view.rules))

    def action_replay(self) -> None:
        if self._race:
            self.app.push_screen(replay(self._race, self.view.rules))


def _item(past: PastRace) -> Item:
    ours = Text(", ").join(
        Text(
            f"{ordinal(place) if place else 'out'} {short_name(name, 14)}",
            ink.GOOD if place == 1 else "",
        )
        for name, place in past.places
    )
    return Item([str(past.turn), past.course, short_name(past.winner, 17), ours], past)
