"""Buttons that run their screen's actions. Only these spend money or time."""

from collections.abc import Callable
from functools import partial

from textual.actions import parse
from textual.content import Content
from textual.widgets import Button

from horsegame.ui.widgets.base import drawing_with, page_of
from horsegame.ui.widgets.tracking import Reader


class ActionButton(Button, can_focus=False):
    """A button that runs one of its screen's actions.

    Its key is the screen's binding for the same action, so it needs no focus.

    It hides while its label is empty, or its screen's `check_action` says no. While `closed` gives
    a reason it is dimmed, but can be pressed, so that the player hears why not.

    The `main` one is gold. Where the safe choice depends on how things stand, `gold` says so.
    """

    def __init__(
        self,
        label: str | Callable[[], str],
        action: str,
        main: bool = False,
        closed: Callable[[], object] = bool,
        id: str | None = None,
        gold: Callable[[], bool] | None = None,
    ) -> None:
        super().__init__("", "primary" if main else "default", id=id, compact=True)
        self.set_class(main, "-main")
        self.runs = action
        self._is_gold = gold
        self._words = label
        self._why_not = closed
        self.active_effect_duration = 0  # Or a second press within it would be lost.
        self._reader = Reader(self, partial(self.call_later, self._follow_the_page))

    def on_mount(self) -> None:
        self._follow_the_page()

    def _follow_the_page(self) -> None:
        if self.is_attached:
            page = page_of(self)
            page.update_if_due()
            with drawing_with(self._reader, page):
                self.redraw()

    def redraw(self) -> None:
        """Set its label and its look. It is called again when anything that it read changes."""
        page = page_of(self)
        _, action, parameters = parse(self.runs)
        if page.check_action(action, parameters) is False or page.host.guide.hides_action(
            self.runs
        ):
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
        if self._is_gold:
            self.variant = "primary" if self._is_gold() else "default"
        self.set_class(bool(self._why_not()), "-closed")
