"""The places that a screen can ask for, by posting `Navigate`. `ui.navigation` answers."""

from collections.abc import Callable, Sequence
from typing import Literal

from attrs import define, frozen
from textual.message import Message
from textual.screen import Screen

from horsegame.campaign import Campaign
from horsegame.engine.model.race import Race
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.skirmish.expeditions import NEW_RUIN
from horsegame.engine.views.report import Line
from horsegame.quick_play import Playable, QuickRace

Section = Literal[
    "dealer", "pen", "ledger", "timeline", "form", "calendar", "pasture", "championship"
]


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
class Visit:
    """A screen that needs only the campaign."""

    campaign: Campaign
    section: Section


@frozen
class NewestHorse:
    """The horse just bought or bred."""

    campaign: Campaign
    greeting: str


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
    quick: QuickRace


@frozen
class RaceResult:
    race: Race
    rules: Rules
    then: "Place"


@define
class ExpeditionPlan:
    """Edited on the hands' screen, and sent off by the stable's."""

    party: tuple[str, ...] = ()
    site: str = NEW_RUIN


@frozen
class StableHands:
    campaign: Campaign
    expedition: ExpeditionPlan


@frozen
class Skirmish:
    """The next screen of the raid or expedition begun in this turn, or the way back from it."""

    playable: Playable
    turn: int = 1
    news: Sequence[Line] = ()


Replacing = Title | OpenSave | Play | NewestHorse | QuickRaceTrack | RaceResult | Skirmish
OnTop = Lab | Visit | RaceEntry | StableHands
Place = Replacing | OnTop


class Navigate(Message):
    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place = place
