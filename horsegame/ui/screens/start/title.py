"""The title screen."""

from functools import partial

from attrs import evolve
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from horsegame.content.assets import EXAMPLE
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.ruleset import Rules
from horsegame.ui import places
from horsegame.ui.art import sprites
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.parade import paint_parade
from horsegame.ui.art.scenery import paint_scenery
from horsegame.ui.guidance import Help
from horsegame.ui.screens.start.cabinet import CabinetScreen
from horsegame.ui.screens.start.hall_of_fame import HallScreen
from horsegame.ui.screens.start.load import LoadScreen
from horsegame.ui.screens.start.new_campaign import FIRST_OFFERED, NewCampaign
from horsegame.ui.screens.start.quick import QuickOutingDialog, QuickRaceDialog
from horsegame.ui.text_style import DIM, TITLE
from horsegame.ui.widgets.dialogs import Answer, Ask
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.picture import Picture
from horsegame.ui.widgets.tracking import tracked

EXAMPLE_NAME = "Example"
FRAME = 1 / 12
ENTRIES = (
    ("new", "New campaign", "a purse, a stall and a horse"),
    ("load", "Load", "open, rename, copy or delete"),
    ("race", "Quick race", "borrow a mount; nothing at stake"),
    ("explore", "Quick outing", "four hands, one ruin, or a map of your own"),
    ("table", "At the table", "a race for several, or any fight"),
    ("example", "Example campaign", "one stable, three futures"),
    ("cabinet", "Trophy cabinet", "the ladder, feats, brasses and old champions"),
    ("hall", "Hall of fame", "your finished runs, best first"),
    ("lab", "The Lab", "try anything ten thousand times"),
)
"""Each line of the menu: its action and its words."""


class TitleScreen(Page):
    ABOUT = Help(
        text=(
            "You run a stable of sports horses, a week at a time: enter them in sports and "
            "races, buy and breed better ones, and keep ahead of the bills.\n"
            "In the Championship you have a year to teach your horses cards, and beat the family "
            "that holds your mortgage.\n"
            "Start a new campaign and follow the hints. A click only selects, and the gold "
            "button does the deed. Resting the mouse on a stat explains it."
        ),
    )
    BINDINGS = [
        Binding("c", "resume", "continue", show=False, tooltip="the campaign last played"),
        Binding("n", "new", "new campaign", show=False),
        Binding("l", "load", "load", show=False, tooltip="open, rename, copy or delete a campaign"),
        Binding("r", "race", "quick race", show=False, tooltip="borrow a mount; nothing at stake"),
        Binding(
            "x", "explore", "quick outing", show=False, tooltip="explore a ruin; nothing at stake"
        ),
        Binding("t", "table", show=False),
        Binding("e", "example", "example campaign", show=False),
        Binding(
            "a",
            "cabinet",
            "trophy cabinet",
            show=False,
            tooltip="the ladder, feats, the brasses that you have met, and old champions",
        ),
        Binding("h", "hall", "hall of fame", show=False, tooltip="your finished runs, best first"),
        Binding("b", "lab", "the Lab", show=False, tooltip="try anything ten thousand times"),
        Binding("s", "app.settings", "settings"),
        Binding("question_mark", "app.help", "help"),
        Binding("q", "app.quit", "quit"),
    ]

    _clock = tracked(0.0)

    def __init__(self) -> None:
        super().__init__()
        self.menu = OptionList(id="menu", compact=True)
        self._saved: list[str] = []

    def rules_to_read(self) -> Rules:
        return load_rules(FIRST_OFFERED)

    def body(self) -> ComposeResult:
        yield Picture(self._paint)
        yield Center(self.menu)

    def on_mount(self) -> None:
        self.start_animation(FRAME, self._frame)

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
        self._saved = []
        with self.host.showing_refusals():  # The menu stands even if the folder cannot be read.
            self._saved = list(self.host.folder.files())
        latest = [("resume", "Continue", name) for name in self._saved[:1]]
        self.menu.set_options(self._option(*entry) for entry in (*latest, *ENTRIES))
        self.menu.highlighted = at

    def _option(self, action: str, name: str, detail: str) -> Option:
        key = self.key_for(action)
        return Option(Text.assemble((key, TITLE), f" {name:<18}", (detail, DIM)), action)

    async def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        await self.act(str(chosen.option_id))

    def action_resume(self) -> None:
        if self._saved:
            self.go(places.OpenSave(self._saved[0]))

    def action_new(self) -> None:
        self.app.push_screen(NewCampaign(self.host.folder, self.host.progress()))

    def action_cabinet(self) -> None:
        self.app.push_screen(CabinetScreen(self.host.progress()))

    def action_hall(self) -> None:
        self.app.push_screen(HallScreen(self.host.folder))

    def action_lab(self) -> None:
        self.go(places.Lab())

    def action_load(self) -> None:
        self.app.push_screen(LoadScreen())

    def action_example(self) -> None:
        folder = self.host.folder
        if EXAMPLE_NAME.casefold() not in map(str.casefold, folder.files()):
            folder.import_file(EXAMPLE, EXAMPLE_NAME)
        self.go(places.Play(folder.open(EXAMPLE_NAME)))
        self.host.toast("The Timeline tab has this campaign's branches.")

    def action_explore(self) -> None:
        self.app.push_screen(QuickOutingDialog(self.host.folder))

    def action_race(self) -> None:
        self.app.push_screen(QuickRaceDialog(self.host.folder))

    def action_table(self) -> None:
        race = partial(self.go, places.TableSetup())
        fight = partial(self.go, places.FightSetup())
        dialog = Ask(
            "At the table",
            "",
            Answer("A race", race, "two to six people, taking turns at this terminal"),
            Answer("A fight", fight, "any two sides, card by card"),
        )
        self.app.push_screen(dialog)
