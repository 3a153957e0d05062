"""Answering whatever has come up: a draft, or else a happening."""

from attrs import frozen

from horsegame.engine import drafting
from horsegame.engine.model.commands import Command, CommandContext, Events
from horsegame.engine.model.drafts import Draft
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.world import happenings


@frozen
class Decide(Command):
    """Answer a happening or a draft. Choices are numbered from 0, and the last is never closed.

    Where the answer teaches a card, `horse` says who learns it and `forget` gives the id of the
    card that it replaces. The head lad chooses whichever is left out.
    """

    phase = "deciding"

    choice: int
    horse: str | None = None
    forget: int | None = None

    def draft(self, state: State) -> Draft | None:
        """The draft that is being answered, with the player's own choices in it."""
        if self.horse is None and self.forget is None:
            return state.draft
        if not state.draft:
            raise Refusal("no-card", "A happening takes only a choice.")
        return state.draft.amended(self.horse, self.forget, state)

    def check(self, state: State, rules: Rules) -> None:
        if draft := self.draft(state):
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
        # What is earned while a week is being run waits for the next to open.
        mid_week = context.state.out_for_the_week
        if draft := self.draft(context.state):
            yield drafting.DraftAnswered(self.choice)
            yield from draft.take(self.choice, context)
        else:
            yield from happenings.answer(context, self.choice)
        if not mid_week:
            yield from drafting.deal_drafts(context)
