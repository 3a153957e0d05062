"""One figure for how ready a horse is for the final, whose chance to win is nothing for months."""

from typing import NamedTuple

from attrs import evolve

from horsegame.engine.championship.big_race import BigRace
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.race.entry import as_racer
from horsegame.engine.race.form import THE_PLAN, rating
from horsegame.engine.stable.lessons import gained_from, lesson_length


class FinalForm(NamedTuple):
    """How good a horse would be in the final, in points of Speed, once it is rested."""

    horse: str
    speed: int
    craft: int
    """Its sprint, stamina and ground, its rider, and the brasses that are not Speed."""
    surges: int
    """All that its spirit would pay for, spread over the race."""
    teachable: int
    """What a Speed lesson in every week that is left would add. It is not in the total."""
    unrounded: float

    @property
    def total(self) -> int:
        return self.speed + self.craft + self.surges


class FormGuide(NamedTuple):
    horses: dict[str, FinalForm]
    """Those whose legs are known, the best first."""
    theirs: int
    """The form of the best of the rivals."""
    par: int
    """The form to have by now, on a straight line from a plain horse to the rivals on the day."""

    @property
    def best(self) -> FinalForm | None:
        return max(self.horses.values(), key=lambda form: form.total, default=None)


def form_guide(final: BigRace, state: State, rules: Rules) -> FormGuide:
    """Each tried horse's form for the final, with the rivals' and this week's par."""
    theirs = max(rating(rival, final.fixture.course, rules) for rival in final.fixture.rivals)
    plain = rules.species[rules.market.usual].movement + THE_PLAN
    year = min(final.turn, rules.year.weeks) if rules.year else final.turn
    to_go = min(1, (final.turn - state.turn) / year)
    forms = (_form(horse, final, state, rules) for horse in state.horses.values() if horse.revealed)
    ranked = {form.horse: form for form in sorted(forms, key=lambda form: -form.total)}
    return FormGuide(ranked, round(theirs), round(theirs - (theirs - plain) * to_go))


def well_rested(horse: Horse) -> Horse:
    """The horse as it would be after a long rest."""
    return evolve(horse, spirit=horse.max_spirit, exhaustion=0, worked=0)


def _form(horse: Horse, final: BigRace, state: State, rules: Rules) -> FinalForm:
    racer = as_racer(well_rested(horse), final.fixture, state, rules)
    course = final.fixture.course
    speed = racer.legs.movement
    knacks = racer.knacks
    surges = knacks.surge * min(1, len(knacks.surge_costs) / course.rounds)
    had = horse.schooling.get("movement", 0)
    weeks = final.turn - max(state.turn, horse.debut)
    then = had + max(0, weeks) * lesson_length(horse, state, rules)
    teachable = gained_from(then, "movement", rules) - gained_from(had, "movement", rules)
    rated = rating(racer, course, rules)
    return FinalForm(
        horse.id, speed, round(rated) - speed, round(surges), teachable, rated + surges
    )
