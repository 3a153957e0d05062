"""Meets and races that have been posted, as plain records for a script to plan by."""

from attrs import frozen

from horsegame.engine.model.horse import Attribute
from horsegame.engine.model.race import Fixture
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.race.cards.field import Card, grounds_of
from horsegame.engine.views.mounts import shown_moves


@frozen
class PostedMeet:
    sport: str
    attribute: Attribute
    grade: str
    cards: tuple[Card, ...]
    """Those that its winner may choose from."""
    contested: bool
    """The family has entered it."""


def next_meets(state: State, rules: Rules) -> tuple[PostedMeet, ...]:
    """Next week's meets, or none if they have not been posted."""
    if len(state.cards) < 2:
        return ()
    return tuple(
        PostedMeet(
            meet.sport,
            rules.sports[meet.sport].attribute,
            meet.grade,
            shown_moves(meet.moves, rules),
            meet.contested,
        )
        for meet in state.cards[1]
    )


@frozen
class Route:
    """The kind of section, the pace and the suit of each round of a race with cards."""

    sections: tuple[str, ...]
    paces: tuple[int, ...]
    grounds: tuple[Attribute | None, ...]


def route_of(fixture: Fixture | None, rules: Rules) -> Route | None:
    """A race's route, if there is a race and it is run with cards."""
    if fixture is None or not fixture.paces:
        return None
    return Route(fixture.course.kinds, fixture.paces, grounds_of(fixture, rules))
