"""The title screen."""

from collections.abc import Callable
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center

from horsegame.campaign import seed_from
from horsegame.content.assets import EXAMPLE
from horsegame.content.courses import load_course
from horsegame.content.rulesets import load_rules
from horsegame.quick_play import Outing, QuickRace, dungeon_called
from horsegame.ui import ink
from horsegame.ui.art import sprites
from horsegame.ui.art.canvas import Canvas, Sprite
from horsegame.ui.art.parade import paint_parade
from horsegame.ui.art.scenery import paint_scenery
from horsegame.ui.lab.bench import LabScreen
from horsegame.ui.screens.hall import HallScreen
from horsegame.ui.screens.load import LoadScreen, open_campaign
from horsegame.ui.screens.new_campaign import NewCampaign
from horsegame.ui.widgets.dialogs import Answer, Ask, AskText
from horsegame.ui.widgets.menu import Column, Item, Menu
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.picture import Picture

EXAMPLE_NAME = "Example"
FRAME = 1 / 12


class TitleScreen(Page):
    BINDINGS = [
        Binding("enter", "choose", "choose"),
        Binding("c", "resume"),
        Binding("n", "new"),
        Binding("l", "load"),
        Binding("r", "race"),
        Binding("x", "explore"),
        Binding("e", "example"),
        Binding("h", "hall"),
        Binding("b", "lab"),
        Binding("s", "app.settings", "settings"),
        Binding("question_mark", "app.help", "help"),
        Binding("q", "app.quit", "quit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.menu = Menu(Column(width=1), Column(width=17), Column(), one_click=True)
        self._picture, self._clock = Picture(self._paint), 0.0
        self._saved: list[str] = []

    def compose(self) -> ComposeResult:
        yield self._picture
        yield Center(self.menu)
        yield self.key_bar()

    def on_mount(self) -> None:
        if self.game.animated:
            self.set_interval(FRAME, self._frame)

    def _frame(self) -> None:
        if self.is_active:
            self._clock += FRAME
            self._picture.redraw()

    def _paint(self, width: int, height: int) -> Canvas:
        size = sprites.HUGE if height >= 70 and width >= 170 else int(height >= 44 and width >= 110)
        horizon = height * 55 // 100
        canvas = paint_scenery("hill", width, height, horizon, self._clock * 36)
        logo = sprites.prop("logo", 0, width >= 116 and height >= 44, "logo")
        x, y = (width - logo.width) // 2, max(1, horizon // 3 - logo.height // 2)
        outline = Sprite(0, 0, tuple((dx, dy, [0x2A1C30] * len(run)) for dx, dy, run in logo.runs))
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1), (1, 1), (-1, 1), (1, -1), (-1, -1)):
            canvas.blit(outline, x + dx, y + dy)
        canvas.blit(logo, x, y)
        paint_parade(canvas, horizon, size, int(self._clock / FRAME))
        return canvas

    def update(self) -> None:
        def item(key: str, name: str, detail: str, run: Callable[[], object]) -> Item:
            return Item([Text(key, ink.TITLE), name, Text(detail, ink.DIM)], run)

        items = [
            item("n", "New campaign", "a purse, a stall and a horse", self.action_new),
            item("l", "Load", "open, rename, copy or delete", self.action_load),
            item("r", "Quick race", "borrow a mount; nothing at stake", self.action_race),
            item(
                "x",
                "Quick outing",
                "four hands, one ruin, or a map of your own",
                self.action_explore,
            ),
            item("e", "Example campaign", "one stable, three futures", self.action_example),
            item("h", "Hall of fame", "your finished runs, best first", self.action_hall),
            item("b", "The Lab", "try anything ten thousand times", self.action_lab),
        ]
        self.menu.fill(items)  # These stand even if the saves folder cannot be read.
        self._saved = list(self.game.folder.files())
        if self._saved:
            self.menu.fill([item("c", "Continue", self._saved[0], self.action_resume), *items])

    def action_choose(self) -> None:
        self.menu.value()

    def action_resume(self) -> None:
        if self._saved:
            open_campaign(self.game, self._saved[0])

    def action_new(self) -> None:
        self.app.push_screen(NewCampaign(self.game.folder))

    def action_hall(self) -> None:
        self.app.push_screen(HallScreen(self.game.folder))

    def action_lab(self) -> None:
        self.app.push_screen(LabScreen(self.game.folder))

    def action_load(self) -> None:
        self.app.push_screen(LoadScreen())

    def action_example(self) -> None:
        folder = self.game.folder
        if EXAMPLE_NAME.casefold() not in map(str.casefold, folder.files()):
            folder.import_file(EXAMPLE, EXAMPLE_NAME)
        self.game.play(folder.open(EXAMPLE_NAME))
        self.game.say("Press t to see this campaign's branches.")

    def action_explore(self) -> None:
        rules = load_rules()

        def explore(name: str) -> None:
            self.game.after_trouble(Outing(dungeon_called(name, rules), rules, seed_from(None)), 1)

        own = AskText("The path of your map file", "", lambda path: explore(path.strip(" '\"")))
        self.app.push_screen(
            Ask(
                "Quick outing",
                "",
                Answer("A new ruin", partial(explore, "generated")),
                Answer("The Ruined Fort", partial(explore, "ruined-fort")),
                Answer("Your own map…", partial(self.app.push_screen, own), "a plain text file"),
            )
        )

    def action_race(self) -> None:
        rules = load_rules()

        def start(course: str, species: str) -> None:
            written = load_course(course, rules) if course else None
            self.game.quick_race(QuickRace(written, rules, seed_from(None), species))

        def mounts(course: str) -> None:
            answers = (
                Answer(
                    kind.name.title(),
                    partial(start, course, name),
                    f"usually {kind.plain}, AC {kind.armour}",
                )
                for name, kind in rules.species.items()
            )
            self.app.push_screen(Ask("Borrow a mount", "Movement/Dexterity/Constitution", *answers))

        self.app.push_screen(
            Ask(
                "Quick race",
                "",
                Answer(
                    "A new course", partial(mounts, ""), "five to eight sections, a village field"
                ),
                Answer(
                    "Lake Sentimental",
                    partial(mounts, "lake-sentimental"),
                    "two laps against the Bronzewinds",
                ),
            )
        )
