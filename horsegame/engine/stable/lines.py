"""A card's memory as it passes down a line, until a move takes the name of its founder."""

from collections.abc import Iterator

from attrs import evolve, frozen

from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.horse import Horse, OwnCard
from horsegame.engine.model.nicknames import nicknames
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.decks import card_name


@frozen
class MoveNamed(Event):
    """A foal's card has just become its line's own. The foal was born with it already named."""

    horse: str
    card: int

    def apply(self, state: State) -> State:
        return state

    def narrate(self, state: State, rules: Rules) -> Narration:
        card = state.horses[self.horse].deck[self.card - 1]
        text = f"was born with {card_name(card, rules)}, now the line's own move"
        return Narration(text, self.horse, tone="good", news=75)


@frozen
class CardsRelabelled(Event):
    """A horse's cards remember somebody who has been renamed."""

    horse: str
    cards: tuple[OwnCard, ...]

    def apply(self, state: State) -> State:
        return state.housing(evolve(state.horses[self.horse], cards=self.cards))


def passed_on(card: OwnCard, parent: Horse, rules: Rules) -> OwnCard:
    """A parent's card as its foal has it.

    A move that came from no parent has this one as its founder, however it was come by.
    """
    if not card.generations and (card.stride.move or card.source):
        card = evolve(card, by=parent.name, by_id=parent.id)
    card = evolve(card, parent=parent.name, generations=card.generations + 1)
    is_old = rules.lines is not None and card.generations >= rules.lines.generations
    if is_old and card.stride.move and card.by and not card.stride.founder:
        return _named_for(card.by, card, rules)
    return card


def _named_for(name: str, card: OwnCard, rules: Rules) -> OwnCard:
    (nickname,) = nicknames((name,), rules.names.nouns)
    return evolve(card, stride=card.stride._replace(founder=nickname))


def newly_named(cards: tuple[OwnCard, ...], rules: Rules) -> list[int]:
    """The ids of the cards that took their founder's name at this birth, one for each name."""
    if not rules.lines:
        return []
    named = {
        card_name(card.stride, rules): key
        for key, card in enumerate(cards, 1)
        if card.stride.founder and card.generations == rules.lines.generations
    }
    return list(named.values())


def own_moves(parent: Horse, rules: Rules) -> list[int]:
    """The ids of the line's own moves that a parent always passes on, the oldest first."""
    if not rules.lines:
        return []
    named = [key for key, card in enumerate(parent.cards, 1) if card.stride.founder]
    named.sort(key=lambda key: -parent.cards[key - 1].generations)
    return named[: rules.lines.sure]


def relabelled(renamed: Horse, name: str, state: State, rules: Rules) -> Iterator[CardsRelabelled]:
    """The events by which the stable's cards come to remember a horse by its new name."""
    for horse in state.horses.values():
        cards = tuple(_relabel(card, horse, renamed, name, rules) for card in horse.cards)
        if cards != horse.cards:
            yield CardsRelabelled(horse.id, cards)


def _relabel(card: OwnCard, holder: Horse, renamed: Horse, name: str, rules: Rules) -> OwnCard:
    if not card.generations:
        return evolve(card, by=name) if card.by and holder.id == renamed.id else card
    if card.parent == renamed.name and renamed.id in holder.kin[:2]:
        card = evolve(card, parent=name)
    # Ids begin again in each run.
    if card.by_id == renamed.id and not card.of_an_earlier_run:
        card = evolve(card, by=name)
        if card.stride.founder:
            card = _named_for(name, card, rules)
    return card
