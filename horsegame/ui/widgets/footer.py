"""Textual's footer, rebuilt only when its keys have changed."""

from typing import Any

from textual.binding import Binding
from textual.screen import Screen
from textual.widgets import Footer

from horsegame.ui.widgets.base import BasePage
from horsegame.ui.widgets.tracking import Reader


class KeysFooter(Footer):
    """Lists a screen's keys. Rebuilding it at each change of focus is a third of opening a page."""

    def __init__(self, page: BasePage) -> None:
        super().__init__(show_command_palette=False)
        self._listed: list[Binding] | None = None
        # What `check_action` reads decides which keys there are.
        self._reader = Reader(self, page.refresh_bindings)

    def bindings_changed(self, screen: Screen[Any]) -> None:
        with self._reader.reading():
            active = screen.active_bindings.values()
        keys = [each.binding for each in active if each.binding.show]
        if keys != self._listed and screen.app.app_focus:
            self._listed = keys
            super().bindings_changed(screen)
