"""Choosing one horse's drill: its plain cards along the top, and what each could become."""

from collections.abc import Callable

from rich.style import Style
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.events import MouseMove

from horsegame.engine.model.horse import ATTRIBUTES, Attribute, Job
from horsegame.engine.stable.drills import Drill
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount
from horsegame.ui.guidance import Help
from horsegame.ui.text_style import (
    ATTRIBUTE_INKS,
    CURSOR,
    DIM,
    FAINT,
    GOLD,
    PANEL,
    clickable,
    fitted,
    stacked,
)
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.decks import corner_of, in_order, move_names
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.page import back_button
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.tracking import tracked

CHANGES: tuple[Attribute | None, ...] = (None, *ATTRIBUTES)
"""The grid's rows: renumbering a card, and then turning it to each suit."""
LABEL = 16
WIDEST_CELL = 6


def drill_in_brief(drill: Drill) -> str:
    """Return a drill as a cell of the board has it, such as "4★→6★"."""
    return f"{corner_of(drill.before).plain}→{corner_of(drill.after).plain}"


def _change_of(drill: Drill) -> Attribute | None:
    return None if drill.before.suit == drill.after.suit else drill.after.suit


class DrillDialog(Dialog):
    ABOUT = Help(
        title="a drill",
        topic="The week",
        text=(
            "The top row has the horse's plain cards. Under each is what a drill could make of it: "
            "click one. It is the horse's job for the week, and is paid for when the week is run."
        ),
    )
    BINDINGS = [
        Binding("enter,space", "choose", "drill"),
        Binding("escape", "back", "cancel"),
        Binding("left", "step(0, -1)", show=False),
        Binding("right", "step(0, 1)", show=False),
        Binding("up", "step(-1, 0)", show=False),
        Binding("down", "step(1, 0)", show=False),
    ]

    _cursor = tracked((0, 0))
    """Its row and its column."""

    def __init__(self, view: View, mount: Mount, give: Callable[[Job], None]) -> None:
        super().__init__()
        self._view = view
        self._mount = mount
        self._give = give
        drills = view.learning.drills(mount.id)
        can_change = {drill.card for drill in drills}
        self._cards = [card for card in in_order(mount.deck) if card.id in can_change]
        self._noun = "card" if any(card.move for card in self._cards) else "plain card"
        columns = [card.id for card in self._cards]
        self._drills = {
            (CHANGES.index(_change_of(drill)), columns.index(drill.card)): drill for drill in drills
        }
        self._cursor = min(self._drills)

    def body(self) -> ComposeResult:
        yield self.heading(f"A drill for {self._mount.nickname}", self._advice())
        yield TextView(self._write_grid, id="drills")

    def buttons(self) -> ComposeResult:
        yield back_button("Cancel")
        yield ActionButton(self._label, "choose", main=True)

    def _advice(self) -> Text:
        view = self._view
        assert view.rules.strides
        suit = f"A card has +{view.rules.strides.own_ground} on ground of its own suit."
        lines = [Text(f"It takes the week, and changes one {self._noun} for good. {suit}")]
        if view.match:
            rule = view.match.holders.rule
            lines.append(Text.assemble((f"Against the {view.holders}: ", GOLD), rule.about))
        if moves := move_names(self._mount.deck):
            lines.append(Text.assemble(("Its moves: ", DIM), moves))
        return stacked(*lines)

    def _label(self) -> str:
        fee = self._view.learning.drill_fee(self._mount.id)
        price = f"{fee:,}c" if fee else "free"
        return f"{self._drills[self._cursor].name(self._view.rules)}: {price}"

    def _write_grid(self, width: int) -> Text:
        pitch = min(WIDEST_CELL, (width - LABEL) // len(self._cards))
        cards = (fitted(corner_of(card), pitch - 1, right=True) + " " for card in self._cards)
        lines = [Text.assemble(fitted(f"Its {self._noun}s", LABEL), *cards, style=f"on {PANEL}")]
        lowers = any(drill.lowers for drill in self._drills.values())
        renumber = Text("Lower it" if lowers else "Raise it")
        for row, suit in enumerate(CHANGES):
            name = Text(f"To {suit.title()}", ATTRIBUTE_INKS[suit]) if suit else renumber
            cells = (self._cell((row, column), pitch) for column in range(len(self._cards)))
            lines.append(Text.assemble(fitted(name, LABEL), *cells))
        return stacked(*lines)

    def _cell(self, place: tuple[int, int], pitch: int) -> Text:
        drill = self._drills.get(place)
        if not drill:
            return fitted(Text("· ", FAINT), pitch, right=True)
        mark = "▸" if place == self._cursor else ""
        cell = fitted(Text.assemble(mark, corner_of(drill.after), " "), pitch, right=True)
        if place == self._cursor:
            cell.stylize(f"on {CURSOR}")
        cell.stylize(Style(meta={"drill": place}))
        return clickable(cell, f"take{place}")

    def on_mouse_move(self, move: MouseMove) -> None:
        if place := move.style.meta.get("drill"):
            row, column = place
            self._cursor = row, column

    def action_step(self, down: int, across: int) -> None:
        """Move the cursor that way, to the nearest drill."""
        row, column = self._cursor
        ahead = [(r, c) for r, c in self._drills if (r - row) * down + (c - column) * across > 0]
        in_line = [(r, c) for r, c in ahead if r == row or c == column]
        self._cursor = min(
            in_line or ahead,
            key=lambda place: abs(place[0] - row) + abs(place[1] - column),
            default=self._cursor,
        )

    def action_take(self, row: int, column: int) -> None:
        self._cursor = row, column
        self.action_choose()

    def action_choose(self) -> None:
        if self.is_active:
            self.dismiss()
            self._give(self._drills[self._cursor].job)
