"""A foal's deck being dealt: cards leave each parent's row, and fill the foal's between them."""

from collections.abc import Sequence
from itertools import chain, zip_longest

from attrs import frozen
from rich.text import Text
from textual.geometry import Offset

from horsegame.engine.race.cards.field import Card
from horsegame.engine.views.mounts import Mount
from horsegame.ui.text_style import BAD, DIM, TITLE
from horsegame.ui.widgets import baize
from horsegame.ui.widgets.baize import Baize, share_of
from horsegame.ui.widgets.decks import card_title, in_order

BETWEEN_CARDS = 0.17
IN_THE_AIR = 0.4
AT_REST = 0.9
"""In seconds."""
BAND = baize.HEIGHT + 1
"""The rows that a deck and its owner's name take."""
FOAL_TOP = BAND + 1
PARENT_TOPS = 1, 2 * BAND + 1


@frozen
class Passed:
    """One of a foal's cards, and the place in a parent's row that it comes from."""

    card: Card
    parent: int | None = None
    """0 or 1, or None for a dud, which comes from neither."""
    place: int = 0


class FoalDeal:
    def __init__(self, foal: Mount, parents: Sequence[Mount]) -> None:
        self._foal = foal
        self._parents = parents
        self._passed = self._in_turn() if foal.cards else []

    def _in_turn(self) -> list[Passed]:
        """Return the foal's cards as they are dealt: from each parent in turn, and duds last."""
        sides = [self._passed_by(number) for number in range(len(self._parents))]
        in_turn = [each for each in chain(*zip_longest(*sides)) if each]
        inherited = [each.card for each in in_turn]
        return in_turn + [Passed(card) for card in self._foal.deck if card not in inherited]

    def _passed_by(self, number: int) -> list[Passed]:
        """Return the cards that one parent gave, each matched to its own copy in that deck."""
        parent = self._parents[number]
        left = dict(enumerate(in_order(parent.deck)))
        passed = []
        for card in in_order(self._foal.deck):
            if self._foal.cards[card.id - 1].parent == parent.name:
                place = min(left, key=lambda place: _unlikeness(card, left[place]))
                del left[place]
                passed.append(Passed(card, number, place))
        return passed

    @property
    def seconds(self) -> float:
        return len(self._passed) * BETWEEN_CARDS + IN_THE_AIR + AT_REST

    def at(self, clock: float, width: int) -> Text:
        """Return the table, so many seconds into the deal."""
        deck = in_order(self._foal.deck)
        table = Baize(width, 3 * BAND, len(deck))
        shares = {
            each: share_of(clock, turn * BETWEEN_CARDS, turn * BETWEEN_CARDS + IN_THE_AIR)
            for turn, each in enumerate(self._passed)
        }
        dealt = [each for each, share in shares.items() if share > 0]
        for number, top in enumerate(PARENT_TOPS):
            given = [each for each in dealt if each.parent == number]
            table.write([self._giver(number, given)], table.place(0, top - 1))
            for place, card in enumerate(in_order(self._parents[number].deck)):
                passes = any(each.place == place for each in given)
                table.lay(card, table.place(place, top), dimmed=not passes and bool(dealt))
        table.write([self._taker(dealt)], table.place(0, FOAL_TOP - 1))
        for place in range(len(deck)):
            table.mark_a_gap(table.place(place, FOAL_TOP))
        for each in dealt:
            end = table.place(deck.index(each.card), FOAL_TOP)
            start = Offset(end.x, 3 * BAND)
            if each.parent is not None:
                start = table.place(each.place, PARENT_TOPS[each.parent])
            table.fly(each.card, start, end, shares[each])
        return table.text

    def _giver(self, number: int, given: Sequence[Passed]) -> Text:
        """Return a parent's name, and any moves that it has passed on so far."""
        words = Text.assemble((self._parents[number].nickname, "bold"), (" gives", DIM))
        words.append(f" {len(given)}")
        for each in given:
            if each.card.move:
                words += Text("  ") + card_title(each.card)
        return words

    def _taker(self, dealt: Sequence[Passed]) -> Text:
        words = Text(f"{self._foal.nickname} is dealt its deck", TITLE)
        if any(each.parent is None for each in dealt):
            words.append(", with a dud in it", f"not bold {BAD}")
        return words


def _unlikeness(card: Card, other: Card) -> tuple[bool, bool, int]:
    return card.move != other.move, card.suit != other.suit, abs(card.number - other.number)
