"""A quick estimate of who will win a race with cards, for Suggest. A race card simulates instead.

The constants are a logistic fit to the races of Championships, ridden by the head lad.
"""

from statistics import fmean

from horsegame.engine.model.race import Fixture, Racer
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.form import PLAIN_CONSTITUTION, PLAIN_SPRINT_DIE, STEEPNESS
from horsegame.engine.stable.card_worth import rough_worth

# What each of these adds to the logarithm of a racer's strength.
A_PIP = 0.9
"""On every card."""
A_SPRINT_SIDE = 0.15
A_CONSTITUTION = 0.05
AN_EXHAUSTION = 0.6
LOOKING_AHEAD = 0.9
THE_PACER = -1.0
"""Beside a racer whose cards are as high as the paces."""


def card_rating(racer: Racer, fixture: Fixture, rules: Rules) -> float:
    """A racer's rating for a race with cards, on the scale that `chance_against` takes."""
    if racer.pacer:
        return (A_PIP * fmean(fixture.paces) + THE_PACER) / STEEPNESS
    strength = (
        A_PIP * fmean(rough_worth(card, fixture.rule, rules) for card in racer.deck)
        + A_SPRINT_SIDE * (rules.racing.sprint_die(racer.legs.dexterity) - PLAIN_SPRINT_DIE)
        + A_CONSTITUTION * (racer.legs.constitution - PLAIN_CONSTITUTION)
        - AN_EXHAUSTION * racer.exhaustion
    )
    if racer.style == "searching":
        strength += LOOKING_AHEAD
    return strength / STEEPNESS
