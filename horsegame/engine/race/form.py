"""A quick estimate of who will win, for Suggest and the bots. A race card simulates instead.

The constants are a logistic fit to races ridden by `smart`, with no surges or tricks.
"""

from collections.abc import Sequence
from math import exp, fsum

from horsegame.engine.model.race import Racer
from horsegame.engine.model.rules.course import Course
from horsegame.engine.model.ruleset import Rules

# What each of these is worth, in points of Movement.
A_SPRINT_SIDE = 0.28
A_CONSTITUTION = 0.13
AN_EXHAUSTION = 0.4
A_KNACK = 0.28
A_ZONE = 0.75
THE_PACER = -0.7
THE_PLAN = 1.1

STEEPNESS = 0.55
"""How quickly a better rating becomes a better chance."""
HIGHEST_RATING = 200
"""Any higher counts as this, so that a strength cannot overflow."""
PLAIN_SPRINT_DIE = 4
PLAIN_CONSTITUTION = 10


def rating(racer: Racer, course: Course, rules: Rules) -> float:
    """The Movement of a plain horse that would do as well here."""
    legs, knacks = racer.legs, racer.knacks
    if racer.pacer:
        return legs.movement + THE_PACER
    edges = sum(knacks.sections.get(section.kind, 0) for section in course.sections)
    planning = THE_PLAN if racer.style == "smart" else 0
    occasional = knacks.chase + knacks.lead + knacks.finish + knacks.company + knacks.second_wind
    return (
        legs.movement
        + edges / len(course.sections)
        + A_SPRINT_SIDE * (rules.racing.sprint_die(legs.dexterity) - PLAIN_SPRINT_DIE)
        + A_CONSTITUTION * (min(20, legs.constitution) - PLAIN_CONSTITUTION)
        - AN_EXHAUSTION * racer.exhaustion
        + planning
        + A_KNACK * occasional
        + A_ZONE * knacks.head_start
        + knacks.fury
    )


def strength(ratings: Sequence[float]) -> float:
    """The strength of a side with these ratings. Its share of the field's is its chance to win."""
    return fsum(exp(STEEPNESS * min(HIGHEST_RATING, each)) for each in ratings)


def chance_against(ours: Sequence[float], theirs: Sequence[float]) -> float:
    """The chance that one of ours wins, given everyone's ratings."""
    return strength(ours) / strength([*ours, *theirs])
