"""Every mechanic, and every event and draft that a save can hold, under its name there.

A released name never changes.
"""

from typing import Any

from horsegame.engine.assign import JobsGiven
from horsegame.engine.championship.brasses import Brasses
from horsegame.engine.championship.contracts import Patronage
from horsegame.engine.championship.cups import SeasonCups
from horsegame.engine.championship.deeds import DeedCount
from horsegame.engine.championship.dynasty import TheDynasty
from horsegame.engine.championship.lairs import LostMounts
from horsegame.engine.championship.match import TheMatch
from horsegame.engine.championship.mortgage import TheMortgage
from horsegame.engine.championship.plans import BuildingPlans
from horsegame.engine.championship.regulars import TheRegulars
from horsegame.engine.championship.shop import TheShop
from horsegame.engine.championship.teaching import Teaching
from horsegame.engine.drafting import DraftAnswered, DraftDealt, DraftEarned
from horsegame.engine.founding import CandidatesShown, PurseOpened, RunBegan
from horsegame.engine.model.commands import ActionTaken
from horsegame.engine.model.drafts import Draft
from horsegame.engine.model.events import Event, HandedOver
from horsegame.engine.model.mechanic import Mechanic
from horsegame.engine.race.commands import CardChanged, RoundRun
from horsegame.engine.race.entry import EntryPaid, HandsDealt, RaceStarted
from horsegame.engine.race.fixtures import RaceOffered
from horsegame.engine.race.settling import (
    GuardAlerted,
    HorseInjured,
    PurseWon,
    RaceFinished,
    SpoilsOffered,
    SpoilsSold,
    SurgesPaid,
)
from horsegame.engine.retired.final import TheFinal
from horsegame.engine.retired.quirk_picks import QuirkPicks
from horsegame.engine.retired.run_in import TheRunIn
from horsegame.engine.skirmish.commands import BoutFought, EncounterEnded, FightBegan
from horsegame.engine.skirmish.expeditions import (
    EggSold,
    ExpeditionBegan,
    ExpeditionEnded,
    FoesMet,
    RoomCleared,
    RoomEntered,
    TrapSprung,
)
from horsegame.engine.skirmish.hands import (
    HandEquipped,
    HandHired,
    HandLeft,
    HandMended,
    HandsApplied,
    HandsPaid,
)
from horsegame.engine.skirmish.raids import (
    HorseRecovered,
    HorsesHidden,
    HorseStolen,
    RaidersCame,
    RaidRepelled,
    RaidRumoured,
    TollPaid,
)
from horsegame.engine.stable.advancement import (
    AttributeChanged,
    HorseEvolved,
    HorseTrained,
    SpiritGrew,
)
from horsegame.engine.stable.ageing import HorseAged
from horsegame.engine.stable.breeding import FoalBred
from horsegame.engine.stable.card import CardPosted
from horsegame.engine.stable.dealers import (
    GuardFined,
    HorseBought,
    HorseGalloped,
    HorseSold,
    MountOffered,
)
from horsegame.engine.stable.duties import HorseEngaged
from horsegame.engine.stable.estate import BuildingErected, EstateKept, IncomeTaken
from horsegame.engine.stable.lessons import HorseSchooled, LessonTaken
from horsegame.engine.stable.lines import CardsRelabelled, MoveNamed
from horsegame.engine.stable.quirks import QuirkGained, QuirkLost
from horsegame.engine.stable.roster import HorseJoined, HorseLeft, HorseRenamed
from horsegame.engine.stable.spirit import HorseNursed, HorseRested, SpiritBroke, SpiritLost
from horsegame.engine.stable.sports import HorseConsoled, MeetLost, MeetWon
from horsegame.engine.stable.stalls import HorseFed, StallsBuilt, StallsKept
from horsegame.engine.stable.stat_changes import HorseChanged, RenownChanged
from horsegame.engine.stable.stud import StudArrived
from horsegame.engine.stable.stud_book import FoalRegistered
from horsegame.engine.stable.tack import GearBought, GearUsed
from horsegame.engine.week import CarriedOn, DebtCounted, RunEnded, WeekOpened
from horsegame.engine.world.changes import (
    BoonGranted,
    HorseScarred,
    SequelPromised,
    Windfall,
)
from horsegame.engine.world.happenings import ChoiceMade, SomethingHappened
from horsegame.engine.world.league import GoalMet, YearBegan, YearEnded
from horsegame.engine.world.rivals import RivalRemembered, RivalsScored, RivalStocked

MECHANICS: tuple[type[Mechanic[Any]], ...] = (
    TheMortgage,
    TheFinal,
    TheDynasty,
    TheMatch,
    BuildingPlans,
    DeedCount,
    Teaching,
    TheRegulars,
    SeasonCups,
    TheShop,
    Brasses,
    Patronage,
    LostMounts,
    QuirkPicks,
    TheRunIn,
)
"""In the order in which their hooks are called."""

