"""How a week's meets went, and what each horse looked like at the time."""

from collections.abc import Iterable, Iterator

from attrs import frozen

from horsegame.engine.model.events import Event
from horsegame.engine.model.rules.perks import Effect
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.perks.bonus import causes, held_by
from horsegame.engine.stable.card import meet_called
from horsegame.engine.stable.sports import MeetLost, MeetWon, terms_of
from horsegame.engine.views.mounts import nicknames_in
from horsegame.engine.views.report import Line, narrated


@frozen
class Looks:
    species: str
    colour: str
    type: str = ""
    markings: tuple[str, ...] = ()
    id: str = ""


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
    helped_by: tuple[str, ...] = ()
    """The quirks and brasses that turned it into a win, or added to what it paid."""
    line: Line | None = None
    """The same, as the week's report tells it."""
    wins_a_card: bool = False
    first_roll: int = 0
    first_need: int = 0
    """The roll that had lost and what it needed, if the meet was won on a second chance."""


def meets_in(events: Iterable[Event], state: State, rules: Rules) -> Iterator[MeetResult]:
    """The result of each meet among the events. `state` is the one before them."""
    entered = state  # The terms are those that the card showed.
    for event in events:
        if isinstance(event, MeetWon | MeetLost):
            horse = state.horses[event.horse]
            won = isinstance(event, MeetWon)
            terms = terms_of(event, entered, rules)
            first_roll = event.first_roll if isinstance(event, MeetWon) else 0
            yield MeetResult(
                name=nicknames_in(state, rules)[horse.id],
                looks=Looks(horse.species, horse.colour, horse.type, horse.markings, horse.id),
                sport=event.sport,
                sport_name=rules.sports[event.sport].name,
                won=won,
                roll=event.roll,
                need=event.need,
                prize=event.amount if isinstance(event, MeetWon) else 0,
                second_chance=first_roll > 0 if won else terms.second_chance > 0,
                trophy=won and bool(event.narrate(state, rules).trophy),
                helped_by=_helped_by(event, entered, rules),
                line=next(narrated([event], state, rules), None),
                wins_a_card=won and bool(meet_called(event.sport, entered, rules).moves),
                first_roll=first_roll,
                first_need=terms.need if first_roll else 0,
            )
        state = event.apply(state)


def _helped_by(event: MeetWon | MeetLost, state: State, rules: Rules) -> tuple[str, ...]:
    """The names of the quirks and held modifiers that made a difference to a result."""
    horse = state.horses[event.horse]
    meet = meet_called(event.sport, state, rules)
    # The least that a perk must give, to have made a difference.
    telling: dict[Effect, int] = {"consolation": 1}
    if isinstance(event, MeetWon):
        telling = {"prize": 1, "renown": 1, "jackpot": event.roll}
        margin = event.need - event.roll
        if event.first_roll:
            telling["second-chance"] = margin + 1
        else:
            telling["need"] = margin + 1
    helpers = {
        name
        for effect, least in telling.items()
        for name, amount in causes(effect, state, rules, horse, meet).items()
        if amount >= least
    }
    held = *held_by(state, rules), *(rules.quirks[key] for key in horse.quirks)
    return tuple(trait.name for trait in held if trait.name in helpers)
