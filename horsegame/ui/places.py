"""The places that a screen can ask for, by posting `Navigate`. `ui.navigation` answers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import date
from typing import TYPE_CHECKING, Literal

from attrs import frozen
from textual.message import Message
from textual.screen import Screen

if TYPE_CHECKING:
    from horsegame.campaign import Campaign
    from horsegame.daily.riding import CountedTry, Practice
    from horsegame.engine.model.race import Race
    from horsegame.engine.model.rules.skirmish import Room
    from horsegame.engine.model.ruleset import Rules
    from horsegame.engine.views.report import Line
    from horsegame.quick_play import Playable, QuickRace
    from horsegame.tabletop.fight import TableFight
    from horsegame.tabletop.race import TableRace


Section = Literal[
    "stable", "races", "match", "championship", "form", "league", "calendar", "pen", "dealer",
    "tack", "builders", "hands", "roster", "pasture", "ledger", "returns", "entries", "timeline",
]  # fmt: skip


@frozen
class Title:
    """The title screen, which closes any campaign."""


@frozen
class Lab:
    """The form for an experiment."""


@frozen
class OpenSave:
    """A saved campaign, or an offer to rescue it if it is damaged."""

    name: str


@frozen
class Play:
    """Whatever a campaign is waiting on."""

    campaign: Campaign
    report: int | None = None
    """A week whose report is shown on top, if that week has ended."""
    dialog: Screen[None] | None = None


@frozen
class FamilyArrives:
    """The scene in which a campaign's family first calls, and where to go from it."""

    campaign: Campaign
    then: Place


@frozen
class Visit:
    """A page under one of the tabs."""

    campaign: Campaign
    section: Section


@frozen
class HorseVisit:
    """One horse's own page."""

    campaign: Campaign
    horse: str
    greeting: str = ""


@frozen
class CareerVisit:
    """The career of the first of these horses, with a way on to the others."""

    campaign: Campaign
    horses: Sequence[str]


@frozen
class RaceEntry:
    """A race's card, with a way to enter these horses unless it is closed to them."""

    campaign: Campaign
    fixture: str
    horses: list[str]
    closed: str | None
    enter: Callable[[], None]


@frozen
class QuickRaceTrack:
    """A race with no campaign."""

    quick: QuickRace


@frozen
class Daily:
    """The page of a day's race: by default, the one that is now to be ridden."""

    day: date | None = None
    practice: Race | None = None
    """A practice that has just been ridden."""


@frozen
class DailyTrack:
    """A try at the race of the day, being ridden."""

    ride: CountedTry | Practice


@frozen
class Trial:
    """The race that teaches how to ride: before a first run's first week, or by itself."""

    campaign: Campaign | None = None


@frozen
class TableSetup:
    """The riders, course and rules of the evening's next race."""


@frozen
class TableTrack:
    """A race at the table, being ridden."""

    table: TableRace


@frozen
class TableResult:
    """The result of a race at the table."""

    table: TableRace


@frozen
class TableLog:
    """The evening's log."""


@frozen
class FightSetup:
    """The two sides of the next fight at the table."""

    last: TableFight | None = None
    """The fight whose sides it starts from."""


@frozen
class TableBattle:
    """A fight at the table, being fought."""

    table: TableFight


@frozen
class RaceResult:
    """The result of a race that has just been ridden, and where to go from it."""

    race: Race
    rules: Rules
    then: Place
    quick: QuickRace | None = None
    """If it was a quick race, another like it is offered."""


@frozen
class RaceReplay:
    """A race that is over, watched again or only looked up."""

    race: Race
    rules: Rules
    watched: bool


@frozen
class RaceInquiry:
    """The stewards' inquiry into one race."""

    race: Race
    rules: Rules
    names: list[str]
    """Those of the player's mounts."""


@frozen
class RunInquiry:
    """The stewards' inquiry into a whole run."""

    campaign: Campaign


@frozen
class Skirmish:
    """The next screen of the raid or expedition begun in this turn, or the way back from it."""

    playable: Playable
    turn: int = 1
    news: Sequence[Line] = ()
    described: Room | None = None
    """A room that has just been opened, whose description is shown on top."""


FirstRide = FamilyArrives | Trial
Replacing = Title | OpenSave | Play | FirstRide | QuickRaceTrack | RaceResult | Skirmish
OnTop = Lab | Visit | HorseVisit | CareerVisit | RaceEntry | RaceReplay | RaceInquiry | RunInquiry
AtTheTable = TableSetup | TableTrack | TableResult | TableLog | FightSetup | TableBattle
OfTheDay = Daily | DailyTrack
Place = Replacing | OfTheDay | OnTop | AtTheTable


class Navigate(Message, bubble=False):
    """Asks the navigator for a place."""

    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place = place
