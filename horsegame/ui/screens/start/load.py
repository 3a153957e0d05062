"""The saved campaigns."""

from functools import partial

from attrs import frozen
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.engine.model.refusal import Refusal
from horsegame.engine.view import View
from horsegame.saves_folder import Summary, summary_of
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


@frozen
class Saved:
    name: str
    detail: Text
    view: View | None = None


def _unread(name: str) -> Item:
    """The row for a campaign that has not been read yet."""
    return Item([name, *[Text("…", DIM)] * 5], Saved(name, Text("Reading…", DIM)))


def _week(view: View) -> str:
    if view.over:
        return "over"
    if view.last_turn:
        return f"{view.turn}/{view.last_turn}"
    return str(view.turn)


def _listing(name: str, summary: Summary | Refusal) -> Item:
    """The row for a campaign that has been read, or has been refused."""
    if isinstance(summary, Refusal):
        saved = Saved(name, Text(summary.reason, BAD))
        return Item([name, Text("cannot be opened", BAD)], saved)
    campaign = summary.campaign
    view = campaign.view
    names = summary.branches
    detail = Text(f"{view.rules.name} rules · seed {campaign.seed} · ", DIM)
    detail.append("ironman" if campaign.ironman else f"branches: {', '.join(names)}")
    cells: list[Text | str] = [
        _week(view),
        coins(view.balance),
        f"{view.score.total:,}",
        str(len(view.horses)),
        str(len(names)),
    ]
    return Item([name, *cells], Saved(name, detail, view))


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
        self._items: dict[str, Item] = {}

    def body(self) -> ComposeResult:
        yield title_bar("Load a campaign")
        yield Picture(self._paint, id="yard")
        yield TextView(
            lambda _: self.table.value.detail if self.table.items else Text("No campaigns yet."),
            id="terms",
        )
        yield self.table

    def buttons(self) -> ComposeResult:
        yield back_button()
        yield ActionButton("Rename", "rename")
        yield ActionButton("Copy", "copy")
        yield ActionButton("Delete…", "delete")
        yield ActionButton("Open", "choose", main=True)

    def _paint(self, width: int, height: int) -> Canvas:
        view = self.table.value and self.table.value.view
        return paint_stable(width, height, view) if view else paint_paddock(width, height, [])

    def update(self) -> None:
        files = self.host.folder.files()
        known = self._items
        self._items = {name: known.get(name) or _unread(name) for name in files}
        self.table.fill(self._items.values())
        read_behind(self, ((name, summary_of(name, files[name])) for name in files), self._take)

    def _take(self, summaries: list[tuple[str, Summary | Refusal]], last: bool) -> None:
        """Show a batch of campaigns that have just been read."""
        self._items |= {name: _listing(name, summary) for name, summary in summaries}
        self.table.fill(self._items.values())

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
