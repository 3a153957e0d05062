"""Starting a game, and turning a command into events: it is checked, and then decided."""

from collections.abc import Iterable

from horsegame.engine.championship.reactions import with_reactions
from horsegame.engine.founding import begin
from horsegame.engine.model.commands import Command, CommandContext, Events
from horsegame.engine.model.events import Event
from horsegame.engine.model.field_types import well_typed
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import Phase, State
from horsegame.engine.week import close_week

BUSY: dict[Phase, str] = {
    "choosing": "Pick your first horse first.",
    "stable": "That cannot be done from the stable yard.",
    "racing": "There is a race to finish first.",
    "claiming": "Choose your prize first.",
    "facing": "There are foes to answer first.",
    "fighting": "There is a fight to finish first.",
    "exploring": "The hands are still in the ruin.",
    "deciding": "A question is waiting under Stable. Answer that first.",
    "over": "This run is over.",
}


def start(
    seed: str,
    timed: bool,
    rules: Rules,
    background: str = "",
    difficulty: str = "",
    champion: Horse | None = None,
) -> tuple[list[Event], State]:
    """With no background or difficulty, the first that the rules list."""
    context = CommandContext(State(), rules)
    background = _chosen(background, list(rules.backgrounds), "background", rules)
    difficulty = _chosen(difficulty, list(rules.difficulties), "difficulty", rules)
    events = context.play(begin(context, seed, timed, background, difficulty, champion))
    return events, context.state


def _chosen(name: str, options: list[str], what: str, rules: Rules) -> str:
    if name and name not in options:
        known = f"Choose from: {', '.join(options)}." if options else "They have none."
        raise Refusal(f"bad-{what}", f"The {rules.name} rules have no {what} {name!r}. {known}")
    return name or next(iter(options), "")


def check(state: State, command: Command, rules: Rules) -> None:
    if command.phase != state.phase:
        raise Refusal("wrong-phase", BUSY[state.phase])
    command.check(state, rules)


def checked(state: State, command: Command, rules: Rules) -> Command:
    """`check`, for a command that may hold anything. Its own refusals come before a TypeError."""
    try:
        check(state, command, rules)
    except Refusal:
        raise
    except Exception:
        check(state, well_typed(command), rules)
    return well_typed(command)


def why_not(state: State, command: Command, rules: Rules) -> str | None:
    try:
        checked(state, command, rules)
    except Refusal as refusal:
        return refusal.reason
    return None


def decide(context: CommandContext, command: Command) -> list[Event]:
    """The events that a command leads to. `table.state` is left as they leave it."""
    check(context.state, command, context.rules)
    return context.play(with_reactions(context, _events_of(command, context)))


def _events_of(command: Command, context: CommandContext) -> Events:
    was_out = context.state.out_for_the_week
    yield from command.decide(context)
    if was_out:
        yield from close_week(context)


def replay(state: State, events: Iterable[Event]) -> State:
    for event in events:
        state = event.apply(state)
    return state
