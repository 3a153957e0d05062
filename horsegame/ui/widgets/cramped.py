"""The notice that covers a screen while the terminal is too small for it."""

from rich.text import Text
from textual.geometry import Size
from textual.widget import Widget

from horsegame.ui import ink

WANTED = Size(80, 24)
LEAST = Size(78, 22)
"""A little under, so that a multiplexer's borders and status line do not stop the game."""


class Cramped(Widget):
    ALLOW_SELECT = False

    def render(self) -> Text:
        (width, height), wanted = self.app.size, f"{WANTED.width}x{WANTED.height}"
        if width < 32 or height < 4:
            return ink.lines(Text("Too small", ink.TITLE), f"Need {wanted}")
        return ink.lines(
            Text("Too small: no room for a horse.", ink.TITLE),
            f"Make the window {wanted} or more.",
            Text(f"It is {width}x{height}. The game will wait.", ink.DIM),
        )
