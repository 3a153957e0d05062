"""The command palette: every action, found by typing."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import Input

from horsegame.ui import ink
from horsegame.ui.guide.offers import game_offers, screen_offers
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.menu import Column, Item, Menu
from horsegame.ui.widgets.page import Page


class OfferDialog(Dialog):
    """A menu of actions, which are run on the screen beneath."""

    ASIDE = True

    def __init__(self, page: Page) -> None:
        super().__init__()
        self.subject, self.offers = page, list(screen_offers(page))
        self.menu = Menu(Column(width=9), Column(width=20), Column(), one_click=True)

    async def action_choose(self) -> None:
        if self.is_active and (action := self.menu.value):
            self.dismiss()
            await self.app.run_action(action, self.subject)


class Palette(OfferDialog):
    BINDINGS = [
        Binding("enter", "choose", "do it", priority=True),
        Binding("escape", "back", "cancel"),
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
    ]

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.offers += [offer for offer in game_offers() if offer.action != "app.palette"]
        self._search = Input(placeholder="What would you like to do?", compact=True)

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog"):
            yield self._search
            yield self.menu
            yield self.key_bar()

    def update(self) -> None:
        typed = self._search.value.casefold().strip()
        found = [
            offer
            for offer in self.offers
            if all(word in f"{offer.name} {offer.about}".casefold() for word in typed.split())
        ]
        found.sort(key=lambda offer: not offer.name.casefold().startswith(typed))
        nothing = Item(["", Text("Nothing like that can be done here.", ink.DIM)])
        self.menu.fill([offer.item() for offer in found] or [nothing], 0)
        self._search.focus()

    def on_input_changed(self) -> None:
        self.update()

    def action_move(self, by: int) -> None:
        self.menu.point_at(self.menu.cursor + by)
