"""The saved campaigns."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.engine.model.refusal import Refusal
from horsegame.engine.views.view import View
from horsegame.saves_folder import Summary
from horsegame.ui import ink
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.yard import paint_paddock, paint_stable
from horsegame.ui.widgets.dialogs import Answer, Ask, AskText, confirm
from horsegame.ui.widgets.menu import Column, Item, Menu
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.picture import Picture, Words

if TYPE_CHECKING:
    from horsegame.ui.app import HorseGame


def open_campaign(game: "HorseGame", name: str) -> None:
    try:
        game.play(game.folder.open(name))
    except Refusal as refusal:
        if refusal.code != "damaged":
            raise
        offer_rescue(game, name, refusal)


def offer_rescue(game: "HorseGame", name: str, refusal: Refusal) -> None:
    def rescue() -> None:
        open_campaign(game, game.folder.rescue(name))

    keep = Answer("Rescue the good part", rescue, "as a new campaign; this file stays as it is")
    game.push_screen(Ask("A damaged save", refusal.reason, keep, Answer("Not now")))


class Saved(NamedTuple):
    name: str
    detail: Text
    view: View | None = None


def _listing(name: str, summary: Summary | Refusal) -> Item:
    if isinstance(summary, Refusal):
        saved = Saved(name, Text(summary.reason, ink.BAD))
        return Item([name, Text("cannot be opened", ink.BAD)], saved)
    campaign, view, names = summary.campaign, summary.campaign.view, summary.branches
    detail = Text(f"{view.rules.name} rules · seed {campaign.seed} · ", ink.DIM)
    detail.append("ironman" if campaign.ironman else f"branches: {', '.join(names)}")
    week = (
        "over" if view.over else f"{view.turn}" + (f"/{view.last_turn}" if view.last_turn else "")
    )
    figures: list[Text | str] = [
        week,
        ink.coins(view.balance),
        f"{view.score.total:,}",
        str(len(view.horses)),
        str(len(names)),
    ]
    return Item([name, *figures], Saved(name, detail, view))


class LoadScreen(Page):
    BINDINGS = [
        Binding("enter", "choose", "open"),
        Binding("n", "rename", "rename"),
        Binding("c", "copy", "copy"),
        Binding("d,delete", "delete", "delete"),
        Binding("escape", "back", "back"),
    ]

    def __init__(self) -> None:
        super().__init__()
        figures = (
            Column(title, 8, right=True)
            for title in ("Week", "Money", "Score", "Mounts", "Branches")
        )
        self.menu = Menu(Column("Campaign"), *figures).add_class("fills")

    def compose(self) -> ComposeResult:
        yield Words(lambda _: Text("Load a campaign", ink.TITLE), id="heading")
        yield Picture(self._paint, id="yard")
        yield Words(
            lambda _: self.menu.value.detail if self.menu.items else Text("No campaigns yet."),
            id="terms",
        )
        yield self.menu
        yield self.key_bar()

    def _paint(self, width: int, height: int) -> Canvas:
        view = self.menu.value and self.menu.value.view
        return paint_stable(width, height, view) if view else paint_paddock(width, height, [])

    def update(self) -> None:
        self.menu.fill([_listing(*each) for each in self.game.folder.summaries().items()])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self.menu.items) or action not in ("choose", "rename", "copy", "delete")

    def action_choose(self) -> None:
        open_campaign(self.game, self.menu.value.name)

    def action_rename(self) -> None:
        name = self.menu.value.name
        self.app.push_screen(
            AskText(f"Rename {name}", name, partial(self.game.folder.rename, name))
        )

    def action_copy(self) -> None:
        name, folder = self.menu.value.name, self.game.folder
        self.app.push_screen(
            AskText(f"Copy {name} as", folder.spare_name(name), partial(folder.copy, name))
        )

    def action_delete(self) -> None:
        name = self.menu.value.name
        delete = partial(self.game.folder.delete, name)
        self.app.push_screen(
            confirm(f"Delete {name}?", "Every branch goes, for good.", "Yes, delete it", delete)
        )
