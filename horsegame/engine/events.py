"""What happened. Applying an event never rolls a die or reads a rule, so old saves replay true."""

from collections.abc import Callable
from typing import ClassVar, Literal, TypeVar

from horsegame.engine.records import changed, record
from horsegame.engine.rules import Rules
from horsegame.engine.state import State

Tone = Literal["plain", "good", "bad"]
Account = Literal[
    "purse", "upkeep", "prizes", "racing", "building", "dealing", "breeding", "care", "gear"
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

    @property
    def on_account_of(self) -> str | None:
        return None

    def apply(self, state: State) -> State:
        takings = {**state.takings, self.account: state.takings.get(self.account, 0) + self.amount}
        horses = state.horses
        if key := self.on_account_of:
            horses = {**horses, key: changed(horses[key], profit=horses[key].profit + self.amount)}
        return changed(state, balance=state.balance + self.amount, takings=takings, horses=horses)

    def tell(self, state: State, rules: Rules) -> Telling:
        raise NotImplementedError


@record
class HorsePayment(Payment):
    horse: str

    @property
    def on_account_of(self) -> str:
        return self.horse


EVENTS: dict[str, type[Event]] = {}
E = TypeVar("E", bound=Event)


def tagged(tag: str) -> Callable[[type[E]], type[E]]:
    """Give an event its name in saves. A released tag never changes."""

    def register(event: type[E]) -> type[E]:
        event.tag = tag
        EVENTS[tag] = event
        return event

    return register
