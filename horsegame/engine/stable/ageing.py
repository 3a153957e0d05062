"""Birthdays, decline, and an honourable retirement."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.horse import ATTRIBUTES, Horse
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.perks.bonus import bonus
from horsegame.engine.stable.roster import HorseLeft
from horsegame.engine.stable.score import points_for
from horsegame.engine.stable.spirit import is_only_adult
from horsegame.engine.stable.stat_changes import HorseChanged


@frozen
class HorseAged(Event):
    horse: str

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        return state.housing(evolve(horse, age=horse.age + 1))

    def narrate(self, state: State, rules: Rules) -> Narration:
        age = state.horses[self.horse].age + 1
        return Narration(f"turned {age}, and ate the candles", self.horse, news=2)


def week_of_year(turn: int, rules: Rules) -> int:
    """The week of a horse's year, from 1, or 0 under rules with no ageing."""
    return (turn - 1) % rules.ageing.year + 1 if rules.ageing else 0


def retiring_age(horse: Horse, state: State, rules: Rules) -> int | None:
    """The age at which this horse will retire, or None under rules with no ageing."""
    if not rules.ageing:
        return None
    return rules.ageing.retires + bonus("lifespan", state, rules, horse)


def last_week_of(horse: Horse, state: State, rules: Rules) -> int | None:
    """The last week before a horse retires, where every horse has its birthday at new year."""
    ageing, age = rules.ageing, retiring_age(horse, state, rules)
    if not ageing or not ageing.at_new_year or age is None:
        return None
    years_gone = max(0, state.turn - 1) // ageing.year
    return (years_gone + max(1, age - horse.age)) * ageing.year


def grow_older(context: CommandContext) -> Events:
    """Age each horse whose birthday it is. The old decline, and the oldest retire."""
    rules = context.rules
    ageing = rules.ageing
    if not ageing:
        return
    today = week_of_year(context.state.turn, rules)
    for horse in context.state.horses.values():
        birthday = 1 if ageing.at_new_year else horse.birthday
        if birthday != today or horse.joined == context.state.turn:
            continue
        yield HorseAged(horse.id)
        age = horse.age + 1 - bonus("lifespan", context.state, rules, horse)
        if age >= ageing.retires and not is_only_adult(horse, context.state):
            points = points_for(horse, rules) // rules.score.pasture_divisor
            yield HorseLeft(horse.id, "aged", points)
        elif age >= ageing.declines:
            for attribute in ATTRIBUTES:
                if horse[attribute] > rules.advancement.lowest:
                    yield HorseChanged(horse.id, attribute, -1)
