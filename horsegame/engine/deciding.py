"""Answering whatever has come up: a draft, or else a happening."""

from attrs import frozen

from horsegame.engine import drafting
from horsegame.engine.model.commands import Command, CommandContext, Events
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.world import happenings


@frozen
class Decide(Command):
    """Answer a happening or a draft. Choices are numbered from 0, and the last is never closed."""

    phase = "deciding"
    choice: int

    def check(self, state: State, rules: Rules) -> None:
        if draft := state.draft:
            size = len(draft.hand(state, rules).answers)
        else:
            size = len(happenings.happening_in(state, rules).choices)
        if type(self.choice) is not int or self.choice not in range(size):
            raise Refusal("no-such-choice", f"The choices are 0 to {size - 1}.")
        if draft:
            draft.check(self.choice, state, rules)
        else:
            happenings.check_answer(self.choice, state, rules)

    def decide(self, context: CommandContext) -> Events:
        if draft := context.state.draft:
            return drafting.answer(context, draft, self.choice)
        return happenings.answer(context, self.choice)
