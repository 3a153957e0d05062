"""What a player may ask for, and the checks that many commands share."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from attrs import evolve, frozen

from horsegame.engine.model.dice import Dice, DiceSource, KeyedDice, TurnDice
from horsegame.engine.model.events import Event
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import Action, Phase, State

Events = Iterator[Event]

ACTIONS: dict[Action, str] = {
    "build": "building",
    "acquire": "buying and breeding",
    "evolve": "evolving",
    "assign": "the horses' work",
    "hide": "hiding from raiders",
}


class CommandContext:
    """What a command is decided against: the rules, the dice and the state.

    `state` takes in each event as it is yielded.
    """

    def __init__(self, state: State, rules: Rules, source: DiceSource = KeyedDice) -> None:
        self.state = state
        self.rules = rules
        self._source = source

    @property
    def turn_dice(self) -> TurnDice:
        """A maker of this turn's dice, for rules that have no context."""
        return partial(self._source, self.state.seed, self.state.turn)

    def dice(self, purpose: str, subject: str = "", step: int = 0) -> Dice:
        """This turn's dice for one purpose, which no other roll disturbs."""
        return self._source(self.state.seed, self.state.turn, purpose, subject, step)

    def play(self, events: Events) -> list[Event]:
        """Apply each event to `state` as it is yielded, and return them all."""
        played = []
        for event in events:
            self.state = event.apply(self.state)
            played.append(event)
        return played


class Command:
    """Something a player asks for."""

    phase: ClassVar[Phase] = "stable"

    def check(self, state: State, rules: Rules) -> None:
        """Raise a Refusal if this cannot be done. Views call it too: read no hidden stat."""

    def decide(self, context: CommandContext) -> Events:
        """Make every roll, and yield the events that follow."""
        raise NotImplementedError


@frozen
class ActionTaken(Event):
    action: Action

    def apply(self, state: State) -> State:
        return evolve(state, action=self.action)


def has_its_action(state: State, rules: Rules) -> bool:
    """Whether the stable has one action a week, and this week's is still to be spent."""
    return rules.customs.one_action and state.action is None


def take_action(state: State, rules: Rules, action: Action) -> Events:
    """Spend the stable's one action for the week, where it has one and has not yet."""
    if has_its_action(state, rules):
        yield ActionTaken(action)


def need_action(state: State, action: Action) -> None:
    """Refuse, if the week's action has gone on something else."""
    if state.action is not None and state.action != action:
        raise Refusal("action-taken", f"This week has gone on {ACTIONS[state.action]}.")


def need_horse(state: State, horse: str) -> Horse:
    """The stable's horse with that id, or a refusal."""
    if horse not in state.horses:
        raise Refusal("no-such-horse", f"There is no horse {horse!r} in your stable.")
    return state.horses[horse]


def need_adult(state: State, horse: str) -> Horse:
    """The stable's horse with that id, or a refusal if there is none or it is a foal."""
    found = need_horse(state, horse)
    if found.debut > state.turn:
        raise Refusal("too-young", f"{found.name} is a foal until week {found.debut}.")
    return found


def need_money(state: State, cost: int) -> None:
    """Refuse a cost that the stable cannot pay. What is free is allowed even in debt."""
    if cost and state.balance < cost:
        raise Refusal("too-dear", f"That costs {cost:,}c and you have {state.balance:,}c.")
