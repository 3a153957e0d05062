"""How a week's meets went, and what each horse looked like at the time."""

from collections.abc import Iterable, Iterator

from horsegame.engine.events import Event
from horsegame.engine.records import record
from horsegame.engine.rules import Rules
from horsegame.engine.stable.sports import MeetLost, MeetWon
from horsegame.engine.state import State
from horsegame.engine.views.report import Line, retell


@record
class Looks:
    species: str
    colour: str
    type: str = ""
    markings: tuple[str, ...] = ()


@record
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
                trophy=isinstance(event, MeetWon) and bool(event.tell(state, rules).trophy),
                line=next(retell([event], state, rules), None),
            )
        state = event.apply(state)
