"""How to play."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from horsegame.content.assets import asset
from horsegame.ui import ink
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.picture import Words


class HelpScreen(Page):
    BINDINGS = [Binding("escape,enter,q", "back", "back")]

    def compose(self) -> ComposeResult:
        text = Text(asset("help.txt").read_text("utf-8"))
        text.highlight_regex(r"(?m)^[A-Z][a-z ]+$", ink.TITLE)
        yield Words(lambda _: Text("How to play", ink.TITLE), id="heading")
        yield VerticalScroll(Words(lambda _: text))
        yield self.key_bar()
