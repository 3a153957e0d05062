"""A Championship as it is saved: its deeds, contract, strikes, brasses, drafts and run-in."""

from typing import Literal

from attrs import Factory, frozen

from horsegame.engine.model.horse import Horse
from horsegame.engine.model.race import Fixture
from horsegame.engine.model.rules.championship import Build, Demanded, Wager

DraftKind = Literal["contract", "brass", "swap", "quirk", "mount", "wager"]


@frozen
class Contract:
    patron: str
    demand: Demanded
    target: int
    due: int
    """The last turn on which it can be met."""
    reward: int = 0
    start: int = 0
    """The stable's count of that deed when it was signed."""
    encore: bool = False


@frozen
class Draft:
    """A pick of several things, which is answered with `Decide`."""

    kind: DraftKind
    cards: tuple[str, ...] = ()
    """The ids of brasses or quirks."""
    about: str = ""
    """The horse that would take a quirk, or the brass that needs a place."""
    contracts: tuple[Contract, ...] = ()
    mount: Horse | None = None
    wagers: tuple[Wager, ...] = ()

    @property
    def encore(self) -> bool:
        return any(contract.encore for contract in self.contracts)

    @property
    def size(self) -> int:
        """How many answers it has. The last declines them all, but for a contract or a wager."""
        declinable = len(self.cards) + bool(self.mount) + 1
        return len(self.contracts) + self.encore or len(self.wagers) or declinable


@frozen
class Owed:
    """A draft that has been earned. It is dealt when the one before it has been answered."""

    kind: DraftKind
    favours: Build | None = None
    relics: bool = False
    encore: bool = False


@frozen
class Duel:
    """A meet that one of the final's rivals has entered."""

    turn: int
    sport: str
    rival: str
    harder: int
    stake: int
    """The Movement that the rival loses if the stable wins the meet, and otherwise gains."""


@frozen
class RunIn:
    duels: tuple[Duel, ...] = ()
    """Those that are called, and not yet settled."""
    swings: dict[str, int] = Factory(dict)
    """What the duels have done to each rival's Movement, by its name."""
    start: int = 0
    points: int = 0
    """The wager's terms."""

    def duel_at(self, turn: int, sport: str) -> Duel | None:
        return next((d for d in self.duels if (d.turn, d.sport) == (turn, sport)), None)


@frozen
class Championship:
    mortgaged: bool = False
    won: bool = False
    deeds: dict[str, int] = Factory(dict)
    contract: Contract | None = None
    strikes: int = 0
    cup: Fixture | None = None
    """This season's, from the week that it is announced."""
    brasses: tuple[str, ...] = ()
    plans: tuple[str, ...] = ()
    """The buildings that may be put up in this run."""
    owed: tuple[Owed, ...] = ()
    draft: Draft | None = None
    run_in: RunIn = Factory(RunIn)

    @property
    def counts_strikes(self) -> bool:
        """Not in free mode, which has never had a mortgage."""
        return self.mortgaged or self.won
