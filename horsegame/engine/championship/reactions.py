"""What follows from an event in a Championship, so that the parts below need know nothing of it."""

from horsegame.engine.championship.brasses import fire_on
from horsegame.engine.championship.deeds import count_deeds
from horsegame.engine.championship.drafts import offer_quirks
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.stable.advancement import HorseEvolved


def with_reactions(context: CommandContext, events: Events) -> Events:
    """Each event, and then the deeds that it counts for and the brasses that it sets off."""
    if not context.rules.deeds:
        yield from events
        return
    for event in events:
        before = context.state
        yield event
        for deed in count_deeds(context, event, before):
            yield deed
            yield from fire_on(context, deed)
        yield from fire_on(context, event)
        if isinstance(event, HorseEvolved):
            yield from offer_quirks(context, event.horse)
