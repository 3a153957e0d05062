"""The strange mounts that are sometimes found in a ruin's lair."""

from typing import Self

from attrs import evolve, frozen

from horsegame.engine.championship.deeds import DeedDone
from horsegame.engine.drafting import DraftEarned
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.drafts import Card, Draft, DraftKind, Hand, Owed
from horsegame.engine.model.events import Event
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.mechanic import Mechanic
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.championship import Lairs
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.dealers import Sell
from horsegame.engine.stable.generation import generate
from horsegame.engine.stable.learning import knowing
from horsegame.engine.stable.roster import join
from horsegame.engine.stable.stalls import StallsBuilt, is_full, need_space

BRING_IT_HOME = 0


@frozen
class MountDraft(Draft):
    KIND = DraftKind("mount")
    about: str
    """Its id among the rules' lost mounts."""
    mount: Horse

    @classmethod
    def deal(cls, owed: Owed, state: State, rules: Rules, dice: Dice) -> Self | None:
        """Deal a lost mount that the stable does not have already."""
        mounts = _lairs_in(rules).mounts
        held = {key.rpartition("/")[2] for key in (*state.horses, *state.stolen)}
        held |= {name for name, lost in mounts.items() if lost.name in state.past_names}
        drawn = dice.draw([name for name in mounts if name not in held], 1)
        if not drawn:
            return None
        name = drawn[0]
        lost = mounts[name]
        horse = generate(f"lair/{state.turn}/{name}", lost.species, rules, dice)
        horse = evolve(
            horse,
            name=lost.name,
            colour=lost.colour,
            legs=lost.legs(horse.legs.hit_points),
            revealed=True,
            quirks=(lost.quirk,) if lost.quirk and lost.quirk in rules.quirks else (),
        )
        if rules.learning:
            horse = knowing(evolve(horse, cards=()), lost.moves, rules)
        return cls(name, horse)

    def hand(self, state: State, rules: Rules) -> Hand:
        about = _lairs_in(rules).mounts[self.about].about
        card = Card(
            "Bring it home",
            "It joins the stable, with a free stall.",
            picture=("lairs", self.about),
            subject=self.mount,
        )
        text = f"The hands have found {self.mount.name}. {about}"
        return Hand("Something in the lair", text, (card,), Card("Leave it", ""), self.mount)

    def check(self, choice: int, state: State, rules: Rules) -> None:
        if choice == BRING_IT_HOME:
            need_space(state, rules)

    def take(self, choice: int, context: CommandContext) -> Events:
        if choice == BRING_IT_HOME:
            if not context.state.free_stalls:
                yield StallsBuilt(0, 1)
            yield join(context, self.mount, "found")


@frozen
class SellForRoom(Sell):
    """Sell a mount while a lair's is waiting for its stall."""

    phase = "deciding"

    def check(self, state: State, rules: Rules) -> None:
        if not (isinstance(state.draft, MountDraft) and is_full(state, rules)):
            raise Refusal("wrong-phase", "Nothing is waiting for a stall.")
        super().check(state, rules)


class LostMounts(Mechanic[Lairs]):
    DRAFTS = (MountDraft,)

    @staticmethod
    def terms_in(rules: Rules) -> Lairs | None:
        return rules.lairs

    def react(self, context: CommandContext, event: Event, before: State) -> Events:
        cleared = isinstance(event, DeedDone) and event.deed == "lairs"
        if cleared and context.dice("lair").percent(self.terms.mount_chance):
            yield DraftEarned(Owed(MountDraft.KIND))


def _lairs_in(rules: Rules) -> Lairs:
    if rules.lairs is None:
        raise LookupError("these rules have no lairs")
    return rules.lairs
