"""What the app is like in any terminal, whichever screen is showing."""

from pathlib import Path

from textual.app import App
from textual.binding import Binding
from textual.theme import Theme

from horsegame.store.folder import Folder
from horsegame.ui import ink
from horsegame.ui.screens.help import HelpScreen

THEME = Theme(
    "horsegame",
    primary=ink.GOLD,
    foreground=ink.CHALK,
    background=ink.NIGHT,
    surface=ink.PANEL,
    panel=ink.PANEL,
    success=ink.GOOD,
    error=ink.BAD,
    warning=ink.GOLD,
)


def _shared_first(path: Path) -> tuple[bool, str]:
    return path.stem != "shared", path.stem


class Shell(App[None]):
    TITLE = "horsegame"
    CSS_PATH = [*sorted(Path(__file__).with_name("styles").glob("*.tcss"), key=_shared_first)]
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (34, "-tall")]
    BINDINGS = [Binding("question_mark", "help"), Binding("ctrl+c", "quit")]

    def __init__(self, folder: Folder) -> None:
        super().__init__()
        self.folder = folder
        self.race_speed = 1
        self.register_theme(THEME)
        self.theme = THEME.name

    @property
    def animated(self) -> bool:
        return self.animation_level != "none"

    def action_help(self) -> None:
        if not isinstance(self.screen, HelpScreen):
            self.push_screen(HelpScreen())

    def say(self, text: str, bad: bool = False) -> None:
        self.clear_notifications()
        self.notify(
            text, severity="error" if bad else "information", markup=False, timeout=6 if bad else 3
        )
