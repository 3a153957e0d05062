"""Training under racecraft: weeks of lessons add up to a gain, and each gain takes more of them."""

from itertools import accumulate
from typing import cast

from attrs import evolve, frozen

from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.events import Event, HorsePayment, Narration
from horsegame.engine.model.horse import ATTRIBUTES, Horse
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.championship import Lessons, in_season
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.words import counted, stat_name
from horsegame.engine.perks.bonus import bonus, scaled
from horsegame.engine.stable.stat_changes import HorseChanged, Stat


@frozen
class LessonTaken(HorsePayment):
    account = "care"
    stat: str

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration(f"had a lesson in {stat_name(self.stat)}", self.horse, news=3)


@frozen
class HorseSchooled(Event):
    horse: str
    stat: str
    weeks: int
    """All that it has now had in this stat."""

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        return state.housing(evolve(horse, schooling={**horse.schooling, self.stat: self.weeks}))

    def narrate(self, state: State, rules: Rules) -> Narration | None:
        lessons = lessons_in(self.stat, rules)
        left = _to_go(self.weeks, lessons)
        if not left or self.weeks in accumulate(lessons.weeks):
            return None
        return Narration(
            f"is {counted(left, 'lesson')} from more {stat_name(self.stat)}", self.horse
        )


def lessons_in(stat: str, rules: Rules) -> Lessons:
    """The terms of lessons in a stat, or a refusal if there are none."""
    if not rules.racecraft or stat not in rules.racecraft.lessons:
        raise Refusal("bad-stat", f"There are no lessons in {stat!r}.")
    return rules.racecraft.lessons[stat]


def _to_go(had: int, lessons: Lessons) -> int:
    """The weeks from those that it has had to the next gain, or 0 after the last."""
    for total in accumulate(lessons.weeks):
        if total > had:
            return total - had
    return 0


def weeks_to_gain(horse: Horse, stat: str, rules: Rules) -> int:
    """The weeks of schooling to a horse's next gain in a stat, or 0 if it can learn no more."""
    if any(stat == each and horse[each] >= rules.advancement.highest for each in ATTRIBUTES):
        return 0
    return _to_go(horse.schooling.get(stat, 0), lessons_in(stat, rules))


def tuition(horse: Horse, stat: str, state: State, rules: Rules) -> int:
    """The fee for one lesson."""
    return scaled(lessons_in(stat, rules).fee, bonus("tuition", state, rules, horse))


def lesson_length(horse: Horse, state: State, rules: Rules) -> int:
    """The weeks of schooling that one lesson is worth."""
    return max(1, 1 + bonus("schooling", state, rules, horse))


def check_lesson(horse: Horse, stat: str, rules: Rules) -> None:
    if not weeks_to_gain(horse, stat, rules):
        raise Refusal("fully-trained", f"{horse.name} can learn no more {stat_name(stat)}.")


def take_lesson(context: CommandContext, key: str, stat: str, before: State) -> Events:
    """Pay for a lesson, and school the horse. `before` is the stable as the card showed it."""
    horse = before.horses[key]
    rules = context.rules
    yield LessonTaken(-tuition(horse, stat, before, rules), key, stat)
    yield from school(context.state.horses[key], stat, lesson_length(horse, before, rules), rules)


def gained_from(weeks: int, stat: str, rules: Rules) -> int:
    """What so many weeks of schooling add to a stat."""
    if not rules.racecraft or stat not in rules.racecraft.lessons:
        return 0
    lessons = rules.racecraft.lessons[stat]
    return sum(lessons.gain for end in accumulate(lessons.weeks) if end <= weeks)


def school(horse: Horse, stat: str, weeks: int, rules: Rules) -> Events:
    """Add weeks of schooling in a stat, and any gain that they complete."""
    if not weeks_to_gain(horse, stat, rules):
        return
    had = horse.schooling.get(stat, 0)
    yield HorseSchooled(horse.id, stat, had + weeks)
    gain = gained_from(had + weeks, stat, rules) - gained_from(had, stat, rules)
    for attribute in ATTRIBUTES:
        if attribute == stat:
            gain = min(gain, rules.advancement.highest - horse[attribute])
    if gain:
        yield HorseChanged(horse.id, cast(Stat, stat), gain)


def seasons_pace(turn: int, rules: Rules, for_sale: bool = False) -> int:
    """The Movement that the season has added to other stables' racers, since they train too."""
    craft = rules.racecraft
    year = rules.year
    if not craft or not year:
        return 0
    pace = craft.dealer_pace if for_sale and craft.dealer_pace else craft.pace
    return in_season(pace, year.season_number(turn))
