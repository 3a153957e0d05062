"""The weekly card of meets."""

from itertools import cycle
from math import ceil

from attrs import evolve, frozen

from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.dice import Dice, KeyedDice
from horsegame.engine.model.events import Event
from horsegame.engine.model.horse import ATTRIBUTES
from horsegame.engine.model.mechanic import Mechanic, mechanics_in
from horsegame.engine.model.rules.stable import Card, Sport
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import Meet, State
from horsegame.engine.stable.decks import moves_of


@frozen
class CardPosted(Event):
    meets: tuple[Meet, ...]

    def apply(self, state: State) -> State:
        return evolve(state, cards=(*state.cards, self.meets))


def meets_on(state: State, rules: Rules) -> tuple[Meet, ...]:
    """This week's meets. Under rules with no card, every sport has one."""
    if rules.card:
        return state.cards[0] if state.cards else ()
    return tuple(Meet(sport) for sport in rules.sports)


def meet_called(sport: str, state: State, rules: Rules) -> Meet:
    """This week's meet at a sport, which must be on the card."""
    for meet in meets_on(state, rules):
        if meet.sport == sport:
            return meet
    raise KeyError(sport)


def post_cards(context: CommandContext) -> Events:
    """Draw the cards that are not yet posted, as far ahead as the rules show them."""
    if card := context.rules.card:
        state = context.state
        for ahead in range(len(state.cards), card.weeks_ahead + 1):
            dice = KeyedDice(state.seed, state.turn + ahead, "card")
            if state.fashion:
                meets = _draw_in_fashion(card, state.turn + ahead, state, context.rules, dice)
            else:
                meets = _draw_card(card, context.rules.sports, dice)
            for mechanic in mechanics_in(context.rules, Mechanic.posted):
                meets = mechanic.posted(meets, state.turn + ahead, state)
            yield CardPosted(meets)


def _draw_in_fashion(
    card: Card, turn: int, state: State, rules: Rules, dice: Dice
) -> tuple[Meet, ...]:
    """A card whose teaching meets are at sports in fashion. The attributes take turns at meets."""
    grades = [name for name, grade in card.grades.items() for _ in range(grade.meets)]
    grades.sort(key=lambda name: not card.grades[name].teaches)
    left = list(dice.dealt(rules.sports))
    meets = []
    for name, attribute in zip(grades, cycle(dice.dealt(ATTRIBUTES))):
        teaches = card.grades[name].teaches
        fitting = [sport for sport in left if sport in state.fashion or not teaches]
        if not fitting:
            continue
        own = [sport for sport in fitting if rules.sports[sport].attribute == attribute]
        sport = (own or fitting)[0]
        left.remove(sport)
        if turn == state.last_turn:  # There would be no week in which to learn them.
            teaches = 0
        meets.append(Meet(sport, name, tuple(dice.draw(moves_of([sport], rules), teaches))))
    meets.sort(key=lambda meet: ATTRIBUTES.index(rules.sports[meet.sport].attribute))
    return tuple(meets)


def _draw_card(card: Card, sports: dict[str, Sport], dice: Dice) -> tuple[Meet, ...]:
    """An even share of sports for each attribute, with the week's grades shuffled among them."""
    grades = [name for name, grade in card.grades.items() for _ in range(grade.meets)]
    share = ceil(len(grades) / len(ATTRIBUTES))
    drawn = []
    for attribute in ATTRIBUTES:
        drawn += dice.draw([key for key in sports if sports[key].attribute == attribute], share)
    return tuple(map(Meet, drawn, dice.draw(grades, len(grades))))
