"""How a week's meets went, and what each horse looked like at the time."""

from collections.abc import Iterable, Iterator

from attrs import frozen

from horsegame.engine.model.events import Event
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.sports import MeetLost, MeetWon
from horsegame.engine.views.report import Line, narrated


@frozen
class Looks:
    species: str
    colour: str
    type: str = ""
    markings: tuple[str, ...] = ()


@frozen
class MeetResult:
    name: str
    looks: Looks
    sport: str
    sport_name: str
    won: bool
    roll: int
    need: int
    prize: int = 0
    second_chance: bool = False
    trophy: bool = False
    line: Line | None = None
    """The same, as the week's report tells it."""


def meets_in(events: Iterable[Event], state: State, rules: Rules) -> Iterator[MeetResult]:
    """`state` is the one before the events."""
    for event in events:
        if isinstance(event, MeetWon | MeetLost):
            horse = state.horses[event.horse]
            yield MeetResult(
                name=horse.name,
                looks=Looks(horse.species, horse.colour, horse.type, horse.markings),
                sport=event.sport,
                sport_name=rules.sports[event.sport].name,
                won=isinstance(event, MeetWon),
                roll=event.roll,
                need=event.need,
                prize=event.amount if isinstance(event, MeetWon) else 0,
                second_chance=isinstance(event, MeetWon) and event.first_roll > 0,
                trophy=isinstance(event, MeetWon) and bool(event.narrate(state, rules).trophy),
                line=next(narrated([event], state, rules), None),
            )
        state = event.apply(state)
