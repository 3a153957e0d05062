"""The notice that covers a screen while the terminal is too small for it."""

from rich.text import Text
from textual.geometry import Size
from textual.widget import Widget

from horsegame.ui.text_style import DIM, TITLE, stacked

WANTED = Size(80, 24)
MINIMUM = Size(78, 22)
"""The least that the game plays in. It leaves room for a multiplexer's borders and status line."""


class TooSmallNotice(Widget):
    def render(self) -> Text:
        width, height = self.app.size
        wanted = f"{WANTED.width}x{WANTED.height}"
        if width < 32 or height < 4:
            return stacked(Text("Too small", TITLE), f"Need {wanted}")
        return stacked(
            Text("Too small: no room for a horse.", TITLE),
            f"Make the window {wanted} or more.",
            Text(f"It is {width}x{height}. The game will wait.", DIM),
        )
