"""Cards and decks as text, so that a card looks the same on every screen."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rich.cells import cell_len
from rich.text import Text

from horsegame.engine.championship.forfeits import FOR_A_MISS
from horsegame.engine.model.horse import ATTRIBUTES, Attribute, OwnCard
from horsegame.engine.model.rules.strides import Stride, named_for
from horsegame.engine.race.cards.field import Card
from horsegame.engine.stable.foal_decks import OF_CLOSE_KIN
from horsegame.engine.views.mounts import Mount
from horsegame.ui.text_style import ATTRIBUTE_INKS, DIM, GOLD, stacked, wrapped

SHAPES: dict[Attribute, str] = {"razzledazzle": "★", "gumption": "■", "moxie": "◉"}
"""A suit has a shape as well as a colour."""
CORNER = 4
"""The width of a column that holds any card's number and suit, and a space."""


def pip(suit: Attribute) -> Text:
    """A suit's shape, in its colour."""
    return Text(SHAPES[suit], ATTRIBUTE_INKS[suit])


def corner_of(card: Card | Stride) -> Text:
    """A card's number and suit, such as "7★"."""
    return Text(f"{card.number}{SHAPES[card.suit]}", f"bold {ATTRIBUTE_INKS[card.suit]}")


def name_within(card: Card, room: int) -> str:
    """A move's name in so many cells. A founder's shrinks to its initial, and then goes."""
    if not card.founder:
        return card.name
    move = card.name.removeprefix(named_for(card.founder, ""))
    ways = card.name, named_for(card.founder[0], move)
    return next((way for way in ways if cell_len(way) <= room), move)


def card_title(card: Card) -> Text:
    """A card's number and suit, and the name of its move if it has one."""
    if not card.move:
        return Text.assemble(corner_of(card))
    return Text.assemble(corner_of(card), " ", (card.name, GOLD))


def card_line(card: Card) -> Text:
    """A card's title, and all that its move does."""
    if not card.move:
        return card_title(card)
    kind = " trick" if card.is_a_trick else ""
    return Text.assemble(card_title(card), (kind, DIM), "  ", card.text)


def card_lines(card: Card, width: int) -> list[Text]:
    """A card's line, wrapped to a width, with its number set to line up under another's."""
    return wrapped(_lined_up(card, card_line(card)), width, CORNER)


def in_order(deck: Iterable[Card]) -> list[Card]:
    """The cards from the lowest to the highest."""
    return sorted(deck, key=lambda card: (card.number, ATTRIBUTES.index(card.suit), card.name))


def glance(deck: Iterable[Card]) -> Text:
    """A deck on one line, from its lowest card to its highest. Those with moves stand out."""
    corners = []
    for card in in_order(deck):
        corner = corner_of(card)
        corner.stylize("underline" if card.move else "not bold")
        corners.append(corner)
    return Text(" ").join(corners)


def move_names(deck: Iterable[Card]) -> Text:
    """The titles of a deck's moves, as in "6★ Waltz x2, 6■ Lemon". Empty if it has none."""
    moves = [card for card in in_order(deck) if card.move]
    copies = Counter(card_title(card).plain for card in moves)
    titles = {}
    for card in moves:
        title = card_title(card)
        words = title.plain
        if copies[words] > 1:
            title.append(f" x{copies[words]}", DIM)
        titles[words] = title
    return Text(", ").join(titles.values())


def deck_at_a_glance(deck: Sequence[Card], width: int) -> list[Text]:
    """A deck's `glance`, and under it the names of any moves, wrapped to a width."""
    lines = wrapped(glance(deck), width)
    if names := move_names(deck):
        lines += wrapped(names, width)
    return lines


def origin_of(card: OwnCard) -> str:
    """Where a card came from, as in "from Dobbin, who learnt it at Polo in week 4"."""
    if not card.parent:
        return _first_got(card)
    if not card.source:
        if card.by and card.generations > 1:
            return f"from {card.parent}, and first from {card.by}"
        return f"from {card.parent}"
    if card.generations > 1:
        return f"from {card.parent}, and first from {card.by}, who {_how_got(card)}"
    return f"from {card.parent}, who {_how_got(card)}"


def _first_got(card: OwnCard) -> str:
    if not card.source:
        return "born with it"
    if card.source == OF_CLOSE_KIN:
        return "a dud, because its parents were close kin"
    if card.source == FOR_A_MISS:
        return f"left in place of a card forfeited in week {card.week}"
    return f"learnt {card.source} in week {card.week}"


def _how_got(card: OwnCard) -> str:
    if card.source == OF_CLOSE_KIN:
        return "was born of close kin"
    if card.source == FOR_A_MISS:
        return f"was left it for a forfeit in week {card.week}"
    if card.of_an_earlier_run:
        return f"learnt it {card.source} in an earlier run"
    return f"learnt it {card.source} in week {card.week}"


def deck_list(mount: Mount, width: int, origins: bool = True) -> Text:
    """A whole deck: each move in full, highest first, and then the plain cards.

    With `origins` it says where each came from, and plain cards of one origin share a line.
    """
    rows = []
    plain: dict[str, list[Card]] = {}
    for card in in_order(mount.deck):
        if not card.move:
            plain.setdefault(_origin_in(mount, card) if origins else "", []).append(card)
    for card in reversed(in_order(mount.deck)):
        if card.move:
            rows += card_lines(card, width)
            if origins and (origin := _origin_in(mount, card)):
                rows += wrapped(Text(" " * CORNER + origin, DIM), width, CORNER)
    for origin, cards in plain.items():
        if origin == "born with it" and len(cards) > 1:
            origin = "born with them"
        corners = _lined_up(cards[0], glance(cards))
        line = Text.assemble(corners, "  ", (origin, DIM))
        if line.cell_len <= width or not origin:
            rows += wrapped(line, width, CORNER)
        else:
            rows += wrapped(corners, width, 1)
            rows += wrapped(Text(" " * CORNER + origin, DIM), width, CORNER)
    return stacked(*rows)


def _origin_in(mount: Mount, card: Card) -> str:
    """Where one of a mount's cards came from, or nothing where horses do not own their cards."""
    return origin_of(mount.cards[card.id - 1]) if mount.cards else ""


def _lined_up(card: Card, line: Text) -> Text:
    """A line that starts with this card, indented so that the suits of a list are in a column."""
    return Text.assemble(" " * (CORNER - 1 - corner_of(card).cell_len), line)
