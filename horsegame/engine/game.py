"""Starting a game, and turning a command into events: it is checked, and then decided."""

from collections.abc import Iterable, Sequence
from typing import Any

from horsegame.engine.founding import begin
from horsegame.engine.model.arguments import typed, wrong_type
from horsegame.engine.model.commands import Command, CommandContext, Events
from horsegame.engine.model.events import Event
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.mechanic import Mechanic, mechanics_in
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
    family: str = "",
) -> tuple[list[Event], State]:
    """The first events of a run, and the state that they leave.

    With no background or difficulty, it has the first that the rules list. With no family, it has
    the one that its seed deals.
    """
    context = CommandContext(State(), rules)
    background = _chosen(background, list(rules.backgrounds), "background", rules)
    difficulty = _chosen(difficulty, list(rules.difficulties), "difficulty", rules)
    check_family(family, rules)
    events = context.play(begin(context, seed, timed, background, difficulty, champion, family))
    return events, context.state


def check_family(family: str, rules: Rules) -> None:
    """Refuse a family that the rules lack. An empty one is left to the seed."""
    _chosen(family, list(rules.families), "family", rules)


def _chosen(name: str, options: list[str], what: str, rules: Rules) -> str:
    if name and name not in options:
        known = f"Choose from: {', '.join(options)}." if options else "They have none."
        raise Refusal(f"bad-{what}", f"The {rules.name} rules have no {what} {name!r}. {known}")
    return name or next(iter(options), "")


def check(state: State, command: Command, rules: Rules) -> None:
    if command.phase != state.phase:
        raise Refusal("wrong-phase", BUSY[state.phase])
    command.check(state, rules)


def well_typed(command: object) -> Command:
    """A script's command with each field as annotated, or a TypeError."""
    if not isinstance(command, Command):
        raise wrong_type("a command, such as EndWeek()", command)
    return typed(command, type(command))


def checked(state: State, command: Command, rules: Rules) -> Command:
    """Check a command that may hold anything, and return it well typed.

    Its own refusals come before a TypeError.
    """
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
    """The events that a command leads to. `context.state` is left as they leave it."""
    check(context.state, command, context.rules)
    events = _events_of(command, context)
    if reacting := mechanics_in(context.rules, Mechanic.react):
        events = _with_reactions(events, reacting, context)
    return context.play(events)


def _with_reactions(
    events: Iterable[Event], mechanics: Sequence[Mechanic[Any]], context: CommandContext
) -> Events:
    """Each event, and then what each mechanic does about it.

    A reaction is shown only to the mechanics after its own, so none can go round for ever.
    """
    for event in events:
        before = context.state
        yield event
        for place, mechanic in enumerate(mechanics, 1):
            for reaction in mechanic.react(context, event, before):
                yield from _with_reactions([reaction], mechanics[place:], context)


def _events_of(command: Command, context: CommandContext) -> Events:
    was_out = context.state.out_for_the_week
    yield from command.decide(context)
    if was_out:
        yield from close_week(context)


def replay(state: State, events: Iterable[Event]) -> State:
    for event in events:
        state = event.apply(state)
    return state
