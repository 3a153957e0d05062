"""The head lad's rough idea of a card, by which he and the families choose what to keep."""

from collections.abc import Iterable, Sequence
from math import fsum

from horsegame.engine.model.horse import Horse
from horsegame.engine.model.mechanic import Mechanic, mechanics_in
from horsegame.engine.model.rules.strides import HIGHEST_NUMBER, Bylaw, Clause, Stride
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.decks import strides_in

A_MOVE = 10.5
"""The plain number that he takes any move to be worth, as it is first learnt."""
A_SUIT = 2
"""What he adds for the suit that a rule favours, and takes from the others."""
UPSIDE_DOWN = Clause("flip")


def rule_to_beat(state: State, rules: Rules) -> Bylaw | None:
    """The rule that the stable's cards will have to run under, if there is one."""
    for mechanic in mechanics_in(rules, Mechanic.rule_to_beat):
        if rule := mechanic.rule_to_beat(state):
            return rule
    return None


def counted_as(card: Stride, rule: Bylaw | None) -> int:
    """A card's number, turned over if the rule turns it."""
    if rule and UPSIDE_DOWN in rule.does:
        return HIGHEST_NUMBER + 1 - card.number
    return card.number


def rough_worth(card: Stride, rule: Bylaw | None, rules: Rules) -> float:
    """A card's worth as a plain number. It knows nothing of how cards combine."""
    worth: float = counted_as(card, rule)
    if rule and rule.ground:
        worth += A_SUIT if card.suit == rule.ground else -A_SUIT
    if card.move:
        worth += A_MOVE - strides_in(rules).moves[card.move].number
    return worth


def ranked(deck: Sequence[Stride], rule: Bylaw | None, rules: Rules) -> list[int]:
    """The ids of a deck's cards, the weakest first."""
    ids = range(1, len(deck) + 1)
    return sorted(ids, key=lambda key: rough_worth(deck[key - 1], rule, rules))


def dud(like: Stride, rule: Bylaw | None, rules: Rules) -> Stride:
    """The worst plain card of another's suit."""
    ends = Stride(1, like.suit), Stride(HIGHEST_NUMBER, like.suit)
    return min(ends, key=lambda card: rough_worth(card, rule, rules))


def improved(card: Stride, by: int, rule: Bylaw | None, rules: Rules) -> Stride:
    """The card with its number moved by so much: up, unless the rule makes down the better way."""
    up = card._replace(number=min(HIGHEST_NUMBER, card.number + by))
    down = card._replace(number=max(1, card.number - by))
    return max(up, down, key=lambda each: rough_worth(each, rule, rules))


def best_card(horse: Horse, state: State, rules: Rules) -> int:
    """The id of a horse's best move, or with no move, of its best card."""
    best_first = ranked(horse.deck, rule_to_beat(state, rules), rules)[::-1]
    moves = [key for key in best_first if horse.deck[key - 1].move]
    return (moves or best_first)[0]


def best_horse(state: State, rules: Rules) -> Horse | None:
    """The stable's horse whose cards come to most."""
    return best_of(state.horses.values(), state, rules)


def best_of(horses: Iterable[Horse], state: State, rules: Rules) -> Horse | None:
    """Whichever of these horses has the cards that come to most."""
    rule = rule_to_beat(state, rules)
    return max(
        horses,
        key=lambda horse: fsum(rough_worth(card, rule, rules) for card in horse.deck),
        default=None,
    )
