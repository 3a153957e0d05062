"""The title screen.

It is drawn before the engine has been imported, so whatever it opens is imported only then.
"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from attrs import evolve
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.widgets import OptionList

from horsegame.content.assets import EXAMPLE
from horsegame.engine.model.refusal import Refusal
from horsegame.ui import places, preloading
from horsegame.ui.art import sprites
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.parade import paint_parade
from horsegame.ui.art.scenery import paint_scenery
from horsegame.ui.guidance import Help
from horsegame.ui.screens.start import menu
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.picture import Picture
from horsegame.ui.widgets.tracking import tracked

if TYPE_CHECKING:
    from horsegame.engine.model.ruleset import Rules

EXAMPLE_NAME = "Example"
FRAME = 1 / 12


class TitleScreen(Page):
    ABOUT = Help(
        text=(
            "You run a stable of sports horses, a week at a time, and have a year to beat the "
            "family that holds your mortgage.\n"
            "Start a new campaign, and the head lad will show you round. The gold button is "
            "always the way on."
        ),
    )
    BINDINGS = [
        *(choice.binding for choice in (menu.CONTINUE, menu.NEW, menu.LOAD, menu.DAILY, menu.MORE)),
        *(choice.binding for choice in menu.EXTRAS),
        Binding("s", "app.settings", "settings"),
        Binding("question_mark", "app.help", "help"),
        Binding("q", "app.quit", "quit"),
    ]

    _clock = tracked(0.0)
    _engine_is_ready = tracked[bool](preloading.is_done)
    _saved = tracked[list[str]](list)

    def __init__(self) -> None:
        super().__init__()
        self.menu = OptionList(id="menu", compact=True)

    def rules_to_read(self) -> Rules:
        from horsegame.content.rulesets import load_rules
        from horsegame.ui.screens.start.new_campaign import FIRST_OFFERED

        return load_rules(FIRST_OFFERED)

    def body(self) -> ComposeResult:
        yield Picture(self._paint)
        yield Center(self.menu)

    def buttons(self) -> ComposeResult:
        yield ActionButton(lambda: "Continue ▶" if self._saved else "Start ▶", "play", main=True)

    def on_mount(self) -> None:
        self.start_animation(FRAME, self._frame)
        if not self._engine_is_ready:
            self.call_after_refresh(self.run_worker, self._preload)

    async def _preload(self) -> None:
        await preloading.preload()
        self._engine_is_ready = True

    def _frame(self) -> None:
        if self.is_active:
            self._clock += FRAME

    def _paint(self, width: int, height: int) -> Canvas:
        size = 0
        if height >= 70 and width >= 170:
            size = sprites.HUGE
        elif height >= 44 and width >= 110:
            size = 1
        horizon = height * 55 // 100
        canvas = paint_scenery("hill", width, height, horizon, self._clock * 36)
        logo = sprites.prop("logo", 0, width >= 116 and height >= 44, "logo")
        x = (width - logo.width) // 2
        y = max(1, horizon // 3 - logo.height // 2)
        outline = evolve(sprites.silhouette(logo, 0x2A1C30), width=0)  # So line art skips it.
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1), (1, 1), (-1, 1), (1, -1), (-1, -1)):
            canvas.blit(outline, x + dx, y + dy)
        canvas.blit(logo, x, y)
        paint_parade(canvas, horizon, size, int(self._clock / FRAME))
        return canvas

    def update(self) -> None:
        at = self.menu.highlighted or 0
        saved = []
        with self.host.showing_refusals():  # The menu stands even if the folder cannot be read.
            saved = list(self.host.listing.files())
        self._saved = saved
        daily = self._daily_choice() if self._engine_is_ready else menu.DAILY
        choices = [menu.NEW, daily, menu.RACE, menu.EXAMPLE, menu.MORE]
        if saved:
            resume = menu.CONTINUE._replace(detail=saved[0])
            choices = [resume, menu.NEW, menu.LOAD, daily, menu.MORE]
        self.menu.set_options(menu.options_for(choices))
        self.menu.highlighted = at

    def _daily_choice(self) -> menu.Choice:
        """Return the race of the day's line, which says how today's stands."""
        from horsegame.daily.result import standing_of

        try:
            tries = self.host.folder.progress().dailies
        except Refusal:  # Its own page gives the cause.
            return menu.DAILY
        if not tries:
            return menu.DAILY
        return menu.DAILY._replace(detail=standing_of(tries))

    async def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        await self.act(str(chosen.option_id))

    def action_resume(self) -> None:
        if self._saved:
            self.go(places.OpenSave(self._saved[0]))

    def action_play(self) -> None:
        if self._saved:
            self.action_resume()
        else:
            self.action_new()

    def action_extras(self) -> None:
        from horsegame.ui.screens.start.extras import ExtrasDialog

        self.app.push_screen(ExtrasDialog(self))

    def action_daily(self) -> None:
        self.go(places.Daily())

    def action_trial(self) -> None:
        self.go(places.Trial())

    def action_new(self) -> None:
        """Begin a first run with no questions asked, or open the form for a later one."""
        from horsegame.ui.screens.start.new_campaign import CampaignOptions

        if self.host.guide.newcomer:
            folder = self.host.folder
            options = CampaignOptions(folder.spare_name(CampaignOptions().name))
            self.go(places.Play(options.begin(folder)))
        else:
            self.action_options()

    def action_options(self) -> None:
        from horsegame.ui.screens.start.new_campaign import NewCampaign

        self.app.push_screen(NewCampaign(self.host.folder, self.host.progress()))

    def action_cabinet(self) -> None:
        from horsegame.ui.screens.start.cabinet import CabinetScreen

        self.app.push_screen(CabinetScreen(self.host.progress()))

    def action_hall(self) -> None:
        from horsegame.ui.screens.start.hall_of_fame import HallScreen

        self.app.push_screen(HallScreen(self.host.folder))

    def action_lab(self) -> None:
        self.go(places.Lab())

    def action_load(self) -> None:
        from horsegame.ui.screens.start.load import LoadScreen

        self.app.push_screen(LoadScreen())

    def action_example(self) -> None:
        folder = self.host.folder
        if EXAMPLE_NAME.casefold() not in map(str.casefold, folder.files()):
            folder.import_file(EXAMPLE, EXAMPLE_NAME)
        self.go(places.Play(folder.open(EXAMPLE_NAME)))
        self.host.toast("The Timeline tab has this campaign's branches.")

    def action_explore(self) -> None:
        from horsegame.ui.screens.start.quick import QuickOutingDialog

        self.app.push_screen(QuickOutingDialog(self.host.folder, self.host.evening.party))

    def action_race(self) -> None:
        from horsegame.ui.screens.start.quick import QuickRaceDialog

        self.app.push_screen(QuickRaceDialog(self.host.folder))

    def action_table(self) -> None:
        from horsegame.ui.widgets.dialogs import Answer, Ask

        race = partial(self.go, places.TableSetup())
        fight = partial(self.go, places.FightSetup())
        log = partial(self.go, places.TableLog())
        dialog = Ask(
            "At the table",
            "",
            Answer("A race", race, "two to six people, taking turns at this terminal"),
            Answer("A fight", fight, "any two sides, card by card"),
            Answer("An outing", self.action_explore, "your own party, in a ruin"),
            Answer("The evening's log", log, "all that has happened, to save as text"),
        )
        self.app.push_screen(dialog)
