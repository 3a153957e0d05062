"""Evolving that comes by itself, as one draft: spirit, attributes, a card improved, or a quirk."""

from typing import Self

from attrs import frozen

from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.drafts import Card, Draft, DraftKind, Hand, Owed, Remark
from horsegame.engine.model.horse import ATTRIBUTES, Horse
from horsegame.engine.model.rules.strides import Stride
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.race.cards.field import cards_of
from horsegame.engine.stable.advancement import Evolve, HorseEvolved, rise_and_fall
from horsegame.engine.stable.decks import card_name, strides_in
from horsegame.engine.stable.learning import CardAltered, improvement, learning_in
from horsegame.engine.stable.quirks import QuirkGained, has_room_for
from horsegame.engine.views.mounts import nicknames_in


@frozen
class EvolvingDraft(Draft):
    KIND = DraftKind("evolving")
    horse: str
    card: int = 0
    better: Stride | None = None
    """The id of the card that could be improved, and what it would become."""
    quirk: str = ""

    @classmethod
    def deal(cls, owed: Owed, state: State, rules: Rules, dice: Dice) -> Self | None:
        horse = state.horses.get(owed.horse)
        if horse is None or horse.evolves > state.turn:
            return None
        quirks = (key for key in dice.dealt(rules.quirks) if has_room_for(key, horse, rules))
        quirk = next(quirks, "")
        if altered := improvement(horse, learning_in(rules).improvement, state, rules, dice):
            return cls(horse.id, altered.card, altered.stride, quirk)
        return cls(horse.id, quirk=quirk)

    def _kinds(self) -> list[str]:
        """Return what each answer changes, in order."""
        kinds = ["card"] if self.better else []
        if self.quirk:
            kinds.append("quirk")
        return [*kinds, "attributes", "spirit"]

    def hand(self, state: State, rules: Rules) -> Hand:
        horse = state.horses[self.horse]
        cards = tuple(self._card(kind, horse, rules) for kind in self._kinds())
        text = f"{nicknames_in(state, rules)[horse.id]} has evolved overnight. Say how."
        return Hand("Evolving", text, cards, horse=horse, topic="deck")

    def _card(self, kind: str, horse: Horse, rules: Rules) -> Card:
        if kind == "card" and self.better:
            return _better_card(horse.deck[self.card - 1], self.better, rules)
        if kind == "quirk":
            quirk = rules.quirks[self.quirk]
            button = f"Take up {quirk.name}"
            return Card(quirk.name, quirk.about, button=button, picture=("quirks", self.quirk))
        if kind == "attributes":
            return _attributes_card(horse, rules)
        roll = rules.advancement.spirit
        text = f"Its {horse.max_spirit} maximum spirit goes up by {roll.least} to {roll.most}."
        return Card("Spirit", text, button="Roll for spirit", picture=("evolving", "spirit"))

    def take(self, choice: int, context: CommandContext) -> Events:
        kind = self._kinds()[choice]
        if kind == "attributes":
            yield from Evolve(self.horse, "attributes").decide(context)
        elif kind == "spirit":
            yield from Evolve(self.horse, "spirit").decide(context)
        else:
            if kind == "card" and self.better:
                yield CardAltered(self.horse, self.card, self.better)
            else:
                yield QuirkGained(self.horse, self.quirk)
            yield HorseEvolved(self.horse, context.state.turn + context.rules.advancement.turns)


def _better_card(was: Stride, better: Stride, rules: Rules) -> Card:
    name = card_name(was, rules)
    change = f"from {was.number} to" if was.move else "to"
    text = f"Take {name} {change} {better.number}."
    (shown,) = cards_of((better,), strides_in(rules))
    return Card(
        "A better card",
        text,
        button=f"Improve {name}",
        remarks=(Remark(text), Remark(shown.text, "quiet")),
        picture=("evolving", "card"),
        subject=shown,
    )


def _attributes_card(horse: Horse, rules: Rules) -> Card:
    """The answer that rolls for each attribute, with its chances of going up or down by one."""
    sentences = []
    remarks = []
    for attribute in ATTRIBUTES:
        rise, fall = rise_and_fall(horse[attribute], rules)
        name = f"{attribute.title()} {horse[attribute]}"
        odds = f"+1: {rise:.0%}, -1: {fall:.0%}"
        sentences.append(f"{name}: {odds}.")
        remarks += [Remark(name), Remark(odds, "quiet")]
    return Card(
        "Attributes",
        " ".join(sentences),
        button="Roll for attributes",
        remarks=tuple(remarks),
        picture=("evolving", "attributes"),
    )
