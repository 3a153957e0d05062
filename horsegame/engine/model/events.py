"""What happened. Applying an event never rolls a die or reads a rule, so old saves replay true."""

from typing import ClassVar, Literal

from attrs import evolve, frozen

from horsegame.engine.model.horse import Horse
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State

Tone = Literal["plain", "good", "bad"]
Account = Literal[
    "purse",
    "upkeep",
    "prizes",
    "racing",
    "building",
    "dealing",
    "breeding",
    "care",
    "gear",
    "hands",
    "raids",
    "expeditions",
    "estate",
    "happenings",
    "patrons",
]


@frozen
class Narration:
    """An event in a player's words."""

    text: str
    horse: str = ""
    dice: str = ""
    tone: Tone = "plain"
    news: int = 0
    """How good a headline it would make."""
    form: str = ""
    """A letter for the horse's form: W, L, or where it finished."""
    trophy: str = ""
    fired: bool = False
    """Something that the stable holds has acted, and the events after this one say how."""


class Event:
    """Something that happened. Each kind is listed in `engine/registry.py`."""

    def apply(self, state: State) -> State:
        """The state after this has happened."""
        raise NotImplementedError

    def narrate(self, state: State, rules: Rules) -> Narration | None:
        """Describe this, given the state just before it. Never mention a hidden stat."""
        return None


@frozen
class Payment(Event):
    """The only kind of event that moves money, which is why the ledger always adds up."""

    account: ClassVar[Account]
    amount: int
    """Coins in; negative for coins out."""

    def apply(self, state: State) -> State:
        return self._paid(state, state.horses)

    def _paid(self, state: State, horses: dict[str, Horse]) -> State:
        takings = state.takings.copy()
        takings[self.account] = takings.get(self.account, 0) + self.amount
        return evolve(state, balance=state.balance + self.amount, takings=takings, horses=horses)

    def narrate(self, state: State, rules: Rules) -> Narration:
        raise NotImplementedError


@frozen
class HorsePayment(Payment):
    """A payment that also counts towards one horse's profit."""

    horse: str

    def apply(self, state: State) -> State:
        horses = state.horses.copy()
        horse = horses[self.horse]
        horses[self.horse] = evolve(horse, profit=horse.profit + self.amount)
        return self._paid(state, horses)


@frozen
class HandedOver(Event):
    """A bot plays on from here. It is in the log so that every future made from this one knows."""

    def apply(self, state: State) -> State:
        return state

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration("A bot took the reins", news=30)
