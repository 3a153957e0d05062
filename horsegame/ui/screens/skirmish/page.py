"""What the fight and the ruin's screens share. They serve a campaign or a quick outing alike."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text
from textual.binding import Binding

from horsegame.engine.model.rules.skirmish import Room
from horsegame.engine.view import View
from horsegame.engine.views.report import Line
from horsegame.quick_play import Outing, Playable
from horsegame.ui import places
from horsegame.ui.text_style import DIM, TITLE, coins, justified, stacked
from horsegame.ui.widgets.legs import Stakes, leg_heading, stakes_in
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.read_aloud import ReadAloudDialog, Reading
from horsegame.ui.widgets.status import contract_line

DESCRIBE = Binding("d", "describe", "description", tooltip="read this room's again")


class SkirmishPage(Page):
    def __init__(self, playable: Playable) -> None:
        super().__init__()
        self.playable = playable
        self._opened_on = playable.view
        self.scenery = scenery_of(playable)

    @property
    def view(self) -> View:
        return self.playable.view

    def heading(self, title: str) -> TextView:
        return skirmish_heading(self.playable, self._opened_on, title)

    def move_on(self, news: Sequence[Line], described: Room | None = None) -> None:
        self.go(places.Skirmish(self.playable, self._opened_on.turn, news, described))

    @property
    def reading(self) -> Reading | None:
        """The description of the room that the party is in, if it has one."""
        if not (trip := self.view.expedition):
            return None
        room = trip.rooms[trip.at]
        return Reading(room.name, room.description) if room.description else None

    def action_describe(self) -> None:
        if self.reading:
            self.app.push_screen(ReadAloudDialog(self.reading))


def scenery_of(playable: Playable) -> str:
    """The setting of the fight or the walk in hand."""
    view = playable.view
    if view.expedition:
        return "fort"
    return view.season or "meadow"


def leg_in(view: View) -> Stakes | None:
    """What hangs on the fight in hand, if it is a leg of the Match."""
    return stakes_in(view) if view.match and view.match.under_way else None


def skirmish_heading(playable: Playable, view: View, title: str) -> TextView:
    """A title and the week. Under them goes what is at stake in a leg, or any contract."""
    if stakes := leg_in(view):
        return TextView(
            partial(leg_heading, stakes, title, Text(f"Week {view.turn}")), id="heading"
        )
    corner = Text(f"Week {view.turn}")
    contract = view.contract
    if not view.expedition:
        corner += Text("   ") + coins(view.balance)
    elif contract and contract.demand not in ("rooms", "lairs"):
        contract = None  # Like the purse, it would give away meets that are yet to be shown.
    if isinstance(playable, Outing):
        corner = Text("a quick outing", DIM)

    def write(width: int) -> Text:
        top = justified(Text(title, TITLE), corner, width)
        return stacked(top, contract_line(view, width)) if contract else top

    return TextView(write, id="heading")
