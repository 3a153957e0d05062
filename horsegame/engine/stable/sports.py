"""The twelve sports, and the weekly card."""

from functools import lru_cache
from typing import NamedTuple

from horsegame.engine.commands import Events, Table
from horsegame.engine.dice import Dice, Luck, chance_under
from horsegame.engine.events import Event, HorsePayment, Telling, tagged
from horsegame.engine.horse import ATTRIBUTES, Horse
from horsegame.engine.records import changed, record
from horsegame.engine.rules import Rules
from horsegame.engine.stable.rules import Card, Grade
from horsegame.engine.stable.spirit import is_spared, lose_spirit
from horsegame.engine.state import Meet, State

OPEN = Grade(meets=0, modifier=0, prize=1, renown=0)
D20 = range(1, 21)


@tagged("card-posted")
@record
class CardPosted(Event):
    meets: tuple[Meet, ...]

    def apply(self, state: State) -> State:
        return changed(state, cards=(*state.cards, self.meets))


@tagged("meet-won")
@record
class MeetWon(HorsePayment):
    account = "prizes"
    sport: str
    roll: int
    need: int
    renown: int = 0

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        profit, won = horse.profit + self.amount, horse.meets_won + 1
        horse = changed(horse, profit=profit, meets=horse.meets + 1, meets_won=won)
        state = self._paid(state, {**state.horses, horse.id: horse})
        return changed(state, renown=state.renown + self.renown)

    def tell(self, state: State, rules: Rules) -> Telling:
        text, dice = f"won at {rules.sports[self.sport].name}", f"d20: {self.roll} ≤ {self.need}"
        return Telling(text, self.horse, dice, "good", news=10 + min(45, self.amount // 10))


@tagged("meet-lost")
@record
class MeetLost(Event):
    horse: str
    sport: str
    roll: int
    need: int

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        return state.housing(changed(horse, meets=horse.meets + 1))

    def tell(self, state: State, rules: Rules) -> Telling:
        text, dice = f"lost at {rules.sports[self.sport].name}", f"d20: {self.roll} > {self.need}"
        return Telling(text, self.horse, dice, "bad", news=4)


class Entry(NamedTuple):
    roll: int
    need: int
    prize: int = 0
    second_roll: int = 0
    spirit_loss: int = 0

    @property
    def won(self) -> bool:
        return self.roll <= self.need


def try_for(attribute: int, grade: Grade, rules: Rules, dice: Dice) -> Entry:
    """Roll the attribute or under to win; a loss costs spirit."""
    roll, need = dice.d(20), attribute + grade.modifier
    if roll <= need:
        return Entry(roll, need, roll * grade.prize)
    second = dice.d(20)
    return Entry(roll, need, 0, second, spirit_loss(attribute, second, rules))


def compete(table: Table, horse: Horse, meet: Meet) -> Events:
    rules, dice = table.rules, table.dice("sport", f"{horse.id}/{meet.sport}")
    grade = grade_of(meet, rules)
    entry = try_for(horse[rules.sports[meet.sport].attribute], grade, rules, dice)
    if entry.won:
        yield MeetWon(entry.prize, horse.id, meet.sport, entry.roll, entry.need, grade.renown)
    else:
        yield MeetLost(horse.id, meet.sport, entry.roll, entry.need)
        yield from lose_spirit(table, horse.id, entry.spirit_loss, entry.second_roll, 20)


def spirit_loss(attribute: int, roll: int, rules: Rules) -> int:
    return -(-abs(attribute - roll) // rules.spirit.loss_divisor)


def grade_of(meet: Meet, rules: Rules) -> Grade:
    return rules.card.grades[meet.grade] if rules.card else OPEN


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


@record
class Prospect:
    """The exact odds of one entry."""

    win: float
    prize: float
    spirit_loss: float
    slump: float
    retirement: float


def prospect(horse: Horse, meet: Meet, state: State, rules: Rules) -> Prospect:
    attribute, spared = horse[rules.sports[meet.sport].attribute], is_spared(horse, state, rules)
    return _prospect(attribute, horse.spirit, spared, meet.grade, rules)


@lru_cache(maxsize=8192)
def _prospect(attribute: int, spirit: int, spared: bool, grade_name: str, rules: Rules) -> Prospect:
    grade = grade_of(Meet("", grade_name), rules)
    need = attribute + grade.modifier
    win = chance_under(need)
    losses = [spirit_loss(attribute, roll, rules) for roll in D20]
    slump = (1 - win) * sum(0 < spirit <= loss for loss in losses) / 20
    pasture = rules.spirit.table.count("pasture") / len(rules.spirit.table)
    return Prospect(
        win=win,
        prize=sum(roll for roll in D20 if roll <= need) * grade.prize / 20,
        spirit_loss=(1 - win) * sum(losses) / 20,
        slump=slump,
        retirement=0.0 if spared else slump * pasture,
    )
