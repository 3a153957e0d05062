"""What screens and widgets may ask of the app, so that none of them imports it."""

from __future__ import annotations

from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Protocol

from rich.text import Text
from textual.message_pump import MessagePump

from horsegame.ui.first_run import Guide
from horsegame.ui.settings import Settings
from horsegame.ui.terminal.appearance import Appearance

if TYPE_CHECKING:
    from horsegame.campaign import Campaign
    from horsegame.engine.model.ruleset import Rules
    from horsegame.listing import Listing
    from horsegame.saves_folder import Progress, SavesFolder
    from horsegame.tabletop.race import Evening
    from horsegame.ui.week_plan import WeekPlan


class Host(Protocol):
    listing: Listing
    """The names of the saves, which the title can have before `folder` is imported."""
    settings: Settings
    appearance: Appearance
    campaign: Campaign | None
    guide: Guide
    """What a first run shows so far."""
    loose_rules: Rules | None
    """The rules of a race or a fight with no campaign, for help and the rulebook."""
    stances: dict[str, str]
    """Where the player last put each hand, to save doing it before every fight."""

    @property
    def navigator(self) -> MessagePump:
        """The widget that takes `Navigate` messages."""

    @property
    def evening(self) -> Evening:
        """The riders at the table and their tally, kept until the game is quit."""

    @property
    def folder(self) -> SavesFolder: ...
    @property
    def plan(self) -> WeekPlan: ...
    @property
    def rules(self) -> Rules: ...
    @property
    def motion(self) -> bool: ...
    @property
    def too_small(self) -> bool: ...
    def forget_plan(self) -> None: ...
    def progress(self) -> Progress: ...
    def apply_settings(self, settings: Settings) -> None: ...
    def toast(self, text: str, bad: bool = False) -> None: ...
    def take_tidings(self) -> str: ...
    def showing_refusals(self) -> AbstractContextManager[None]: ...
    def tooltip_at(self, line: str, x: int) -> Text | None: ...
    def note_question(self) -> None:
        """Have the input guard look at whether the page in front now asks something new."""
