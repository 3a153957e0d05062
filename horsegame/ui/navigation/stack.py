"""Closing and replacing the app's screens."""

from typing import Any

from textual.app import App

from horsegame.ui.widgets.page import Page


def close_top_screen(app: App[Any]) -> None:
    """Close the front screen. Its workers stop first, or the palette's would crash."""
    app.workers.cancel_node(app.screen)
    app.pop_screen()


def clear_to_base(app: App[Any]) -> None:
    """Close every screen but the game's lowest."""
    while len(app.screen_stack) > 2:  # Textual's own blank screen lies beneath ours.
        close_top_screen(app)


def replace_all(app: App[Any], page: Page) -> None:
    """Make a page the game's only screen."""
    clear_to_base(app)
    if len(app.screen_stack) == 2:
        app.switch_screen(page)
    else:
        app.push_screen(page)
