"""Filling the strap: the pick of brasses, and the swap when it is full."""

from typing import Self

from attrs import frozen

from horsegame.engine.drafting import deal_now
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.drafts import Card, Draft, DraftKind, Hand, Owed, Remark
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.rules.championship import Brass, Strap
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.words import counted

COUNTED_DEEDS = "foals", "rooms", "lairs", "contracts"


def brass_name(brass: str, rules: Rules) -> str:
    return rules.strap.brasses[brass].name if rules.strap else brass


@frozen
class BrassHung(Event):
    brass: str
    replaces: str = ""

    def apply(self, state: State) -> State:
        kept = (each for each in state.championship.brasses if each != self.replaces)
        return state.with_championship(brasses=(*kept, self.brass))

    def narrate(self, state: State, rules: Rules) -> Narration:
        instead = f", in place of {brass_name(self.replaces, rules)}" if self.replaces else ""
        return Narration(
            f"Hung a new brass: {brass_name(self.brass, rules)}{instead}", tone="good", news=40
        )


@frozen
class BrassDraft(Draft):
    KIND = DraftKind("brass")
    cards: tuple[str, ...]

    @classmethod
    def deal(cls, owed: Owed, state: State, rules: Rules, dice: Dice) -> Self | None:
        """Deal brasses, some of which lean to a build. A lair's pick starts with a relic."""
        strap = _strap_in(rules)
        deck = [key for key in dice.dealt(strap.brasses) if _can_deal(key, owed, strap, state)]
        if owed.relics:
            favoured = [key for key in deck if strap.brasses[key].relic][:1]
        else:
            build = owed.favours or _leaning(strap, state)
            favoured = [key for key in deck if strap.brasses[key].build == build][: strap.favoured]
        cards = tuple(dict.fromkeys(favoured + deck))[: strap.draft]
        return cls(cards) if cards else None

    def hand(self, state: State, rules: Rules) -> Hand:
        return Hand(
            "A new brass",
            f"{_occasion(state, rules)} Pick one for your strap.",
            tuple(self._card(key, state, rules) for key in self.cards),
            decline=Card("None of them", "The strap stays as it is."),
            topic="strap",
        )

    def _card(self, key: str, state: State, rules: Rules) -> Card:
        brass = _strap_in(rules).brasses[key]
        remarks = [Remark(brass.about)]
        if count := so_far(brass, state):
            remarks.append(Remark(count, "quiet"))
        return Card(
            brass.name,
            brass.about,
            button=f"Hang {brass.name}",
            remarks=tuple(remarks),
            picture=("brasses", key),
        )

    def take(self, choice: int, context: CommandContext) -> Events:
        if choice == len(self.cards):
            return
        held = context.state.championship.brasses
        if len(held) >= _strap_in(context.rules).size:
            yield deal_now(SwapDraft(held, self.cards[choice]), context.state)
        else:
            yield BrassHung(self.cards[choice])


@frozen
class SwapDraft(Draft):
    KIND = DraftKind("swap")
    cards: tuple[str, ...]
    """The brasses on the strap."""
    about: str
    """The brass that needs a place."""

    def hand(self, state: State, rules: Rules) -> Hand:
        brasses = _strap_in(rules).brasses
        new = brasses[self.about]
        cards = tuple(
            Card(
                f"Drop {brasses[key].name}",
                brasses[key].about,
                heading=brasses[key].name,
                picture=("brasses", key),
            )
            for key in self.cards
        )
        decline = Card("Keep them all", f"{new.name} is left behind.")
        return Hand("A full strap", f"Give one up for {new.name}? {new.about}", cards, decline)

    def take(self, choice: int, context: CommandContext) -> Events:
        if choice < len(self.cards):
            yield BrassHung(self.about, replaces=self.cards[choice])


def _occasion(state: State, rules: Rules) -> str:
    """Say why a pick is offered. In its week, the free one is the last to be dealt."""
    strap = _strap_in(rules)
    more_to_come = any(owed.kind == BrassDraft.KIND for owed in state.owed)
    if state.turn == strap.first_pick and not more_to_come:
        return "A welcome from the village."
    return "You have earned it." if strap.earned_by else "For meeting your contract."


def _strap_in(rules: Rules) -> Strap:
    if rules.strap is None:
        raise LookupError("these rules have no brasses")
    return rules.strap


def open_brasses(state: State, rules: Rules, dice: Dice) -> list[str]:
    """The brasses that could be offered now, shuffled."""
    if not (strap := rules.strap):
        return []
    anywhere = Owed(BrassDraft.KIND)
    return [key for key in dice.dealt(strap.brasses) if _can_deal(key, anywhere, strap, state)]


def _can_deal(key: str, owed: Owed, strap: Strap, state: State) -> bool:
    """Whether a brass is new to the stable, can be found here, and still has time to work."""
    brass = strap.brasses[key]
    run = state.championship
    if key in (*run.brasses, run.shop.brass) or (brass.relic and not owed.relics):
        return False
    if run.mortgaged and state.last_turn:
        return brass.weeks_needed <= state.last_turn - state.turn
    return True


def _leaning(strap: Strap, state: State) -> str | None:
    """The build that the stable's deeds point to."""

    def score(build: str) -> int:
        done = state.championship.deeds
        return sum(each * done.get(deed, 0) for deed, each in strap.leanings[build].items())

    return max(strap.leanings, key=score, default=None)


def so_far(brass: Brass, state: State) -> str:
    """A sentence with the stable's count of whatever a brass counts, if it counts anything."""
    for perk in brass.perks:
        if not perk.when:
            continue
        thing = perk.when.of or perk.when.measure
        if thing == "renown":
            return f"So far: {state.renown:,} renown."
        if thing in COUNTED_DEEDS:
            count = state.championship.deeds.get(thing, 0)
            return f"So far: {counted(count, thing.removesuffix('s'))}."
    return ""
