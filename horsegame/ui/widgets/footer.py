"""The row of keys at the foot of a page.

Textual's own footer mounts a widget for each key after the first frame, so every page was laid out
and painted twice. This is one line of text.
"""

from rich.style import Style
from rich.text import Text
from textual.binding import Binding
from textual.events import MouseDown, MouseMove

from horsegame.ui.text_style import DIM, PANEL, TITLE
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.tracking import depend_on, tracked


class KeysFooter(TextView):
    """Lists a screen's keys. A click on one presses it."""

    _rebindings = tracked(0)
    """Goes up when Textual says that the keys may have changed, as when the focus moves."""
    _under_mouse = tracked("")

    def __init__(self) -> None:
        super().__init__(self._write_keys)

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, self._note_rebinding)

    def _note_rebinding(self, _: object) -> None:
        self._rebindings += 1

    def _listed(self) -> list[Binding]:
        """Return the first key of each action that is to be shown."""
        by_action: dict[str, Binding] = {}
        for each in self.screen.active_bindings.values():
            if each.binding.show:
                by_action.setdefault(each.binding.action, each.binding)
        return list(by_action.values())

    def _write_keys(self, width: int) -> Text:
        depend_on(self._rebindings)
        row = Text()
        for binding in self._listed():
            paper = PANEL if binding.key == self._under_mouse else None
            item = Text(style=Style(bgcolor=paper, meta={"key": binding.key}))
            item.append(f" {self.app.get_key_display(binding)} ", TITLE)
            item.append(f"{binding.description} ", DIM)
            row.append(item)
        row.truncate(width)
        return row

    def on_mouse_move(self, move: MouseMove) -> None:
        key = move.style.meta.get("key", "")
        self._under_mouse = key
        self.tooltip = next(
            (each.tooltip for each in self._listed() if each.key == key and each.tooltip), None
        )

    def on_leave(self) -> None:
        self._under_mouse = ""

    def on_mouse_down(self, press: MouseDown) -> None:
        if key := press.style.meta.get("key"):
            self.app.simulate_key(key)
