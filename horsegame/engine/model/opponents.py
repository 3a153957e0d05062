"""What the game calls those whom the stable is up against."""

from horsegame.engine.model.rules.course import Course
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State

NAMELESS = "opponents"


def mortgage_holders(state: State, rules: Rules) -> str:
    """The name of those who hold the mortgage, in the plural, to follow a "the"."""
    if match := state.championship.match:
        return rules.families[match.family].name
    if not rules.mortgage:
        return NAMELESS
    return rules.mortgage.opponents or _side_of(rules.mortgage.course)


def challengers(rules: Rules) -> str:
    """The name of those who ride the match for a horse, in the plural, to follow a "the"."""
    if not rules.challenge:
        return NAMELESS
    return rules.challenge.opponents or _side_of(rules.courses[rules.challenge.course])


def _side_of(course: Course) -> str:
    for rival in course.rivals:
        if rival.side:
            return f"{rival.side}s"
    return NAMELESS
