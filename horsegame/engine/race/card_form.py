"""A quick estimate of who will win a race with cards, to pick out the likely horses.

It is often out by a tenth or more, so whatever a player is shown is simulated instead.
The constants are a logistic fit to the races of Championships, ridden by the head lad.
"""

from statistics import fmean

from horsegame.engine.model.race import Fixture, Racer
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.form import PLAIN_CONSTITUTION, PLAIN_SPRINT_DIE, STEEPNESS
from horsegame.engine.stable.card_worth import rough_worth

# What each of these adds to the logarithm of a racer's strength.
A_PIP = 0.5
"""On every card."""
A_SPRINT_SIDE = 0.14
A_CONSTITUTION = 0.1
A_BYLAW = 0.6
A_PACE = 5.5
EVEN_PACE = 10.8
"""The mean pace at which the pacer is as strong as a plain deck. Under it, it seldom wins."""
A_PLAIN_DECK = 6.5


def card_rating(racer: Racer, fixture: Fixture, rules: Rules) -> float:
    """A racer's rating for a race with cards, on the scale that `chance_against` takes."""
    if racer.pacer:
        return (A_PIP * A_PLAIN_DECK + A_PACE * (fmean(fixture.paces) - EVEN_PACE)) / STEEPNESS
    strength = (
        A_PIP * fmean(rough_worth(card, fixture.rule, rules) for card in racer.deck)
        + A_SPRINT_SIDE * (rules.racing.sprint_die(racer.legs.dexterity) - PLAIN_SPRINT_DIE)
        + A_CONSTITUTION * (racer.legs.constitution - PLAIN_CONSTITUTION)
        + A_BYLAW * len(racer.bylaws)
    )
    return strength / STEEPNESS
