"""What the player has been introduced to, and so what a first run shows.

The parts, their words and the head lad's sentences are in `assets/guide/introductions.toml`.
This decides only what is on screen. It is kept in the settings, and never in a save.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Protocol

from attrs import evolve, field, frozen

from horsegame.ui.assets import toml_asset
from horsegame.ui.settings import Settings

if TYPE_CHECKING:
    from horsegame.campaign import Campaign
    from horsegame.saves_folder import SavesFolder

PLANNED_WORDS = 2
"""A part waits if it would take its week past this. One more word may then come unasked."""


@frozen
class Part:
    """Something that the head lad introduces. The file says what each field means."""

    id: str
    says: str
    week: int = 0
    on_its_page: bool = False
    mark: str = ""
    words: Sequence[str] = field(default=(), converter=tuple)
    sections: Sequence[str] = field(default=(), converter=tuple)
    actions: Sequence[str] = field(default=(), converter=tuple)
    points_to: Sequence[str] = field(default=(), converter=tuple)

    @property
    def is_a_tip(self) -> bool:
        """Whether it is only advice, which hides nothing."""
        return not (self.week or self.words or self.sections or self.actions)

    @property
    def is_on_the_board(self) -> bool:
        return self.week > 0 and not self.on_its_page

    def is_named_in(self, text: str) -> bool:
        return any(re.search(rf"\b(?:{word})(?:e?s)?\b", text, re.I) for word in self.words)


@cache
def parts() -> dict[str, Part]:
    return {key: Part(key, **entry) for key, entry in toml_asset("guide/introductions").items()}


class Game(Protocol):
    """What the guide needs of the app."""

    campaign: Campaign | None

    @property
    def folder(self) -> SavesFolder: ...
    @property
    def settings(self) -> Settings: ...
    def apply_settings(self, settings: Settings) -> None: ...
    def filled_in(self, template: str) -> str: ...


class Guide:
    """Says what is shown, and introduces the rest. Whatever asks is redrawn on a change."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._visited: set[str] = set()

    # For any screen.

    @property
    def newcomer(self) -> bool:
        """Whether the next Championship will be a first run."""
        return self._game.settings.hints and not self._game.folder.has_been_played()

    @property
    def first_run(self) -> bool:
        """Whether the open campaign is the player's first, and is being shown a part at a time."""
        settings = self._game.settings
        campaign = self._game.campaign
        if not (settings.hints and campaign and campaign.seed == settings.first_run):
            return False
        return campaign.view.turn <= campaign.view.rules.start.turns

    def shows(self, part: str) -> bool:
        """Whether a part may be on screen. Outside a first run, every part may."""
        return self._has_met(parts()[part]) or not self.first_run

    def sentence(self, part: str) -> str:
        """Return the head lad's sentence for a part, which is empty if these rules lack it."""
        return self._game.filled_in(parts()[part].says)

    def meet(self, *met: str) -> None:
        """Count parts as introduced. A screen that calls this must show their sentences itself."""
        settings = self._game.settings
        learnt = dict.fromkeys(met, self._week) | settings.learnt
        self._game.apply_settings(evolve(settings, learnt=learnt))

    # For the pages' own machinery.

    def take_up(self, campaign: Campaign) -> None:
        """Note whether a campaign that is just beginning is the player's first."""
        settings = self._game.settings
        if campaign.view.turn > 0 or not campaign.view.rules.match:
            return
        if not self._game.folder.has_been_played(besides=campaign.name):
            self._game.apply_settings(evolve(settings, first_run=campaign.seed))
        elif campaign.seed == settings.first_run:
            self._game.apply_settings(evolve(settings, first_run=""))

    def note_visit(self, section: str) -> None:
        self._visited.add(section)

    def has_visited(self, part: str) -> bool:
        """Whether the player has been to a page that a part's sentence is about."""
        return not self._visited.isdisjoint(parts()[part].sections)

    def hidden(self) -> list[Part]:
        """Return the parts that a first run has not come to yet."""
        if not self.first_run:
            return []
        return [part for part in parts().values() if not (part.is_a_tip or self._has_met(part))]

    def hides_section(self, section: str) -> bool:
        if any(section in part.points_to and self._has_met(part) for part in parts().values()):
            return False
        return any(section in part.sections for part in self.hidden())

    def hides_action(self, action: str) -> bool:
        for part in self.hidden():
            if action in part.actions or action in (f"visit({each!r})" for each in part.sections):
                return True
        return False

    def holds_back(self, words: str) -> bool:
        """Whether a column or a row names a part that is waiting for its week."""
        return any(part.week and part.is_named_in(words) for part in self.hidden())

    def next_of(self, offered: Iterable[str]) -> str | None:
        """Return the first of a page's parts that is due, if any is."""
        if not self._game.settings.hints:
            return None
        for part in (parts()[key] for key in offered):
            if self._is_due(part) and self.sentence(part.id):
                return part.id
        return None

    def _is_due(self, part: Part) -> bool:
        """Whether to say a part's sentence now. The board's lasts the week, until it is heeded."""
        if not self.first_run:
            return not (part.is_on_the_board or self._has_met(part))
        if self._has_met(part):
            met_this_week = self._game.settings.learnt[part.id] == self._week
            return part.is_on_the_board and met_this_week
        if part.week <= 1:
            return True
        if self._game.campaign and self._game.campaign.view.balance < 0:
            return False  # A debt is enough to think about.
        has_room = not part.words or self._words_this_week() + len(part.words) <= PLANNED_WORDS
        return has_room and part.week <= self._week

    def _words_this_week(self) -> int:
        learnt = self._game.settings.learnt
        return sum(
            len(part.words) for part in parts().values() if learnt.get(part.id) == self._week
        )

    def _has_met(self, part: Part) -> bool:
        return part.id in self._game.settings.learnt

    @property
    def _week(self) -> int:
        return self._game.campaign.view.turn if self.first_run and self._game.campaign else 0


def by_week() -> list[str]:
    """Return the parts that the board brings, in order."""
    waiting = (part for part in parts().values() if part.is_on_the_board)
    return [part.id for part in sorted(waiting, key=lambda part: part.week)]
