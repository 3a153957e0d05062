"""ASCII in place of the game's own symbols, cell for cell. Players' letters are left alone."""

import re
import unicodedata
from functools import lru_cache

from rich.cells import cell_len
from rich.segment import Segment
from textual.filter import LineFilter

from horsegame.ui.art.emblems import ascii_marks

LOOKALIKES = {
    "─–—−┄┈╌": "-", "━═": "=", "│┃║¦▏▕▎▌▐": "|", "·…▂": ".", "▁": "_", "▃▄": "o", "▅▆": "O",
    "←◀◂⌫≤«": "<", "→▶▸≥»": ">", "↑▲▴": "^", "↓▼▾": "v", "×✗✕": "x", "✓†": "+", "÷": "/",
    "‘’": "'", "“”„▀": '"', "○◇☆♡": "o", "◉": "@", "⚑": "F", "♞": "N", "≈": "~", "■": "#",
    "♥": "*", "♠": "S", "♣": "C", "♦": "D",
}  # fmt: skip
SUBSTITUTES = {symbol: plain for symbols, plain in LOOKALIKES.items() for symbol in symbols}
CARD_OF_HEARTS = re.compile(r"(?<=[\dJQKA])♥")


@lru_cache(maxsize=1024)
def ascii_for(letter: str, encoding: str) -> str:
    """Return what to write for one character, in as many cells as it takes."""
    if letter in SUBSTITUTES:
        return SUBSTITUTES[letter]
    if letter in ascii_marks():
        return ascii_marks()[letter]
    if "\u2500" <= letter <= "\u257f":  # Box drawing.
        return "+"
    if "\u2580" <= letter <= "\u259f":  # Blocks.
        return "#"
    # The game's own symbols are all one cell wide, so a letter or an emoji is part of a name.
    if cell_len(letter) == 1 and unicodedata.category(letter)[0] not in "LM":
        return letter if letter.isascii() else "*"
    return letter if letter.encode(encoding, "ignore") else "?" * cell_len(letter)


class AsciiFilter(LineFilter):
    def __init__(self, encoding: str) -> None:
        super().__init__()
        self._encoding = encoding

    def apply(self, segments: list[Segment], background: object) -> list[Segment]:
        return [
            segment if segment.text.isascii() else Segment(self._plain(segment.text), segment.style)
            for segment in segments
        ]

    def _plain(self, text: str) -> str:
        text = text.replace(" ≤ ", " <=").replace(" ≤", "<=")  # Since "10 < 10" would be a lie.
        text = CARD_OF_HEARTS.sub("H", text)  # Any other heart is spirit or strength.
        return "".join(ascii_for(letter, self._encoding) for letter in text)
