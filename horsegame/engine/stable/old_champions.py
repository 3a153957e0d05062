"""What a champion of an earlier run gives a new one: a foal, which brings one of its cards."""

from collections.abc import Sequence

from attrs import evolve

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import Horse, OwnCard
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.card_worth import ranked, rough_worth, rule_to_beat
from horsegame.engine.stable.decks import best_attribute, has_room_in, moves_of, strides_in
from horsegame.engine.stable.generation import roll_name
from horsegame.engine.stable.heredity import pedigree_of
from horsegame.engine.stable.learning import knowing
from horsegame.engine.stable.lines import passed_on


def as_foal_of(champion: Horse, horse: Horse, state: State, rules: Rules, dice: Dice) -> Horse:
    """A first horse, made the foal of an old champion and a stranger.

    It keeps its stats, so that the run is no easier, and its species, so that it can find a mate.
    """
    if not rules.legacy:
        raise Refusal("no-legacy", f"{champion.name} can have no foal under these rules.")
    if champion.colour in rules.species[horse.species].colours:
        horse = evolve(horse, colour=champion.colour)
    # The mate has the foal's coat, so that no genes which fit that coat belie the family tree.
    mate = evolve(horse, name=roll_name(rules, dice))
    foal = evolve(
        horse,
        markings=tuple(mark for mark in rules.horses.markings if mark in champion.markings),
        parents=pedigree_of((champion, mate)),
    )
    if horse.type and champion.type in rules.horses.types:
        foal = evolve(foal, type=champion.type)
    if not rules.learning:
        return foal
    brought = [
        evolve(passed_on(card, champion, rules), of_an_earlier_run=True)
        for card in _dearest_first(champion, state, rules)[: rules.legacy.cards]
    ]
    return evolve(foal, cards=with_cards(foal.cards, brought, state, rules))


def _dearest_first(champion: Horse, state: State, rules: Rules) -> list[OwnCard]:
    """A champion's cards: moves first, then those longest in the family, the rare, and the best."""
    moves = strides_in(rules).moves
    rule = rule_to_beat(state, rules)

    def dearness(card: OwnCard) -> tuple[bool, int, bool, float]:
        move = card.stride.move
        worth = rough_worth(card.stride, rule, rules)
        if not move:
            return False, 0, False, worth
        return True, card.generations, moves[move].sport is None, worth

    return sorted(with_a_deck(champion, rules).cards, key=dearness, reverse=True)


def with_cards(
    deck: Sequence[OwnCard], brought: Sequence[OwnCard], state: State, rules: Rules
) -> tuple[OwnCard, ...]:
    """A deck with each card that is brought in place of its weakest, or of a copy too many."""
    cards = list(deck)
    for card in brought:
        strides = [each.stride for each in cards]
        places = [key - 1 for key in ranked(strides, rule_to_beat(state, rules), rules)]
        places = [place for place in places if not cards[place].of_an_earlier_run]
        if not has_room_in(strides, card.stride.move):
            places = [place for place in places if strides[place].move == card.stride.move]
        if places:
            cards[places[0]] = card
    return tuple(cards)


def with_a_deck(champion: Horse, rules: Rules) -> Horse:
    """An old champion with its own deck, in which a move that has left the game is a plain card.

    One from before horses learnt has the moves of a sport of its best attribute, chosen by name.
    """
    if not champion.cards:
        best = best_attribute(champion)
        sports = [key for key, sport in rules.sports.items() if sport.attribute == best]
        taught = [Dice(champion.name).pick(sports)] if sports else []
        return knowing(champion, moves_of(taught, rules), rules)
    cards = []
    for card in champion.cards:
        if card.stride.move in (None, *strides_in(rules).moves):
            cards.append(card)
        else:
            cards.append(OwnCard(card.stride.plain))
    return evolve(champion, cards=tuple(cards))


def old_champion_in(beginning: State) -> str:
    """The name of the old champion whose foal a run was offered as it began, if there was one."""
    for horse in (*beginning.candidates, *beginning.horses.values()):
        if horse.parents:
            return horse.parents[0].name
    return ""
