"""What a missed contract costs: the family takes a card from the stable's best horse."""

from attrs import frozen

from horsegame.engine.championship.family import family_in, gain_from, match_in, taking
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.horse import OwnCard
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.card_worth import best_card, best_horse, dud
from horsegame.engine.stable.decks import card_name
from horsegame.engine.stable.learning import with_card
from horsegame.engine.views.mounts import nicknames_in

FOR_A_MISS = "for a missed contract"


@frozen
class CardForfeited(Event):
    horse: str
    card: int
    left: OwnCard
    """What it has instead."""

    def apply(self, state: State) -> State:
        return state.housing(with_card(state.horses[self.horse], self.card, self.left))

    def narrate(self, state: State, rules: Rules) -> Narration:
        taken = card_name(state.horses[self.horse].deck[self.card - 1], rules)
        left = card_name(self.left.stride, rules)
        text = f"forfeited {taken} to the {family_in(state, rules).name}, who left it {left}"
        return Narration(text, self.horse, tone="bad", news=93)


def forfeit_in_words(state: State, rules: Rules) -> str:
    """Say what the family would take if a contract were missed today, and what it would leave."""
    if card := card_at_stake(state, rules):
        return f"the family swaps a card for a dud: today, {card}"
    return "the family swaps a card for a dud"


def card_at_stake(state: State, rules: Rules) -> str:
    """Name the card that a miss would cost today, as in "Dobbin's Lemon", if there is a horse."""
    horse = best_horse(state, rules)
    if horse is None:
        return ""
    card = card_name(horse.deck[best_card(horse, state, rules) - 1], rules).removeprefix("the ")
    whose = nicknames_in(state, rules)[horse.id]
    return f"{whose}'s {card}"


def forfeit(context: CommandContext) -> Events:
    """Take the best card of the best horse, and give it to the champion if it has a use for it."""
    state, rules = context.state, context.rules
    horse = best_horse(state, rules)
    if horse is None:
        return
    family = family_in(state, rules)
    key = best_card(horse, state, rules)
    card = horse.deck[key - 1]
    left = OwnCard(dud(card, family.rule, rules), FOR_A_MISS, state.turn, horse.name)
    yield CardForfeited(horse.id, key, left)
    if gain_from(card, match_in(state).champion, family, rules):
        yield taking(card, f"from {horse.name}", state, rules)
