"""The saved campaigns."""

from functools import partial

from attrs import frozen
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.engine.model.refusal import Refusal
from horsegame.engine.view import View
from horsegame.saves_folder import Summary
from horsegame.ui import places
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.grounds import paint_paddock
from horsegame.ui.art.yard import paint_stable
from horsegame.ui.guidance import Help
from horsegame.ui.screens.start.reading import read_behind
from horsegame.ui.text_style import BAD, DIM, coins
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.dialogs import AskText, confirm
from horsegame.ui.widgets.page import Page, back_button, title_bar
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.table import Column, Item, Table, figures

BRANCHES_NAMED = 5


@frozen
class Saved:
    name: str
    summary: Summary | Refusal | None
    """None until it has been read."""


def _week(summary: Summary) -> str:
    if summary.over:
        return "over"
    if summary.last_turn:
        return f"{summary.turn}/{summary.last_turn}"
    return str(summary.turn)


def _listing(saved: Saved) -> Item:
    """A campaign's row."""
    summary = saved.summary
    if summary is None:
        return Item([saved.name, *[Text("…", DIM)] * 5], saved)
    if isinstance(summary, Refusal):
        return Item([saved.name, Text("cannot be opened", BAD)], saved)
    cells: list[Text | str] = [
        _week(summary),
        coins(summary.balance),
        f"{summary.score:,}",
        str(summary.mounts),
        str(len(summary.branches)),
    ]
    return Item([saved.name, *cells], saved)


def _terms(saved: Saved | None) -> Text:
    """The line about the campaign under the cursor."""
    if not saved:
        return Text("No campaigns yet.")
    summary = saved.summary
    if summary is None:
        return Text("Reading…", DIM)
    if isinstance(summary, Refusal):
        return Text(summary.reason, BAD)
    terms = f"{summary.rules} rules · seed {summary.seed} · "
    if summary.ironman:
        return Text(f"{terms}ironman", DIM)
    terms += f"branches: {', '.join(summary.branches[:BRANCHES_NAMED])}"
    if rest := summary.branches[BRANCHES_NAMED:]:
        terms += f" and {len(rest)} more"
    return Text(terms, DIM)


class LoadScreen(Page):
    ABOUT = Help(
        title="campaigns",
        topic="Second chances",
        text="Each campaign is one file in the saves folder, saved at every choice.",
    )
    BINDINGS = [
        Binding("enter", "choose", "open"),
        Binding("n", "rename", "rename", show=False),
        Binding("c", "copy", "copy", show=False),
        Binding("d,delete", "delete", "delete", show=False),
        Binding("escape", "back", "back"),
    ]

    def __init__(self) -> None:
        super().__init__()
        columns = figures("Week", "Money", "Score", "Mounts", "Branches")
        self.table = Table(Column("Campaign", words=True), *columns, sortable=True)
        self.table.add_class("fills")
        self._summaries: dict[str, Summary | Refusal | None] = {}
        self._pictured: tuple[Saved, View] | None = None

    def body(self) -> ComposeResult:
        yield title_bar("Load a campaign")
        yield Picture(self._paint, id="yard")
        yield TextView(lambda _: _terms(self.table.value), id="terms")
        yield self.table

    def buttons(self) -> ComposeResult:
        yield back_button()
        yield ActionButton("Rename", "rename")
        yield ActionButton("Copy", "copy")
        yield ActionButton("Delete…", "delete")
        yield ActionButton("Open", "choose", main=True)

    def _paint(self, width: int, height: int) -> Canvas:
        view = self._view_of(self.table.value)
        return paint_stable(width, height, view) if view else paint_paddock(width, height, [])

    def _view_of(self, saved: Saved | None) -> View | None:
        """Read a campaign's stable for its picture. Only the last to be shown is kept."""
        if not saved or not isinstance(saved.summary, Summary):
            return None
        if not self._pictured or self._pictured[0] != saved:
            try:
                self._pictured = saved, self.host.folder.look_at(saved.name)
            except Refusal:  # It has gone since it was listed, which opening it will say.
                return None
        return self._pictured[1]

    def update(self) -> None:
        files = self.host.folder.files()
        self._summaries = {name: self._summaries.get(name) for name in files}
        self._list()
        read_behind(self, self.host.folder.summaries(files), self._take)

    def _take(self, summaries: list[tuple[str, Summary | Refusal]], last: bool) -> None:
        """Show a batch of campaigns that have just been read."""
        self._summaries.update(summaries)
        self._list()

    def _list(self) -> None:
        self.table.fill(_listing(Saved(name, summary)) for name, summary in self._summaries.items())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self.table.items) or action not in ("choose", "rename", "copy", "delete")

    def action_choose(self) -> None:
        self.go(places.OpenSave(self.table.value.name))

    def action_rename(self) -> None:
        name = self.table.value.name
        self.app.push_screen(
            AskText(f"Rename {name}", name, partial(self.host.folder.rename, name))
        )

    def action_copy(self) -> None:
        name = self.table.value.name
        folder = self.host.folder
        self.app.push_screen(
            AskText(f"Copy {name} as", folder.spare_name(name), partial(folder.copy, name))
        )

    def action_delete(self) -> None:
        name = self.table.value.name
        delete = partial(self.host.folder.delete, name)
        self.app.push_screen(
            confirm(f"Delete {name}?", "Every branch goes, for good.", "Yes, delete it", delete)
        )
