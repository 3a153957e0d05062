"""Cards that are on offer, side by side, drawn as they are in a race. One of them is lit."""

from collections.abc import Callable, Sequence

from attrs import frozen
from rich.text import Text
from textual.events import Click

from horsegame.engine.race.cards.field import Card
from horsegame.engine.view import View
from horsegame.ui.art.numerals import numeral
from horsegame.ui.text_style import (
    ATTRIBUTE_INKS,
    DIM,
    GOLD,
    PANEL,
    TITLE,
    fitted,
    stacked,
    wrapped,
)
from horsegame.ui.widgets.decks import corner_of
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.tracking import tracked

THIN = "╭─╮│╰╯"
THICK = "┏━┓┃┗┛"
WIDEST = 36
NARROWEST = 25
"""The least width at which a card's text is sure to fit. More cards than that allows are fanned."""
FRAME = 4
"""The cells of a card's width that its sides and margins take."""


@frozen
class Offered:
    """A move's card, or something else that is shown among them."""

    name: str
    text: str
    foot: Text
    card: Card | None = None
    key: str = ""
    kind: str = ""
    """What it is, if it is not a card."""


def offered(card: Card, foot: Text, key: str = "") -> Offered:
    return Offered(card.name, card.text, foot, card, key)


def family_rule(view: View) -> Text:
    """The rule that decides which cards are good, or nothing where there is no family."""
    if not view.match:
        return Text()
    return Text.assemble(("The family's rule: ", DIM), view.match.holders.rule.about)


class CardOffer(TextView):
    """The cards, as tall as its styles make it. A click lights one, and a foot may be a link."""

    chosen = tracked(0)

    def __init__(self, offers: Callable[[], Sequence[Offered]], chosen: int = 0) -> None:
        super().__init__(self._write_cards)
        self._offers = offers
        self.set_reactive(CardOffer.chosen, chosen)

    def step(self, by: int, answers: int) -> None:
        """Move along so many answers, of which the cards are the first."""
        self.chosen = max(0, min(self.chosen + by, answers - 1))

    def on_click(self, click: Click) -> None:
        self.chosen = click.style.meta.get("offer", self.chosen)

    def _write_cards(self, width: int) -> Text:
        offers = self._offers()
        if not offers:
            return Text()
        widths = self._widths(len(offers), width)
        insides = [
            self._inside(offer, each - FRAME) if each >= NARROWEST else _spine(offer, each)
            for offer, each in zip(offers, widths, strict=True)
        ]
        height = max(self.size.height - 2, *map(len, insides))
        faces = []
        for number, (offer, lines) in enumerate(zip(offers, insides, strict=True)):
            lines += [Text()] * (height - len(lines))
            face = _framed(offer, lines, widths[number], lit=number == self.chosen)
            for row in face:
                row.apply_meta({"offer": number})
            faces.append(face)
        margin = " " * ((width - sum(widths)) // 2)
        return stacked(*(Text.assemble(margin, *row) for row in zip(*faces, strict=True)))

    def _widths(self, count: int, width: int) -> list[int]:
        """Return equal widths or, if they would be too narrow, a full one for the lit card."""
        if width // count >= NARROWEST or count == 1:
            return [min(WIDEST, width // count)] * count
        widths = [(width - NARROWEST) // (count - 1)] * count
        widths[min(self.chosen, count - 1)] = NARROWEST
        return widths

    def _inside(self, offer: Offered, width: int) -> list[Text]:
        """Return a card's name and suit, beside its number written large, and then its text."""
        top = wrapped(Text(offer.name, TITLE), width)
        if card := offer.card:
            ink = ATTRIBUTE_INKS[card.suit]
            top.append(Text(card.suit.title(), ink))
            if not self.page.host.appearance.line_art:
                top = _beside(top, numeral(card.number), width, ink)
        else:
            top.append(Text(offer.kind, DIM))
        return [Text.assemble(" ", line) for line in (*top, *wrapped(Text(offer.text), width))]


def _spine(offer: Offered, width: int) -> list[Text]:
    """What shows of a card that another overlaps: its name, and that there is more to it."""
    return [*wrapped(Text(offer.name, TITLE), width - 2), Text("…", DIM)]


def _beside(lines: list[Text], large: list[str], width: int, ink: str) -> list[Text]:
    """These lines with a large number at their right, if they leave room for it."""
    room = width - len(large[0])
    if len(lines) > len(large) or any(line.cell_len >= room for line in lines):
        return lines
    lines = lines + [Text()] * (len(large) - len(lines))
    return [
        Text.assemble(fitted(line, room), (row, ink))
        for line, row in zip(lines, large, strict=True)
    ]


def _framed(offer: Offered, lines: list[Text], width: int, lit: bool) -> list[Text]:
    """The rows of a card. Its key and number are in the top edge, and its foot in the other."""
    top_left, across, top_right, side, bottom_left, bottom_right = tuple(THICK if lit else THIN)
    ink = ATTRIBUTE_INKS[offer.card.suit] if offer.card else GOLD

    def edge(left: str, first: Text, last: Text, right: str) -> Text:
        first, last = (Text.assemble(" ", each, " ") if each else each for each in (first, last))
        rule = across * (width - 2 - first.cell_len - last.cell_len)
        return Text.assemble((left, ink), first[: width - 2], (rule, ink), last, (right, ink))

    key = Text(f"key {offer.key}", DIM) if offer.key else Text()
    corner = corner_of(offer.card) if offer.card else Text()
    rows = [edge(top_left, key, corner, top_right)]
    for line in lines:
        inside = Text.assemble(fitted(line, width - 2), style=f"on {PANEL}")
        rows.append(Text.assemble((side, ink), inside, (side, ink)))
    rows.append(edge(bottom_left, offer.foot, Text(), bottom_right))
    return rows
