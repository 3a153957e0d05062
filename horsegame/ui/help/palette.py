"""The command palette: every action, found by typing."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input

from horsegame.ui.help.actions import app_actions, page_actions
from horsegame.ui.text_style import DIM
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.menu import Column, Item, Menu
from horsegame.ui.widgets.page import Page


class ActionDialog(Dialog):
    """A menu of actions, which are run on the screen beneath."""

    IS_HELP = True

    def __init__(self, page: Page) -> None:
        super().__init__()
        self.subject, self.actions = page, list(page_actions(page))
        self.menu = Menu(Column(width=9), Column(width=20), Column(), one_click=True)

    async def action_choose(self) -> None:
        if self.is_active and (action := self.menu.value):
            self.dismiss()
            await self.app.run_action(action, self.subject)


class Palette(ActionDialog):
    BINDINGS = [
        Binding("enter", "choose", "do it", priority=True),
        Binding("escape", "back", "cancel"),
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
    ]

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.actions += [each for each in app_actions() if each.action != "app.palette"]
        self._search = Input(placeholder="What would you like to do?", compact=True)

    def body(self) -> ComposeResult:
        yield self._search
        yield self.menu

    def update(self) -> None:
        typed = self._search.value.casefold().strip()
        found = [each for each in self.actions if each.matches(typed)]
        found.sort(key=lambda action: not action.name.casefold().startswith(typed))
        nothing = Item(["", Text("Nothing like that can be done here.", DIM)])
        self.menu.fill([action.item() for action in found] or [nothing], 0)
        self._search.focus()

    def on_input_changed(self) -> None:
        self.update()

    def action_move(self, by: int) -> None:
        self.menu.point_at(self.menu.cursor + by)
