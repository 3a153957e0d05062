"""Dealing a foal its deck, half from each parent."""

from collections.abc import Iterable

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
from horsegame.engine.stable.lines import own_moves, passed_on

FROM_EACH = DECK_SIZE // 2
OF_CLOSE_KIN = "from close kin"


def dealt_to(
    foal: Horse, named: dict[Horse, int], state: State, rules: Rules, dice: Dice
) -> tuple[OwnCard, ...]:
    """A foal's cards, given each of its parents and the id of the card that is sure to pass."""
    rule = rule_to_beat(state, rules)
    cards: list[OwnCard] = []
    given = dict.fromkeys(named, 0)

    def give(parent: Horse, card: OwnCard) -> None:
        cards.append(card)
        given[parent] += 1

    def deal(parent: Horse, keys: Iterable[int]) -> None:
        """Deal these cards until the parent's share is made up, passing over a third of a move."""
        for card in (parent.cards[key - 1] for key in keys):
            has_room = has_room_in([each.stride for each in cards], card.stride.move)
            if has_room and given[parent] < FROM_EACH:
                give(parent, passed_on(card, parent, rules))

    for parent, key in named.items():
        deal(parent, [key])
    for parent, key in named.items():
        deal(parent, [own for own in own_moves(parent, rules) if own != key])
    sure = len(cards)
    for parent, key in named.items():
        favoured = _favoured(parent, key, state, rules)
        dealt = {key, *own_moves(parent, rules), *favoured}
        others = [other for other in range(1, DECK_SIZE + 1) if other not in dealt]
        deal(parent, [*favoured, *dice.dealt(others)])
        while given[parent] < FROM_EACH:
            give(parent, OwnCard(dud(cards[0].stride, rule, rules)))
    first, second = named
    if is_inbred((first, second), state, rules):
        place = dice.between(sure, DECK_SIZE - 1)
        worst = dud(cards[place].stride, rule, rules)
        cards[place] = OwnCard(worst, OF_CLOSE_KIN, state.turn, foal.name)
    return tuple(cards)


def card_to_name(parent: Horse, state: State, rules: Rules) -> int:
    """The id of the card that the head lad would name: the best that would not pass anyway."""
    own = own_moves(parent, rules)
    return next(key for key in best_first(parent, state, rules) if key not in own)


def also_sure(parent: Horse, named: int, state: State, rules: Rules) -> list[int]:
    """The ids of the cards that follow the one that is named: the line's own, and any perk's."""
    own = [key for key in own_moves(parent, rules) if key != named]
    return [*own, *_favoured(parent, named, state, rules)][: FROM_EACH - 1]


def _favoured(parent: Horse, named: int, state: State, rules: Rules) -> list[int]:
    """The ids of the cards that a perk deals to a foal before any at random."""
    count = max(0, bonus("sure-cards", state, rules, parent))
    sure = {named, *own_moves(parent, rules)}
    return [key for key in best_first(parent, state, rules) if key not in sure][:count]
