"""A quick estimate of who will win, for Suggest and the bots. A race card simulates instead.

The constants are a logistic fit to races ridden by `smart`, with no surges or tricks.
"""

from collections.abc import Sequence
from math import exp

from horsegame.engine.model.race import Racer
from horsegame.engine.model.rules.course import Course
from horsegame.engine.model.ruleset import Rules

A_SPRINT_SIDE, A_CONSTITUTION, AN_EXHAUSTION = 0.28, 0.13, 0.4
A_KNACK, A_ZONE = 0.28, 0.75
THE_PACER, THE_PLAN, STEEPNESS = -0.7, 1.1, 0.55


def rating(racer: Racer, course: Course, rules: Rules) -> float:
    """The Movement of a plain horse that would do as well here."""
    legs, knacks = racer.legs, racer.knacks
    if racer.pacer:
        return legs.movement + THE_PACER
    edges = sum(knacks.sections.get(section.kind, 0) for section in course.sections)
    return (
        legs.movement
        + edges / len(course.sections)
        + A_SPRINT_SIDE * (rules.racing.sprint_die(legs.dexterity) - 4)
        + A_CONSTITUTION * (min(20, legs.constitution) - 10)
        - AN_EXHAUSTION * racer.exhaustion
        + THE_PLAN * (racer.style == "smart")
        + A_KNACK
        * (knacks.chase + knacks.lead + knacks.finish + knacks.company + knacks.second_wind)
        + A_ZONE * knacks.head_start
        + knacks.fury
    )


def strength(ratings: Sequence[float]) -> float:
    """A side's chance to win is its share of the whole field's."""
    return sum(exp(STEEPNESS * min(200, each)) for each in ratings)


def chance_against(ours: Sequence[float], theirs: Sequence[float]) -> float:
    return strength(ours) / strength([*ours, *theirs])
