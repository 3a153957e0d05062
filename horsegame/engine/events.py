"""What happened. Applying an event never rolls a die or reads a rule, so old saves replay true."""

from collections.abc import Callable
from typing import ClassVar, Literal, TypeVar

from horsegame.engine.horse import Horse
from horsegame.engine.records import changed, record
from horsegame.engine.rules import Rules
from horsegame.engine.state import State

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
]


@record
class Telling:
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


class Event:
    tag: ClassVar[str]

    def apply(self, state: State) -> State:
        raise NotImplementedError

    def tell(self, state: State, rules: Rules) -> Telling | None:
        """Describe this, given the state just before it. Never mention a hidden stat."""
        return None


@record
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
        return changed(state, balance=state.balance + self.amount, takings=takings, horses=horses)

    def tell(self, state: State, rules: Rules) -> Telling:
        raise NotImplementedError


@record
class HorsePayment(Payment):
    horse: str

    def apply(self, state: State) -> State:
        horses = state.horses.copy()
        horse = horses[self.horse]
        horses[self.horse] = changed(horse, profit=horse.profit + self.amount)
        return self._paid(state, horses)


EVENTS: dict[str, type[Event]] = {}
E = TypeVar("E", bound=Event)


def tagged(tag: str) -> Callable[[type[E]], type[E]]:
    """Give an event its name in saves. A released tag never changes."""

    def register(event: type[E]) -> type[E]:
        event.tag = tag
        EVENTS[tag] = event
        return event

    return register
