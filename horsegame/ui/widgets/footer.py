"""Textual's footer, rebuilt only when its keys have changed."""

from typing import Any

from textual.screen import Screen
from textual.widgets import Footer


class KeysFooter(Footer):
    """Lists a screen's keys. Rebuilding it at each change of focus is a third of opening a page."""

    _listed: object = None

    def bindings_changed(self, screen: Screen[Any]) -> None:
        keys = [active.binding for active in screen.active_bindings.values() if active.binding.show]
        if keys != self._listed and screen.app.app_focus:
            self._listed = keys
            super().bindings_changed(screen)
