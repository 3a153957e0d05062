"""Asking for a horse: a champion code that is pasted, or one of the game's own ghosts."""

from collections.abc import Callable

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.events import Paste
from textual.widgets import Input

from horsegame.codes.envelope import START, tidied
from horsegame.codes.ghosts import horse_from, our_ghosts
from horsegame.codes.horses import RULES, as_shown
from horsegame.content.rulesets import load_rules
from horsegame.content.text import shown
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.refusal import Refusal
from horsegame.ui.guidance import Help
from horsegame.ui.text_style import BAD, DIM, TITLE, fitted, stacked, wrapped
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.decks import deck_at_a_glance
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.mount_card import kind_of, legs_in_words
from horsegame.ui.widgets.page import back_button
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.table import Column, Item, Table
from horsegame.ui.widgets.tracking import tracked

PREVIEW_ROWS = 5
MOST_PASTED = 2000
"""Enough of a paste to tell that it is too long. The box would be slow to draw a whole letter."""


class CodeInput(Input):
    """A box that takes every line of a paste. Textual's own keeps only the first."""

    def on_paste(self, paste: Paste) -> None:
        paste.prevent_default()
        paste.stop()
        text = shown(tidied(paste.text), MOST_PASTED)
        if text.startswith(START):  # A fresh code takes the place of one that was refused.
            self.clear()
        self.replace(text, *self.selection)


class PasteDialog(Dialog):
    """It stays open, and says why, while the code or `then` is refused."""

    AUTO_FOCUS = "CodeInput"
    ABOUT = Help(
        title="pasting a champion code",
        text=(
            "Paste a friend's code, however the mail has wrapped or quoted it. Or choose one of "
            "our own ghosts with ↑ and ↓.\n"
            "Your own horses' codes are on their pages, and in the trophy cabinet."
        ),
    )
    BINDINGS = [
        Binding("enter", "choose", "accept", priority=True),
        Binding("down", "step(1)", "our ghosts", priority=True),
        Binding("up", "step(-1)", show=False, priority=True),
        Binding("escape", "back", "cancel"),
    ]

    _typed = tracked("")
    _problem = tracked("")

    def __init__(self, title: str, main: str, then: Callable[[Horse], object]) -> None:
        super().__init__()
        self._title = title
        self._main = main
        self._then = then
        self._input = CodeInput("", f"paste a code here: {START}…", compact=True)
        self.table = Table(Column(), Column(words=True))
        self.table.can_focus = False  # So that a paste always lands in the box.

    def body(self) -> ComposeResult:
        yield self.heading(self._title)
        yield self._input
        yield self.table
        yield TextView(self._write_preview)

    def buttons(self) -> ComposeResult:
        yield back_button("Cancel")
        yield ActionButton(self._main, "choose", main=True)

    def update(self) -> None:
        own = Item(["The code above", Text("or else one of our own ghosts:", DIM)])
        ghosts = [
            Item([Text(ghost.horse.name, "bold"), ghost.about], ghost.horse)
            for ghost in our_ghosts().values()
        ]
        self.table.fill([own, *ghosts])

    def on_input_changed(self, change: Input.Changed) -> None:
        self._typed = change.value
        self._problem = ""
        self.table.move_cursor(row=0)

    def on_data_table_row_highlighted(self) -> None:
        self._problem = ""

    def _chosen(self, typed: str) -> Horse:
        """The ghost under the cursor, or else the horse in the code that was typed."""
        ghost: Horse | None = self.table.value
        if ghost:
            return ghost
        if not typed.strip():
            raise Refusal("bad-code", "Paste a code, or choose one of the ghosts.")
        return horse_from(typed)

    def _write_preview(self, width: int) -> Text:
        """The chosen horse or what is wrong, always in the same number of rows."""
        rows = []
        if self._problem:
            rows = wrapped(Text(self._problem, BAD), width)
        elif self.table.value or self._typed.strip():
            try:
                rows = _described(self._chosen(self._typed), width)
            except Refusal as refusal:
                rows = wrapped(Text(refusal.reason, BAD), width)
        padding = [Text(" ")] * (PREVIEW_ROWS - len(rows))
        return stacked(*rows[:PREVIEW_ROWS], *padding)

    def action_step(self, by: int) -> None:
        self.table.move_cursor(row=max(0, self.table.cursor_coordinate.row + by))

    def action_choose(self) -> None:
        try:
            self._then(self._chosen(self._input.value))
        except Refusal as refusal:
            self._problem = refusal.reason
        else:
            self.action_back()


def _described(horse: Horse, width: int) -> list[Text]:
    mount = as_shown(horse)
    kind = f"  {kind_of(mount)}; {legs_in_words(horse.legs, load_rules(RULES))}"
    title = Text.assemble((mount.name, TITLE), (kind, DIM))
    return [fitted(title, width), *deck_at_a_glance(mount.deck, width)]
