"""The app: which screen comes next, and what to say when something is refused."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

from horsegame.bots.skirmishes import TROUBLE
from horsegame.campaign import Campaign
from horsegame.engine.model.race import Order, Race
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.race.commands import Ride
from horsegame.engine.views.report import Line
from horsegame.history import Branches
from horsegame.saves_folder import SavesFolder
from horsegame.ui import pages
from horsegame.ui.screens.stable import StableScreen
from horsegame.ui.shell import Shell
from horsegame.ui.widgets.dialogs import Answer, Ask, Tell
from horsegame.ui.widgets.page import Page

if TYPE_CHECKING:
    from horsegame.quick_play import Playable, QuickRace


class HorseGame(Shell):
    def __init__(self, folder: SavesFolder, start: Playable | QuickRace | None = None) -> None:
        super().__init__(folder)
        self._start = start
        self.stances: dict[str, str] = {}
        """Where each hand was last put by the player, to save doing it before every fight."""

    def on_mount(self) -> None:
        if isinstance(self._start, Campaign):
            self.play(self._start)
        elif self._start:
            self._take_out(self._start)
        else:
            self.to_title()

    def _take_out(self, start: Playable | QuickRace) -> None:
        from horsegame.quick_play import QuickRace

        if isinstance(start, QuickRace):
            self.quick_race(start)
        else:
            self.after_trouble(start, 1)

    def on_unmount(self) -> None:
        self._put_away()

    def _put_away(self) -> None:
        if self.campaign:
            self.campaign.close()
        self.campaign, self.stances = None, {}

    def _go(self, page: Page) -> None:
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) == 2:
            self.switch_screen(page)
        else:
            self.push_screen(page)

    def to_title(self) -> None:
        self._put_away()
        self._go(pages.TitleScreen())

    def play(self, campaign: Campaign, report: int | None = None) -> None:
        """Go to whatever the campaign is waiting on, with a week's report once it has ended."""
        self.campaign, view = campaign, campaign.view
        if view.phase == "racing" and view.race:
            finished = partial(self._after_race, campaign, view.turn)
            corner = f"week {view.turn} · {view.balance:,}c"
            self._go(
                pages.RaceScreen(
                    view.race.race, view.rules, partial(_ride, campaign), finished, corner
                )
            )
            return
        if view.choices:
            self._go(pages.PickScreen(campaign))
        elif view.question:
            self._go(pages.HappeningScreen(campaign))
        elif view.phase in TROUBLE:
            self._go(_trouble(campaign))
        elif view.over:
            self._go(pages.EndingScreen(campaign))
        elif not (isinstance(self.screen, StableScreen) and self.screen.campaign is campaign):
            self._go(StableScreen(campaign))
        if report and (view.turn > report or view.over):
            self.push_screen(pages.report.week_report(campaign, report))

    def after_trouble(self, playable: Playable, turn: int, news: Sequence[Line] = ()) -> None:
        """On to the next screen of a raid or an expedition, or back from it with the news."""
        view = playable.view
        if view.phase in TROUBLE and view.turn == turn:
            self._go(_trouble(playable, news))
            return
        if isinstance(playable, Campaign):
            self.play(playable, report=turn)
        else:
            self.to_title()
        if not isinstance(playable, Campaign) or (view.turn == turn and not view.over):
            self.push_screen(
                Tell(
                    "When the dust settles", "", pages.report.COLUMNS, pages.report.line_items(news)
                )
            )

    def _after_race(self, campaign: Campaign, turn: int, race: Race) -> None:
        self._go(pages.ResultScreen(race, campaign.view.rules, partial(self.play, campaign, turn)))

    def quick_race(self, quick: QuickRace) -> None:
        def finished(race: Race) -> None:
            self._go(pages.ResultScreen(race, quick.rules, self.to_title))

        self._go(pages.RaceScreen(quick.race, quick.rules, quick.ride, finished))

    def action_title(self) -> None:
        self.to_title()

    async def run_action(self, *args: Any, **kwargs: Any) -> bool:
        # Every key and click comes through here, so no screen need catch a refusal itself.
        with self.explaining():
            return await super().run_action(*args, **kwargs)
        return True

    @contextmanager
    def explaining(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            if refusal.code == "stale" and self.campaign:
                self._ask_about_other_game(self.campaign, refusal)
            elif refusal.code == "damaged" and self.campaign:
                pages.load.offer_rescue(self, self.campaign.name, refusal)
            else:
                self.say(refusal.reason, bad=True)

    def _ask_about_other_game(self, campaign: Campaign, refusal: Refusal) -> None:
        def reload() -> None:
            Branches(campaign).reload()
            self.play(campaign)

        def branch() -> None:
            name = Branches(campaign).spare_name(campaign.branch_name)
            campaign.branch(name)
            campaign.switch(name)
            self.play(campaign)

        closed = "Ironman campaigns cannot branch." if campaign.ironman else None
        self.push_screen(
            Ask(
                "Two games, one save",
                refusal.reason,
                Answer("Reload", reload, "take up where the other game is"),
                Answer("Branch from here", branch, "keep both futures", closed),
            )
        )


def _ride(campaign: Campaign, orders: dict[int, Order]) -> Race:
    campaign.do(Ride(orders))
    assert campaign.view.race
    return campaign.view.race.race


def _trouble(playable: Playable, news: Sequence[Line] = ()) -> Page:
    if playable.view.phase == "exploring":
        return pages.RuinScreen(playable, news)
    return pages.FightScreen(playable) if playable.view.fight else pages.LineUpScreen(playable)
