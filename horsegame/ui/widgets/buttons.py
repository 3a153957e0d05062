"""Buttons that run their screen's actions. Only these spend money or time."""

from collections.abc import Callable

from textual.actions import parse
from textual.content import Content
from textual.widgets import Button

from horsegame.ui.widgets.redrawing import RedrawingScreen


class ActionButton(Button, can_focus=False):
    """A button that runs one of its screen's actions.

    Its key is the screen's binding for the same action, so it needs no focus.

    It hides while its label is empty, or its screen's `check_action` says no. While `closed` gives
    a reason it is dimmed, but can be pressed, so that the player hears why not.
    """

    def __init__(
        self,
        label: str | Callable[[], str],
        action: str,
        main: bool = False,
        closed: Callable[[], object] = bool,
        id: str | None = None,
    ) -> None:
        super().__init__("", "primary" if main else "default", id=id, compact=True)
        self.runs = action
        self._words = label
        self._why_not = closed
        self.active_effect_duration = 0  # Or a second press within it would be lost.

    def on_mount(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        page = self.screen
        assert isinstance(page, RedrawingScreen)
        _, action, parameters = parse(self.runs)
        if page.check_action(action, parameters) is False:
            self.display = False
            return
        words = self._words if isinstance(self._words, str) else self._words()
        self.display = bool(words)
        if not words:
            return
        key = page.key_for(self.runs)
        label = Content(words)
        if len(key) == 1:
            label = Content.assemble((f"{key} ", "not bold dim"), words)
        if label != self.label:
            self.label = label
            self.refresh(layout=True)
        self.set_class(bool(self._why_not()), "-closed")
