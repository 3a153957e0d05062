"""What the fight and the ruin's screens share. They serve a campaign or a quick outing alike."""

from collections.abc import Sequence

from rich.text import Text

from horsegame.engine.views.report import Line
from horsegame.engine.views.view import View
from horsegame.quick_play import Outing, Playable
from horsegame.ui import ink
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.picture import Words


class SkirmishPage(Page):
    def __init__(self, playable: Playable) -> None:
        super().__init__()
        self.playable, self._opened_on = playable, playable.view
        self.scenery = "fort" if playable.view.expedition else "meadow"

    @property
    def view(self) -> View:
        return self.playable.view

    def heading(self, title: str) -> Words:
        view = self._opened_on
        corner = Text.assemble(f"Week {view.turn}   ", ink.coins(view.balance))
        corner = Text("a quick outing", ink.DIM) if isinstance(self.playable, Outing) else corner
        return Words(lambda width: ink.spread(Text(title, ink.TITLE), corner, width), id="heading")

    def move_on(self, news: Sequence[Line]) -> None:
        self.game.after_trouble(self.playable, self._opened_on.turn, news)
