"""The page that shows a horse's champion code, to copy or save."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.codes import horses
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.views.mounts import Mount
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.grounds import paint_paddock
from horsegame.ui.guidance import Help
from horsegame.ui.text_style import DIM, GOLD, TITLE, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.decks import deck_at_a_glance
from horsegame.ui.widgets.exports import export
from horsegame.ui.widgets.page import Page, back_button, title_bar
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.sharing import copy

CODE_KEY = Binding(
    "x", "code", "code", show=False, tooltip="the horse as one line of text, for a friend"
)


class CodeScreen(Page):
    """It is a whole page, so that selecting the code's rows picks up nothing else."""

    ABOUT = Help(
        title="a champion code",
        text=(
            "One line that holds a horse's name, coat, stats and deck. A friend pastes it in "
            "Quick race, At the table or New campaign. You keep the horse.\n"
            "If Copy does nothing in your terminal, hold Shift and select the code, or save it."
        ),
    )
    BINDINGS = [
        Binding("enter,c", "copy", "copy", tooltip="to the clipboard, if the terminal allows it"),
        Binding("s", "save", "save as text", show=False, tooltip="as a file, never over another"),
        Binding("escape", "back", "back"),
    ]

    def __init__(self, mount: Mount, rules: Rules) -> None:
        """Show the code of a mount that lives under these rules, or refuse if it has none."""
        self._code = horses.code_of(mount, rules)
        super().__init__()
        coded = horses.read(self._code)
        self._mount = horses.as_shown(coded)
        self._changes = horses.changes_to(mount, coded)

    def body(self) -> ComposeResult:
        yield title_bar("A champion code")
        yield Picture(self._paint)
        yield TextView(self._write_horse, id="terms")
        yield TextView(self._write_code, id="code")

    def buttons(self) -> ComposeResult:
        yield back_button()
        yield ActionButton("Save as text", "save")
        yield ActionButton("Copy", "copy", main=True)

    def _paint(self, width: int, height: int) -> Canvas:
        canvas = paint_paddock(width, height, [self._mount], season="summer")
        canvas.hotspots.clear()
        return canvas

    def _write_horse(self, width: int) -> Text:
        advice = "Send this to a friend, who can race its ghost, ride it, or have its foal."
        words = " ".join([advice, *self._changes])
        deck = deck_at_a_glance(self._mount.deck, width)
        return stacked(Text(self._mount.name, TITLE), *deck, Text(words, DIM))

    def _write_code(self, width: int) -> Text:
        room = max(1, width)
        rows = [self._code[at : at + room] for at in range(0, len(self._code), room)]
        return Text("\n".join(rows), GOLD)

    def action_copy(self) -> None:
        copy(self, self._code)

    def action_save(self) -> None:
        export(self, f"{self._mount.nickname} code", ".txt", f"{self._code}\n")
