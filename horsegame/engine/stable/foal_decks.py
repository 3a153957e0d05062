"""Dealing a foal its deck, half from each parent."""

from attrs import evolve

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import Horse, OwnCard
from horsegame.engine.model.rules.strides import DECK_SIZE
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.perks.bonus import bonus
from horsegame.engine.stable.card_worth import dud, rule_to_beat
from horsegame.engine.stable.decks import has_room_in
from horsegame.engine.stable.heredity import is_inbred
from horsegame.engine.stable.learning import best_first

FROM_EACH = DECK_SIZE // 2
OF_CLOSE_KIN = "from close kin"


def dealt_to(
    foal: Horse, named: dict[Horse, int], state: State, rules: Rules, dice: Dice
) -> tuple[OwnCard, ...]:
    """A foal's cards, given each of its parents and the id of the card that is sure to pass."""
    cards = [passed_on(parent.cards[key - 1], parent) for parent, key in named.items()]
    sure = len(cards)
    rule = rule_to_beat(state, rules)
    for parent, key in named.items():
        wanted = len(cards) + FROM_EACH - 1
        favoured = also_sure(parent, key, state, rules)
        others = [n for n in range(1, DECK_SIZE + 1) if n != key and n not in favoured]
        for card in (parent.cards[n - 1] for n in (*favoured, *dice.dealt(others))):
            # One that would be a third of its move is passed over.
            if len(cards) < wanted and has_room_in([c.stride for c in cards], card.stride.move):
                cards.append(passed_on(card, parent))
        while len(cards) < wanted:
            cards.append(OwnCard(dud(cards[0].stride, rule, rules)))
    first, second = named
    if is_inbred((first, second), state, rules):
        place = dice.between(sure, DECK_SIZE - 1)
        worst = dud(cards[place].stride, rule, rules)
        cards[place] = OwnCard(worst, OF_CLOSE_KIN, state.turn, foal.name)
    return tuple(cards)


def also_sure(parent: Horse, named: int, state: State, rules: Rules) -> list[int]:
    """The ids of the cards that a perk deals to a foal straight after the one that is named."""
    count = max(0, min(FROM_EACH - 1, bonus("sure-cards", state, rules, parent)))
    return [key for key in best_first(parent, state, rules) if key != named][:count]


def passed_on(card: OwnCard, parent: Horse) -> OwnCard:
    return evolve(card, parent=parent.name, generations=card.generations + 1)