CORE_EVENTS: dict[str, type[Event]] = {
    "jobs-given": JobsGiven,
    "run-began": RunBegan,
    "purse-opened": PurseOpened,
    "candidates-shown": CandidatesShown,
    "action-taken": ActionTaken,
    "round-run": RoundRun,
    "entry-paid": EntryPaid,
    "race-started": RaceStarted,
    "race-offered": RaceOffered,
    "race-finished": RaceFinished,
    "horse-injured": HorseInjured,
    "purse-won": PurseWon,
    "guard-alerted": GuardAlerted,
    "spoils-offered": SpoilsOffered,
    "spoils-sold": SpoilsSold,
    "fight-began": FightBegan,
    "bout-fought": BoutFought,
    "encounter-ended": EncounterEnded,
    "expedition-began": ExpeditionBegan,
    "room-entered": RoomEntered,
    "trap-sprung": TrapSprung,
    "foes-met": FoesMet,
    "room-cleared": RoomCleared,
    "expedition-ended": ExpeditionEnded,
    "egg-sold": EggSold,
    "hands-applied": HandsApplied,
    "hand-hired": HandHired,
    "hand-left": HandLeft,
    "hand-equipped": HandEquipped,
    "hands-paid": HandsPaid,
    "hand-mended": HandMended,
    "raid-rumoured": RaidRumoured,
    "raiders-came": RaidersCame,
    "toll-paid": TollPaid,
    "horses-hidden": HorsesHidden,
    "raid-repelled": RaidRepelled,
    "horse-stolen": HorseStolen,
    "horse-recovered": HorseRecovered,
    "horse-trained": HorseTrained,
    "horse-evolved": HorseEvolved,
    "attribute-changed": AttributeChanged,
    "spirit-grew": SpiritGrew,
    "horse-aged": HorseAged,
    "stud-arrived": StudArrived,
    "foal-bred": FoalBred,
    "foal-registered": FoalRegistered,
    "card-posted": CardPosted,
    "mount-offered": MountOffered,
    "horse-bought": HorseBought,
    "horse-sold": HorseSold,
    "horse-galloped": HorseGalloped,
    "guard-fined": GuardFined,
    "building-erected": BuildingErected,
    "estate-kept": EstateKept,
    "income-taken": IncomeTaken,
    "quirk-gained": QuirkGained,
    "quirk-lost": QuirkLost,
    "horse-joined": HorseJoined,
    "horse-left": HorseLeft,
    "horse-renamed": HorseRenamed,
    "cards-relabelled": CardsRelabelled,
    "move-named": MoveNamed,
    "spirit-lost": SpiritLost,
    "spirit-broke": SpiritBroke,
    "horse-nursed": HorseNursed,
    "horse-rested": HorseRested,
    "meet-won": MeetWon,
    "meet-lost": MeetLost,
    "horse-consoled": HorseConsoled,
    "stalls-built": StallsBuilt,
    "stalls-kept": StallsKept,
    "horse-fed": HorseFed,
    "horse-changed": HorseChanged,
    "renown-changed": RenownChanged,
    "gear-bought": GearBought,
    "gear-used": GearUsed,
    "week-opened": WeekOpened,
    "debt-counted": DebtCounted,
    "run-ended": RunEnded,
    "carried-on": CarriedOn,
    "windfall": Windfall,
    "boon-granted": BoonGranted,
    "horse-engaged": HorseEngaged,
    "horse-scarred": HorseScarred,
    "sequel-promised": SequelPromised,
    "something-happened": SomethingHappened,
    "choice-made": ChoiceMade,
    "year-began": YearBegan,
    "year-ended": YearEnded,
    "goal-met": GoalMet,
    "rival-stocked": RivalStocked,
    "rivals-scored": RivalsScored,
    "rival-remembered": RivalRemembered,
    "draft-earned": DraftEarned,
    "draft-answered": DraftAnswered,
    "draft-dealt": DraftDealt,
    "surges-paid": SurgesPaid,
    "horse-schooled": HorseSchooled,
    "lesson-taken": LessonTaken,
    "hands-dealt": HandsDealt,
    "card-changed": CardChanged,
    "handed-over": HandedOver,
}
EVENTS = CORE_EVENTS | {tag: event for each in MECHANICS for tag, event in each.EVENTS.items()}
TAGS = {event: tag for tag, event in EVENTS.items()}
DRAFTS: dict[str, type[Draft]] = {draft.KIND: draft for each in MECHANICS for draft in each.DRAFTS}
