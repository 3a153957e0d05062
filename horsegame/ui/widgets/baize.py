"""Small cards on a table, where a deck can be laid out and a card can be seen to travel."""

from collections.abc import Sequence

from rich.text import Text
from textual.geometry import Offset

from horsegame.engine.race.cards.field import Card
from horsegame.ui.text_style import FAINT, fitted, stacked
from horsegame.ui.widgets.card_frame import Frame
from horsegame.ui.widgets.decks import corner_of

WIDTH = 6
HEIGHT = 3
"""Those of a small card, in cells."""


class Baize:
    """Rows of text on which cards are laid, the later over the earlier."""

    def __init__(self, width: int, height: int, places: int) -> None:
        """Make a table whose rows have so many places for cards, in the middle of it."""
        self._width = width
        self._rows = [Text(" " * width) for _ in range(height)]
        self.left = max(0, (width - places * WIDTH) // 2)

    def place(self, number: int, top: int) -> Offset:
        """Return where the card of this number lies, counted from 0 in a row of cards."""
        return Offset(self.left + number * WIDTH, top)

    def write(self, rows: Sequence[Text], at: Offset) -> None:
        """Lay rows of text on the table. Any that fall above or below it are not seen."""
        for y, row in enumerate(rows, at.y):
            if 0 <= y < len(self._rows):
                under = self._rows[y]
                whole = Text.assemble(under[: at.x], row, under[at.x + row.cell_len :])
                self._rows[y] = fitted(whole, self._width)

    def lay(self, card: Card, at: Offset, lit: bool = False, dimmed: bool = False) -> None:
        """Lay a card face up."""
        face = fitted(corner_of(card), WIDTH - 3, right=True)
        frame = Frame(card, corner=Text(), lit=lit, dimmed=dimmed)
        self.write(frame.around([face], WIDTH), at)

    def mark_a_gap(self, at: Offset) -> None:
        across = "╌" * (WIDTH - 2)
        self.write([Text(f" {across} ", FAINT), Text(), Text(f" {across} ", FAINT)], at)

    def fly(self, card: Card, start: Offset, end: Offset, share: float) -> None:
        """Lay a card that has had this share of its time to go from one place to another."""
        eased = share * share * (3 - 2 * share)
        x = round(start.x + (end.x - start.x) * eased)
        y = round(start.y + (end.y - start.y) * eased)
        self.lay(card, Offset(x, y), lit=True)

    @property
    def text(self) -> Text:
        return stacked(*self._rows)


def share_of(clock: float, begins: float, ends: float) -> float:
    """Return how much of a stretch of time has gone by, from 0 to 1."""
    return max(0.0, min(1.0, (clock - begins) / (ends - begins)))
