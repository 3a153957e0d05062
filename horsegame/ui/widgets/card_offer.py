"""Cards that are on offer, side by side, drawn as they are in a race. One of them is lit."""

from collections.abc import Callable, Sequence

from attrs import frozen
from rich.text import Text
from textual.events import Click

from horsegame.engine.race.cards.field import Card
from horsegame.engine.view import View
from horsegame.ui.text_style import (
    ATTRIBUTE_INKS,
    DIM,
    GOLD,
    TITLE,
    stacked,
    wrapped,
)
from horsegame.ui.widgets.card_frame import Frame, with_numeral
from horsegame.ui.widgets.decks import SHAPES
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.tracking import tracked

WIDEST = 36
NARROWEST = 25
"""The least width at which a card's text is sure to fit. More cards than that allows are fanned."""
LONGEST_WORD = 11
"""In less room than this, a card's text would be broken in the middle of words."""
MORE = Text("…", DIM)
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
    """Return a move's card as an offer."""
    return Offered(card.name, card.text, foot, card, key)


def family_rule(view: View) -> Text:
    """The rule that decides which cards are good, or nothing where there is no family."""
    if not view.match:
        return Text()
    return Text.assemble(("In cups and the Match: ", DIM), view.match.holders.rule.about)


def saves_among(cards: Sequence[Card], view: View) -> Text:
    """Say which of these cards would also count in the family's contest, if any would."""
    match = view.match
    if not (match and any(leg.kind == "contest" and leg.won is None for leg in match.legs)):
        return Text()
    names = [card.name for card in cards if card.sport == match.holders.sport]
    if not names:
        return Text()
    return Text(f"{' or '.join(names)} would also save a miss in the Match's contest.", GOLD)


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
        line_art = self.page.host.appearance.line_art
        whole = {
            number: inside_of(offer, widths[number], line_art)
            for number, offer in enumerate(offers)
            if widths[number] >= NARROWEST
        }
        height = max([self.size.height - 2, *map(len, whole.values())])
        insides = [
            whole.get(number) or _squeezed(offer, widths[number], height)
            for number, offer in enumerate(offers)
        ]
        faces = []
        for number, (offer, lines) in enumerate(zip(offers, insides, strict=True)):
            lines += [Text()] * (height - len(lines))
            frame = Frame(
                offer.card, offer.key, offer.foot, lit=number == self.chosen, pictured=not line_art
            )
            face = frame.around(lines, widths[number])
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


def inside_of(offer: Offered, width: int, line_art: bool) -> list[Text]:
    """Return what is on a card of this width: its name and suit, its number large, and its text."""
    room = width - FRAME
    top = wrapped(Text(offer.name, TITLE), room)
    if card := offer.card:
        ink = ATTRIBUTE_INKS[card.suit]
        top.append(Text(f"{SHAPES[card.suit]} {card.suit.title()}", ink))
        if card.is_a_trick:
            top.append(Text("A trick", DIM))
        if not line_art:
            top = with_numeral([line + " " for line in top], card.number, room, ink)
    else:
        top.append(Text(offer.kind, DIM))
    return [Text.assemble(" ", line) for line in (*top, *wrapped(Text(offer.text), room))]


def _squeezed(offer: Offered, width: int, height: int) -> list[Text]:
    """Return what shows of a card that another overlaps: its name, and what fits of its text."""
    room = width - 2
    name = wrapped(Text(offer.name, TITLE), room)
    if room < LONGEST_WORD:
        return [*name, MORE][:height]
    lines = [*name, *wrapped(Text(offer.text), room)]
    return lines if len(lines) <= height else [*lines[: height - 1], MORE]
