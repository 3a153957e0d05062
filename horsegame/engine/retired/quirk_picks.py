"""The pick of quirks that a horse gets when it evolves."""

from attrs import frozen

from horsegame.engine.drafting import deal_now
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.drafts import Card, Draft, DraftKind, Hand
from horsegame.engine.model.events import Event
from horsegame.engine.model.mechanic import Mechanic
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.advancement import HorseEvolved
from horsegame.engine.stable.quirks import QuirkGained, has_room_for
from horsegame.engine.views.mounts import nicknames_in


@frozen
class QuirkDraft(Draft):
    KIND = DraftKind("quirk")
    cards: tuple[str, ...]
    about: str
    """The horse that would take one."""

    def hand(self, state: State, rules: Rules) -> Hand:
        name = nicknames_in(state, rules)[self.about]
        cards = tuple(
            Card(
                rules.quirks[key].name,
                rules.quirks[key].about,
                button=f"Take {rules.quirks[key].name}",
                picture=("quirks", key),
            )
            for key in self.cards
        )
        text = f"{name} has evolved, and is thinking of becoming a character."
        decline = Card("Stay as it is", "No new quirk.")
        return Hand("A quirk", text, cards, decline, state.horses[self.about])

    def take(self, choice: int, context: CommandContext) -> Events:
        if choice == len(self.cards):
            return
        quirk = self.cards[choice]
        if has_room_for(quirk, context.state.horses[self.about], context.rules):
            yield QuirkGained(self.about, quirk)


class QuirkPicks(Mechanic[int]):
    """Offers an evolving horse a pick of quirks. Its terms are how many."""

    DRAFTS = (QuirkDraft,)

    @staticmethod
    def terms_in(rules: Rules) -> int | None:
        return rules.customs.quirks_offered or None

    def react(self, context: CommandContext, event: Event, before: State) -> Events:
        if not isinstance(event, HorseEvolved):
            return
        quirks = self.rules.quirks
        horse = context.state.horses[event.horse]
        dealt = context.dice("quirks", horse.id).dealt(quirks)
        deck = [key for key in dealt if has_room_for(key, horse, self.rules)]
        # One is a racer's quirk, or most picks would be nothing to a racer.
        racing = [key for key in deck if "race" in quirks[key].earned]
        if cards := tuple(dict.fromkeys(racing[:1] + deck))[: self.terms]:
            yield deal_now(QuirkDraft(cards, horse.id), context.state)
