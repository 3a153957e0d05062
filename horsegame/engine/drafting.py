"""Owing, dealing and answering drafts, of whatever kind."""

from attrs import frozen

from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.drafts import Draft, Owed
from horsegame.engine.model.events import Event
from horsegame.engine.model.mechanic import mechanics_in
from horsegame.engine.model.state import State


@frozen
class DraftEarned(Event):
    """A draft is owed, and will be dealt as the next week opens."""

    owed: Owed

    def apply(self, state: State) -> State:
        return state.with_drafts(state.draft, (*state.owed, self.owed))


@frozen
class DraftDealt(Event):
    draft: Draft | None = None
    """None if there was nothing left to deal."""
    owed: tuple[Owed, ...] = ()
    """Those still to come."""

    def apply(self, state: State) -> State:
        return state.with_drafts(self.draft, self.owed)


@frozen
class DraftAnswered(Event):
    choice: int

    def apply(self, state: State) -> State:
        return state.with_drafts(None, state.owed)


def deal_now(draft: Draft, state: State) -> DraftDealt:
    """Put a draft to the player at once, ahead of any that are owed."""
    return DraftDealt(draft, state.owed)


def deal_drafts(context: CommandContext) -> Events:
    """Deal the next draft that is owed, passing over any that has nothing to offer."""
    while context.state.owed and not context.state.draft:
        owed = context.state.owed
        yield DraftDealt(_deal(owed[0], context), owed[1:])


def _deal(owed: Owed, context: CommandContext) -> Draft | None:
    state, rules = context.state, context.rules
    dice = context.dice("draft", f"{owed.kind}/{owed.horse or owed.favours}", len(state.owed))
    for mechanic in mechanics_in(rules):
        for draft in mechanic.DRAFTS:
            if owed.kind == draft.KIND:
                return draft.deal(owed, state, rules, dice)
    return None
