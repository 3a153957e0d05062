"""The weekly card of meets."""

from horsegame.engine.commands import Events, Table
from horsegame.engine.dice import Dice, Luck
from horsegame.engine.events import Event, tagged
from horsegame.engine.horse import ATTRIBUTES
from horsegame.engine.records import changed, record
from horsegame.engine.rules import Rules
from horsegame.engine.stable.rules import Card
from horsegame.engine.state import Meet, State


@tagged("card-posted")
@record
class CardPosted(Event):
    meets: tuple[Meet, ...]

    def apply(self, state: State) -> State:
        return changed(state, cards=(*state.cards, self.meets))


def meets_on(state: State, rules: Rules) -> tuple[Meet, ...]:
    if rules.card:
        return state.cards[0] if state.cards else ()
    return tuple(Meet(sport) for sport in rules.sports)


def post_cards(table: Table) -> Events:
    if card := table.rules.card:
        state = table.state
        for ahead in range(len(state.cards), card.weeks_ahead + 1):
            dice = Luck(state.seed, state.turn + ahead)("card")
            yield CardPosted(_draw_card(card, table.rules, dice))


def _draw_card(card: Card, rules: Rules, dice: Dice) -> tuple[Meet, ...]:
    grades = [name for name, grade in card.grades.items() for _ in range(grade.meets)]
    each = -(-len(grades) // len(ATTRIBUTES))
    sports = []
    for attribute in ATTRIBUTES:
        suited = [name for name, sport in rules.sports.items() if sport.attribute == attribute]
        sports += dice.draw(suited, each)
    return tuple(map(Meet, sports, dice.draw(grades, len(grades))))
