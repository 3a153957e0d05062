"""Everything in play. History is not here, so a late turn costs what an early one does."""

from typing import Any, Literal

from attrs import Factory, evolve, frozen

from horsegame.engine.model.championship import Championship
from horsegame.engine.model.coats import Foaling, Genes
from horsegame.engine.model.drafts import Draft, Owed
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.race import Fixture, Race
from horsegame.engine.model.skirmish import Encounter, Expedition, Fight, Fighter
from horsegame.engine.model.world import Dilemma, RivalStable

Action = Literal["build", "acquire", "evolve", "assign", "hide"]
Ending = Literal["time", "foreclosed", "broke", "won", "beaten", "shut-out", "struck-out"]
Phase = Literal[
    "choosing",
    "stable",
    "racing",
    "claiming",
    "facing",
    "fighting",
    "exploring",
    "deciding",
    "over",
]


@frozen
class Meet:
    sport: str
    grade: str = ""
    moves: tuple[str, ...] = ()
    """The cards that its winner may choose from."""
    contested: bool = False
    """The family has entered it."""


@frozen
class Offer:
    horse: Horse
    price: int
    dealer: str


@frozen
class State:
    seed: str = ""
    last_turn: int | None = None
    turn: int = 0
    balance: int = 0
    stalls: int = 0
    horses: dict[str, Horse] = Factory(dict)
    gear: dict[str, int] = Factory(dict)
    takings: dict[str, int] = Factory(dict)
    """The running total of each of the ledger's accounts."""
    renown: int = 0
    pasture_points: int = 0
    races_won: int = 0
    challenges_won: int = 0
    turns_in_debt: int = 0
    wanted: bool = False
    """The town guard would like a word."""
    ending: Ending | None = None

    candidates: tuple[Horse, ...] = ()
    offers: tuple[Offer, ...] = ()
    cards: tuple[tuple[Meet, ...], ...] = ()
    fixtures: tuple[Fixture, ...] = ()
    stud: Horse | None = None

    action: Action | None = None
    arrivals: int = 0
    """Horses bought unseen this week."""
    evolved: tuple[str, ...] = ()
    working: tuple[str, ...] = ()
    race: Race | None = None
    """The race being run, or else the latest one."""
    spoils: tuple[Horse, ...] = ()

    hands: dict[str, Fighter] = Factory(dict)
    applicants: tuple[Fighter, ...] = ()
    armoury: tuple[str, ...] = ()
    """Spare weapons and armour."""
    stolen: dict[str, Horse] = Factory(dict)
    """The horses that raiders hold. Their stalls are kept for them."""
    rumour: Encounter | None = None
    last_raid: int = 0
    explored: dict[str, int] = Factory(dict)
    """The turn on which each site was last visited."""
    expedition: Expedition | None = None
    encounter: Encounter | None = None
    fight: Fight | None = None
    """The fight being fought, or else the latest one."""

    background: str = ""
    difficulty: str = ""
    buildings: tuple[str, ...] = ()
    """What has been built. A great project is here once for each of its stages."""
    boons: dict[str, int] = Factory(dict)
    """The turn on which each boon will have worn off."""
    rivals: dict[str, RivalStable] = Factory(dict)
    league: int = 0
    old_renown: int = 0
    """Renown as the year began. The league counts what has been won since."""
    goals: dict[str, bool] = Factory(dict)
    """This year's goals, and whether each has been met."""
    dilemma: Dilemma | None = None
    sequels: tuple[Dilemma, ...] = ()
    happened: tuple[str, ...] = ()
    """The latest happenings, which will not come again yet."""
    last_happening: int = 0
    away: tuple[str, ...] = ()
    """Horses whose week has gone on a happening, or on arriving."""
    championship: Championship = Championship()
    family: str = ""
    """The family that was asked for as the run began, if one was."""
    fashion: tuple[str, ...] = ()
    """The sports that teach their moves this year."""
    past_names: tuple[str, ...] = ()
    """The names of the latest horses to have left, where a name is not used twice."""
    stud_book: tuple[Foaling, ...] = ()
    """The latest foals whose coats came of genes, the oldest first."""
    genes: dict[str, Genes] = Factory(dict)
    """Those of the horses in the stud book, by id."""

    @property
    def phase(self) -> Phase:
        """What the game is waiting for."""
        if self.ending:
            return "over"
        if self.candidates:
            return "choosing"
        if self.spoils:
            return "claiming"
        if self.race and not self.race.finished:
            return "racing"
        if self.dilemma or self.draft:
            return "deciding"
        if self.encounter:
            if self.fight and not self.fight.outcome:
                return "fighting"
            return "facing"
        if self.expedition:
            return "exploring"
        return "stable"

    @property
    def out_for_the_week(self) -> bool:
        """Whether a race, an expedition or a leg is under way. The week ends when all are over."""
        if self.phase in ("racing", "claiming") or self.expedition is not None:
            return True
        match = self.championship.match
        return match is not None and match.under_way

    @property
    def free_stalls(self) -> int:
        return self.stalls - len(self.horses) - len(self.stolen)

    @property
    def draft(self) -> Draft | None:
        """The draft that is waiting for an answer."""
        return self.championship.draft

    @property
    def owed(self) -> tuple[Owed, ...]:
        """The drafts that are still to be dealt."""
        return self.championship.owed

    def with_drafts(self, draft: Draft | None, owed: tuple[Owed, ...]) -> "State":
        return self.with_championship(draft=draft, owed=owed)

    def housing(self, horse: Horse) -> "State":
        """The state with this horse added or brought up to date."""
        return evolve(self, horses={**self.horses, horse.id: horse})

    def with_championship(self, **changes: Any) -> "State":
        return evolve(self, championship=evolve(self.championship, **changes))

    def without(self, horse: str) -> "State":
        """The state with that horse gone from the stable."""
        return evolve(self, horses={key: h for key, h in self.horses.items() if key != horse})
