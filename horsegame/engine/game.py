"""The one way through: a command is checked, then played out into events."""

from collections.abc import Iterable

from horsegame.engine.assign import Assign
from horsegame.engine.commands import Command, Table
from horsegame.engine.events import EVENTS, Event
from horsegame.engine.founding import begin
from horsegame.engine.race.commands import Ride
from horsegame.engine.refusal import Refusal
from horsegame.engine.rules import Rules
from horsegame.engine.skirmish.commands import Stand
from horsegame.engine.state import Phase, State

# Importing the outermost commands registers every event.
__all__ = ["EVENTS", "Assign", "Ride", "Stand", "check", "decide", "replay", "start", "why_not"]

BUSY: dict[Phase, str] = {
    "choosing": "Pick your first horse first.",
    "stable": "That cannot be done from the stable yard.",
    "racing": "There is a race to finish first.",
    "claiming": "Choose your prize first.",
    "facing": "There are foes to answer first.",
    "fighting": "There is a fight to finish first.",
    "exploring": "The hands are still in the ruin.",
    "deciding": "Something has come up, and must be answered first.",
    "over": "This run is over.",
}


def start(
    seed: str, timed: bool, rules: Rules, background: str = "", difficulty: str = ""
) -> tuple[list[Event], State]:
    """With no background or difficulty, the first that the rules list."""
    table = Table(State(), rules)
    background = _chosen(background, list(rules.backgrounds), "background", rules)
    difficulty = _chosen(difficulty, list(rules.difficulties), "difficulty", rules)
    return table.play(begin(table, seed, timed, background, difficulty)), table.state


def _chosen(name: str, options: list[str], what: str, rules: Rules) -> str:
    if name and name not in options:
        known = f"Choose from: {', '.join(options)}." if options else "They have none."
        raise Refusal(f"bad-{what}", f"The {rules.name} rules have no {what} {name!r}. {known}")
    return name or next(iter(options), "")


def check(state: State, command: Command, rules: Rules) -> None:
    if command.phase != state.phase:
        raise Refusal("wrong-phase", BUSY[state.phase])
    command.check(state, rules)


def why_not(state: State, command: Command, rules: Rules) -> str | None:
    try:
        check(state, command, rules)
    except Refusal as refusal:
        return refusal.reason
    return None


def decide(table: Table, command: Command) -> list[Event]:
    """The events that a command leads to. `table.state` is left as they leave it."""
    check(table.state, command, table.rules)
    return table.play(command.decide(table))


def replay(state: State, events: Iterable[Event]) -> State:
    for event in events:
        state = event.apply(state)
    return state
