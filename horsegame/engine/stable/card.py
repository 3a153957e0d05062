"""The weekly card of meets."""

from functools import lru_cache

from attrs import evolve, frozen

from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.dice import Dice, KeyedDice
from horsegame.engine.model.events import Event
from horsegame.engine.model.horse import ATTRIBUTES
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import Meet, State


@frozen
class CardPosted(Event):
    meets: tuple[Meet, ...]

    def apply(self, state: State) -> State:
        return evolve(state, cards=(*state.cards, self.meets))


def meets_on(state: State, rules: Rules) -> tuple[Meet, ...]:
    if rules.card:
        return state.cards[0] if state.cards else ()
    return tuple(Meet(sport) for sport in rules.sports)


def post_cards(context: CommandContext) -> Events:
    if card := context.rules.card:
        state = context.state
        for ahead in range(len(state.cards), card.weeks_ahead + 1):
            dice = KeyedDice(state.seed, state.turn + ahead, "card")
            yield CardPosted(_draw_card(context.rules, dice))


def _draw_card(rules: Rules, dice: Dice) -> tuple[Meet, ...]:
    grades, suits = _decks(rules)
    each = -(-len(grades) // len(suits))
    sports = [sport for suit in suits for sport in dice.draw(suit, each)]
    return tuple(map(_meet, sports, dice.draw(grades, len(grades))))


@lru_cache(maxsize=8)
def _decks(rules: Rules) -> tuple[list[str], list[list[str]]]:
    """A week's grades, and the sports for each attribute."""
    grades, sports = rules.card.grades if rules.card else {}, rules.sports
    return (
        [name for name, grade in grades.items() for _ in range(grade.meets)],
        [[name for name in sports if sports[name].attribute == each] for each in ATTRIBUTES],
    )


_meet = lru_cache(maxsize=256)(Meet)
