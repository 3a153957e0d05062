"""The frame of a card, which is the same in a race, on offer and in a deck that is being dealt."""

from collections.abc import Sequence

from attrs import Factory, frozen
from rich.text import Text

from horsegame.engine.model.words import spaced
from horsegame.engine.race.cards.field import Card
from horsegame.ui.art.emblems import Emblem, emblem_of
from horsegame.ui.art.numerals import numeral
from horsegame.ui.text_style import ATTRIBUTE_INKS, BAD, DIM, FAINT, GOLD, PANEL, fitted
from horsegame.ui.widgets.decks import corner_of

THIN = "╭─╮│╰╯"
THICK = "┏━┓┃┗┛"


@frozen
class Frame:
    """A card's edges: its key and its number in the top one, its foot and emblem in the other."""

    card: Card | None
    """None for something else that is shown among cards, such as a brass."""
    key: str = ""
    foot: Text = Factory(Text)
    corner: Text | None = None
    """What to write in place of the card's own number and suit."""
    lit: bool = False
    dimmed: bool = False
    pictured: bool = False
    """Whether to draw the emblem of its move's sport large, if its lines leave room."""
    names_sport: bool = True
    warning: str = ""
    """What is wrong with its number, which is written in place of its key."""

    @property
    def ink(self) -> str:
        if self.dimmed:
            return FAINT
        return ATTRIBUTE_INKS[self.card.suit] if self.card else GOLD

    def around(self, lines: Sequence[Text], width: int, margin: int = 0) -> list[Text]:
        """Return the rows of a card of this width, with these lines inside any margin."""
        top_left, across, top_right, side, bottom_left, bottom_right = tuple(
            THICK if self.lit else THIN
        )
        key = Text(f"key {self.key}", DIM) if self.key else Text()
        if self.warning:
            key = Text(self.warning, f"bold {BAD}")
        rows = [self._edge(top_left + across + top_right, key, self._corner(), width)]
        pad = " " * margin
        if self.pictured and self.card and self.card.move:
            lines = with_emblem(lines, emblem_of(self.card.sport), width - 2 - 2 * margin)
        for line in lines:
            words = fitted(line, width - 2 - 2 * margin)
            inside = Text.assemble(pad, words, pad, style=f"on {PANEL}")
            if self.dimmed:
                inside.stylize(FAINT)
            rows.append(Text.assemble((side, self.ink), inside, (side, self.ink)))
        bottom = bottom_left + across + bottom_right
        rows.append(self._edge(bottom, self.foot, self._sport(width), width))
        return rows

    def _sport(self, width: int) -> Text:
        """Return its move's sport and emblem, if both fit: the emblem alone would be a riddle."""
        if not (self.names_sport and self.card and self.card.move):
            return Text()
        name = spaced(self.card.sport or "rare")
        sport = Text.assemble((f"{name} ", DIM), emblem_of(self.card.sport).mark)
        if _spaced(self.foot).cell_len + _spaced(sport).cell_len > width - 2:
            return Text()
        return sport

    def _corner(self) -> Text:
        if self.corner is not None:
            return self.corner
        return corner_of(self.card) if self.card else Text()

    def _edge(self, strokes: str, first: Text, last: Text, width: int) -> Text:
        """Return a top or bottom edge, with words at either end."""
        left, across, right = tuple(strokes)
        first = _spaced(first)[: width - 2]
        last = _spaced(last)
        rule = across * (width - 2 - first.cell_len - last.cell_len)
        return Text.assemble((left, self.ink), first, (rule, self.ink), last, (right, self.ink))


def _spaced(words: Text) -> Text:
    return Text.assemble(" ", words, " ") if words else words


def with_emblem(lines: Sequence[Text], emblem: Emblem, width: int) -> list[Text]:
    """Return these lines with an emblem in the lowest and furthest right space that holds it."""
    rows = [fitted(line, width) for line in lines]
    tall = len(emblem.picture)
    wide = len(emblem.picture[0]) + 2
    if any(len(row) != width for row in rows):  # Wide letters, whose columns cannot be counted.
        return rows
    # Beside the large number, it would be taken for another digit.
    for top in range(len(rows) - tall, len(numeral(0)) - 1, -1):
        beside = rows[top : top + tall]
        for left in range(width - wide, -1, -1):
            if all(row.plain[left : left + wide].isspace() for row in beside):
                rows[top : top + tall] = [
                    Text.assemble(row[:left], (f" {part} ", emblem.ink), row[left + wide :])
                    for row, part in zip(beside, emblem.picture, strict=True)
                ]
                return rows
    return rows


def with_numeral(lines: Sequence[Text], number: int, width: int, ink: str) -> list[Text]:
    """Return these lines with a large number at the top right, if they leave room for it."""
    large = numeral(number)
    room = width - len(large[0])
    top = list(lines[: len(large)])
    if any(line.cell_len > room for line in top):
        return list(lines)
    top += [Text()] * (len(large) - len(top))
    pairs = zip(top, large, strict=True)
    beside = [Text.assemble(fitted(line, room), (row, ink)) for line, row in pairs]
    return [*beside, *lines[len(large) :]]
