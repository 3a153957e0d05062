"""An app that reads keys as the player meant them: Alt, Caps Lock and other alphabets."""

from textual.binding import Binding
from textual.events import Key
from textual.widgets import Input

from horsegame.ui.toasts import ToastingApp

NOT_LATIN = "The letter keys need a Latin keyboard layout. The mouse and the arrows work in any."
EDITING_KEYS = {
    "alt+left,alt+b": "cursor_left_word",
    "alt+right,alt+f": "cursor_right_word",
    "alt+shift+left": "cursor_left_word(True)",
    "alt+shift+right": "cursor_right_word(True)",
    "alt+backspace,ctrl+backspace": "delete_left_word",
    "alt+d,alt+delete,ctrl+delete": "delete_right_word",
}
"""Those that Textual's `Input` lacks, or has the wrong way round, and its action for each."""


def key_at(time: float, name: str, character: str | None = None) -> Key:
    """Make a key that counts as sent at this time."""
    key = Key(name, character)
    key.time = time
    return key


class KeyboardApp(ToastingApp):
    BINDINGS = [
        Binding(keys, f"edit({action!r})", show=False, priority=True)
        for keys, action in EDITING_KEYS.items()
    ]

    @property
    def typing(self) -> bool:
        """Whether a text field has the focus."""
        return isinstance(self.focused, Input)

    async def action_edit(self, action: str) -> None:
        if self.typing:
            await self.run_action(action, self.focused)

    def is_escape_and_key(self, key: Key) -> bool:
        """Whether this is Esc and a quick second key, which most terminals send just as Alt is."""
        return key.key.startswith("alt+") and key.is_printable and not self.typing

    def as_meant(self, key: Key) -> Key:
        """Return the key to obey, and say so if no command can have its letter."""
        if self.typing:
            if key.key.startswith("alt+"):
                return key_at(key.time, key.key)  # Without its letter, which would be typed.
            return key
        letter = key.character or key.key
        if len(letter) != 1 or not letter.isalpha():
            return key
        if not letter.isascii():
            self.toast(NOT_LATIN, bad=True)
        return key_at(key.time, letter.lower())  # Caps Lock may be on.
