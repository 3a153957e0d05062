"""Changing a horse's deck: learning a card in place of another, and improving one."""

from collections.abc import Iterable

from attrs import evolve, frozen

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.horse import Horse, OwnCard
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.learning import Learning
from horsegame.engine.model.rules.strides import MOST_COPIES, Stride
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.perks.bonus import bonus
from horsegame.engine.stable.card_worth import improved, ranked, rule_to_beat
from horsegame.engine.stable.decks import (
    best_attribute,
    card_name,
    card_of,
    deck_of,
    has_room_in,
    moves_of,
    with_moves,
)


def learning_in(rules: Rules) -> Learning:
    if rules.learning is None:
        raise Refusal("no-such-rule", f"Horses learn no cards under the {rules.name} rules.")
    return rules.learning


def with_card(horse: Horse, key: int, card: OwnCard) -> Horse:
    """The horse with this card in place of the one with that id."""
    return evolve(horse, cards=(*horse.cards[: key - 1], card, *horse.cards[key:]))


@frozen
class CardLearnt(Event):
    horse: str
    forgets: int
    card: OwnCard

    def apply(self, state: State) -> State:
        return state.housing(with_card(state.horses[self.horse], self.forgets, self.card))

    def narrate(self, state: State, rules: Rules) -> Narration:
        new = card_name(self.card.stride, rules)
        old = card_name(state.horses[self.horse].deck[self.forgets - 1], rules)
        text = f"learnt {new} {self.card.source}, and forgot {old}"
        return Narration(text, self.horse, tone="good", news=52)


@frozen
class CardAltered(Event):
    """A card has a new number or a new suit, and is otherwise the card that it was."""

    horse: str
    card: int
    stride: Stride

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        card = evolve(horse.cards[self.card - 1], stride=self.stride)
        return state.housing(with_card(horse, self.card, card))

    def narrate(self, state: State, rules: Rules) -> Narration:
        was = state.horses[self.horse].deck[self.card - 1]
        if was.suit == self.stride.suit:
            text = f"took {card_name(was, rules)} to {self.stride.number}"
        else:
            text = f"turned {card_name(was, rules)} to {self.stride.suit.title()}"
        return Narration(text, self.horse, tone="good", news=5)


def need_card(horse: Horse, key: int) -> Stride:
    """The horse's card with that id, or a refusal."""
    if type(key) is not int or not 1 <= key <= len(horse.cards):
        raise Refusal("no-such-card", f"{horse.name} has no card {key!r}.")
    return horse.deck[key - 1]


def to_forget(horse: Horse, state: State, rules: Rules) -> int:
    """The id of the card that the head lad would have a horse forget."""
    return ranked(horse.deck, rule_to_beat(state, rules), rules)[0]


def check_learning(horse: Horse, move: str, forget: int, rules: Rules) -> None:
    """Refuse a card that would be one too many of its move."""
    need_card(horse, forget)
    kept = horse.deck[: forget - 1] + horse.deck[forget:]
    if not has_room_in(kept, move):
        name = card_name(card_of(move, rules), rules)
        raise Refusal("enough", f"{horse.name} has {MOST_COPIES} of {name}, and can have no more.")


def learn(
    horse: Horse, move: str, forget: int, source: str, state: State, rules: Rules
) -> CardLearnt:
    """The event in which a horse learns a move."""
    card = OwnCard(as_learnt(move, horse, state, rules), source, max(1, state.turn), horse.name)
    return CardLearnt(horse.id, forget, card)


def as_learnt(move: str, horse: Horse, state: State, rules: Rules) -> Stride:
    """A move's card as this horse would learn it, with any perk counted."""
    card = card_of(move, rules)
    if bonus("dye", state, rules, horse) > 0:
        card = card._replace(suit=best_attribute(horse))
    if (polish := bonus("polish", state, rules, horse)) > 0:
        card = improved(card, polish, rule_to_beat(state, rules), rules)
    return card


def improvement(
    horse: Horse, by: int, state: State, rules: Rules, dice: Dice
) -> CardAltered | None:
    """The event that improves one of a horse's moves, or with none to improve, a plain card."""
    rule = rule_to_beat(state, rules)
    options = [
        CardAltered(horse.id, key, better)
        for key, card in enumerate(horse.deck, 1)
        if (better := improved(card, by, rule, rules)) != card
    ]
    of_moves = [option for option in options if option.stride.move]
    return dice.pick(of_moves or options) if options else None


def improvement_of_the_weakest(
    horse: Horse, by: int, state: State, rules: Rules
) -> CardAltered | None:
    """The event that improves a horse's weakest card, of those that can be improved."""
    rule = rule_to_beat(state, rules)
    for key in ranked(horse.deck, rule, rules):
        card = horse.deck[key - 1]
        if (better := improved(card, by, rule, rules)) != card:
            return CardAltered(horse.id, key, better)
    return None


def best_first(horse: Horse, state: State, rules: Rules) -> list[int]:
    """The ids of a horse's cards: its moves from the best down, and then its plain cards."""
    ids = ranked(horse.deck, rule_to_beat(state, rules), rules)[::-1]
    return sorted(ids, key=lambda key: not horse.deck[key - 1].move)


def knowing(horse: Horse, moves: Iterable[str], rules: Rules) -> Horse:
    """A stranger that has these moves in place of its lowest cards."""
    deck = with_moves(deck_of(horse, rules), moves, rules)
    return evolve(horse, cards=tuple(map(OwnCard, deck)))


def schooled(horse: Horse, count: int, state: State, rules: Rules, dice: Dice) -> Horse:
    """A stranger with so many moves that are in fashion, those of its best attribute first."""
    if not rules.learning:
        return horse
    best = best_attribute(horse)
    moves = list(dice.dealt(moves_of(state.fashion, rules)))
    moves.sort(key=lambda move: card_of(move, rules).suit != best)
    return knowing(horse, moves[:count], rules)
