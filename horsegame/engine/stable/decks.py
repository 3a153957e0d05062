"""Cards and decks as they are first made: a plain one, a move's card, and one from the rules."""

from collections.abc import Iterable, Sequence

from horsegame.engine.model.horse import ATTRIBUTES, Attribute, Horse
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.strides import (
    HIGHEST_NUMBER,
    MOST_COPIES,
    Deck,
    Stride,
    Strides,
    named_for,
)
from horsegame.engine.model.ruleset import Rules

RARE = "rare"
"""Stands for any rare move, where a move's id would go."""
LEANING = (1, 0, 2, 0, 1, 0, 2, 0, 1, 0, 2, 0)
"""The suit of each card from 1 to 12, counted on from the best attribute, which has half."""


def strides_in(rules: Rules) -> Strides:
    if rules.strides is None:
        raise Refusal("no-such-rule", f"The {rules.name} rules have no cards to race with.")
    return rules.strides


def deck_for(movement: int, best: Attribute, rules: Rules) -> tuple[Stride, ...]:
    """A mount's plain deck: 1 to 12, raised or lowered by its Speed, leaning to its best suit."""
    numbers = list(range(1, HIGHEST_NUMBER + 1))
    pips = over_plain(movement, rules) * strides_in(rules).pips_a_point
    for _ in range(pips):
        lowest = numbers.index(min(numbers))
        numbers[lowest] = min(HIGHEST_NUMBER, numbers[lowest] + 1)
    for _ in range(-pips):
        highest = numbers.index(max(numbers))
        numbers[highest] = max(1, numbers[highest] - 1)
    first = ATTRIBUTES.index(best)
    suits = (ATTRIBUTES[(first + shift) % len(ATTRIBUTES)] for shift in LEANING)
    return tuple(Stride(number, suit) for number, suit in zip(numbers, suits, strict=True))


def over_plain(movement: int, rules: Rules) -> int:
    """How much more Speed this is than a plain mount has."""
    return movement - rules.species[rules.market.usual].movement


def card_of(move: str, rules: Rules) -> Stride:
    """A move's card, in its sport's suit or else its own."""
    printed = strides_in(rules).moves[move]
    suit = rules.sports[printed.sport].attribute if printed.sport else printed.suit
    assert suit
    return Stride(printed.number, suit, move)


def best_attribute(horse: Horse) -> Attribute:
    return max(ATTRIBUTES, key=horse.__getitem__)


def deck_of(horse: Horse, rules: Rules) -> tuple[Stride, ...]:
    """A horse's own deck, or where it has none, the plain one that its stats give."""
    return horse.deck or deck_for(horse.legs.movement, best_attribute(horse), rules)


def written_deck(deck: Deck, rules: Rules) -> tuple[Stride, ...]:
    """The cards of a deck that the rules list, the lowest first."""
    cards = [*(card_of(move, rules) for move in deck.moves), *deck.plain]
    return tuple(sorted(cards, key=lambda card: card.number))


def moves_of(sports: Iterable[str], rules: Rules) -> list[str]:
    """The ids of the moves that these sports teach."""
    wanted = set(sports)
    return [key for key, move in strides_in(rules).moves.items() if move.sport in wanted]


def rare_moves(rules: Rules) -> list[str]:
    """The ids of the moves that no sport teaches."""
    return [key for key, move in strides_in(rules).moves.items() if not move.sport]


def has_room_in(deck: Sequence[Stride], move: str | None) -> bool:
    """Whether a deck may hold another card with this move. It may always hold a plain one."""
    return move is None or [card.move for card in deck].count(move) < MOST_COPIES


def with_moves(deck: Sequence[Stride], moves: Iterable[str], rules: Rules) -> tuple[Stride, ...]:
    """The deck with each move in place of its lowest plain card, for as long as it has one."""
    cards = list(deck)
    for move in moves:
        plain = [card for card in cards if not card.move]
        if plain and has_room_in(cards, move):
            lowest = min(plain, key=lambda card: card.number)
            cards[cards.index(lowest)] = card_of(move, rules)
    return tuple(cards)


def card_name(card: Stride, rules: Rules) -> str:
    """A card as a sentence names it: its move, or else as in "the 7 of Moxie"."""
    if card.move:
        return named_for(card.founder, strides_in(rules).moves[card.move].name)
    return f"the {card.number} of {card.suit.title()}"
