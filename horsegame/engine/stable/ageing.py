"""Birthdays, decline, and an honourable retirement."""

from horsegame.engine.commands import Events, Table
from horsegame.engine.events import Event, Telling, tagged
from horsegame.engine.horse import ATTRIBUTES, Horse
from horsegame.engine.perks.bonus import bonus
from horsegame.engine.records import changed, record
from horsegame.engine.rules import Rules
from horsegame.engine.score import points_for
from horsegame.engine.stable.fortunes import HorseChanged
from horsegame.engine.stable.roster import HorseLeft
from horsegame.engine.stable.spirit import is_only_adult
from horsegame.engine.state import State


@tagged("horse-aged")
@record
class HorseAged(Event):
    horse: str

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        return state.housing(changed(horse, age=horse.age + 1))

    def tell(self, state: State, rules: Rules) -> Telling:
        age = state.horses[self.horse].age + 1
        return Telling(f"turned {age}, and ate the candles", self.horse, news=2)


def week_of_year(turn: int, rules: Rules) -> int:
    return (turn - 1) % rules.ageing.year + 1 if rules.ageing else 0


def retiring_age(horse: Horse, state: State, rules: Rules) -> int | None:
    return rules.ageing.retires + bonus("lifespan", state, rules, horse) if rules.ageing else None


def grow_older(table: Table) -> Events:
    rules, ageing = table.rules, table.rules.ageing
    if not ageing:
        return
    today = week_of_year(table.state.turn, rules)
    for horse in table.state.horses.values():
        if horse.birthday != today or horse.joined == table.state.turn:
            continue
        yield HorseAged(horse.id)
        age = horse.age + 1 - bonus("lifespan", table.state, rules, horse)
        if age >= ageing.retires and not is_only_adult(horse, table.state):
            points = points_for(horse, rules) // rules.score.pasture_divisor
            yield HorseLeft(horse.id, "aged", points)
        elif age >= ageing.declines:
            for attribute in ATTRIBUTES:
                if horse[attribute] > rules.advancement.lowest:
                    yield HorseChanged(horse.id, attribute, -1)
