"""Dealing a foal its deck, half from each parent."""

from attrs import evolve

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import Horse, OwnCard
from horsegame.engine.model.rules.strides import DECK_SIZE
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.card_worth import dud, rule_to_beat
from horsegame.engine.stable.decks import has_room_in
from horsegame.engine.stable.heredity import is_inbred

FROM_EACH = DECK_SIZE // 2
OF_CLOSE_KIN = "from close kin"


def dealt_to(
    foal: Horse, named: dict[Horse, int], state: State, rules: Rules, dice: Dice
) -> tuple[OwnCard, ...]:
    """A foal's cards, given each of its parents and the id of the card that is sure to pass."""
    cards = [_passed_on(parent.cards[key - 1], parent) for parent, key in named.items()]
    sure = len(cards)
    rule = rule_to_beat(state, rules)
    for parent, key in named.items():
        wanted = len(cards) + FROM_EACH - 1
        for card in dice.dealt(parent.cards[: key - 1] + parent.cards[key:]):
            # One that would be a third of its move is passed over.
            if len(cards) < wanted and has_room_in([c.stride for c in cards], card.stride.move):
                cards.append(_passed_on(card, parent))
        while len(cards) < wanted:
            cards.append(OwnCard(dud(cards[0].stride, rule, rules)))
    first, second = named
    if is_inbred((first, second), state, rules):
        place = dice.between(sure, DECK_SIZE - 1)
        worst = dud(cards[place].stride, rule, rules)
        cards[place] = OwnCard(worst, OF_CLOSE_KIN, state.turn, foal.name)
    return tuple(cards)


def _passed_on(card: OwnCard, parent: Horse) -> OwnCard:
    return evolve(card, parent=parent.name, generations=card.generations + 1)
