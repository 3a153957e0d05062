"""The pick of cards that a horse has earned, and the one that it forgets for it."""

from typing import Self

from attrs import evolve, frozen

from horsegame.engine.model.commands import CommandContext, Events, need_horse
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.drafts import Card, Draft, DraftKind, Hand, Owed
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.race.cards.field import cards_of
from horsegame.engine.stable.card_worth import best_horse, rough_worth, rule_to_beat
from horsegame.engine.stable.decks import card_name, card_of, has_room_in, strides_in
from horsegame.engine.stable.learning import as_learnt, check_learning, learn, need_card, to_forget
from horsegame.engine.views.mounts import nicknames_in


@frozen
class CardDraft(Draft):
    KIND = DraftKind("card")
    horse: str
    moves: tuple[str, ...]
    source: str
    """Where they come from, as in "at Polo"."""
    for_anybody: bool = False
    """Any horse may learn one, and `horse` is only the head lad's choice."""
    forget: int | None = None

    @classmethod
    def deal(cls, owed: Owed, state: State, rules: Rules, dice: Dice) -> Self | None:
        """Deal it to the first horse that has room for one of its cards, if any has."""
        learners = [state.horses.get(owed.horse)]
        if not owed.horse:
            learners = [best_horse(state, rules), *state.horses.values()]
        for horse in learners:
            if horse and any(has_room_in(horse.deck, move) for move in owed.moves):
                return cls(horse.id, owed.moves, owed.source, for_anybody=not owed.horse)
        return None

    def amended(self, horse: str | None, forget: int | None, state: State) -> Self:
        learner = need_horse(state, self.horse if horse is None else horse)
        if learner.id != self.horse and not self.for_anybody:
            earner = state.horses[self.horse].name
            raise Refusal("not-earned", f"{earner} earned this card, and no other can learn it.")
        if forget is not None:
            need_card(learner, forget)
        return evolve(self, horse=learner.id, forget=forget)

    def forgets(self, state: State, rules: Rules) -> int:
        """The id of the card that would be forgotten."""
        return self.forget or to_forget(state.horses[self.horse], state, rules)

    def hand(self, state: State, rules: Rules) -> Hand:
        horse = state.horses[self.horse]
        learnt = tuple(as_learnt(move, horse, state, rules) for move in self.moves)
        cards = tuple(
            Card(
                card.name,
                card.text,
                button=f"Learn {card.name}",
                subject=card,
            )
            for card in cards_of(learnt, strides_in(rules))
        )
        name = nicknames_in(state, rules)[horse.id]
        old = card_name(horse.deck[self.forgets(state, rules) - 1], rules)
        text = f"{name} may learn a card {self.source}, and forget {old}."
        decline = Card("Learn nothing", "Its deck stays as it is.")
        advised = self._advice(state, rules)
        return Hand("A card to learn", text, cards, decline, horse, "deck", advised)

    def _advice(self, state: State, rules: Rules) -> int:
        """The head lad's pick, or the answer that declines if none beats what it would replace."""
        deck = state.horses[self.horse].deck
        rule = rule_to_beat(state, rules)
        worths = {len(self.moves): rough_worth(deck[self.forgets(state, rules) - 1], rule, rules)}
        for number, move in enumerate(self.moves):
            if has_room_in(deck, move):
                worths[number] = rough_worth(card_of(move, rules), rule, rules)
        return max(worths, key=worths.__getitem__)

    def check(self, choice: int, state: State, rules: Rules) -> None:
        if choice < len(self.moves):
            horse = state.horses[self.horse]
            check_learning(horse, self.moves[choice], self.forgets(state, rules), rules)

    def take(self, choice: int, context: CommandContext) -> Events:
        state, rules = context.state, context.rules
        if choice < len(self.moves):
            horse = state.horses[self.horse]
            forgets = self.forgets(state, rules)
            yield learn(horse, self.moves[choice], forgets, self.source, state, rules)
