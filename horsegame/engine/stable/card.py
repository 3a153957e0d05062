"""The weekly card of meets."""

from functools import lru_cache

from horsegame.engine.commands import Events, Table
from horsegame.engine.dice import Dice, Luck
from horsegame.engine.events import Event, tagged
from horsegame.engine.horse import ATTRIBUTES
from horsegame.engine.records import changed, record
from horsegame.engine.rules import Rules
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
            dice = Luck(state.seed, state.turn + ahead, "card")
            yield CardPosted(_draw_card(table.rules, dice))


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
