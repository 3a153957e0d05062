"""A Championship as it is saved: its mortgage, Match, contract, brasses, rivals and the rest."""

from attrs import Factory, frozen

from horsegame.engine.model.drafts import Draft, Owed
from horsegame.engine.model.match import Bloodstock, Match, Result
from horsegame.engine.model.race import Fixture
from horsegame.engine.model.rivalry import Rivalry
from horsegame.engine.model.rules.championship import Demanded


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
    """A retired kind of contract, which an older save may have running."""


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
    """The retired duels and wager, which an older save may have under way."""

    duels: tuple[Duel, ...] = ()
    """Those that are called, and not yet settled."""
    swings: dict[str, int] = Factory(dict)
    """What the duels have done to each rival's Movement, by its name."""
    start: int = 0
    points: int = 0
    """The wager's terms."""


@frozen
class Shop:
    moves: tuple[str, ...] = ()
    """This week's cards."""
    brass: str = ""
    """This season's, until it is sold."""
    sold: int = 0
    """How many cards the stable has bought this year."""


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
    """These two serve every mechanic, through `State`. Saves have always had them here."""
    run_in: RunIn = Factory(RunIn)
    match: Match | None = None
    """This year's."""
    past_matches: tuple[Result, ...] = ()
    shop: Shop = Shop()
    rivalry: Rivalry = Factory(Rivalry)
    bloodstock: Bloodstock = Factory(Bloodstock)

    @property
    def counts_strikes(self) -> bool:
        """Whether a missed contract is a strike. In free mode, with no mortgage, it is not."""
        return self.mortgaged or self.won
