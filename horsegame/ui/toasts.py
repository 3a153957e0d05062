"""An app that shows one short message at a time."""

from functools import partial

from textual.app import App

SECONDS, SECONDS_IF_BAD = 3.0, 6.0
GRACE = 1.0
"""Seconds by which a toast is withdrawn early. Textual can hang if one ends as a screen opens."""


class Tidings(str):
    """A message that gives away a result, and so waits until the scenes have told it."""


class ToastingApp(App[None]):
    _toasts_shown = 0
    _tidings: tuple[str, ...] = ()

    def is_between_scenes(self) -> bool:
        """Whether the player has been shown all that has happened."""
        raise NotImplementedError

    def toast(self, text: str, bad: bool = False) -> None:
        """Show a message in place of any other. `Tidings` may have to wait."""
        if isinstance(text, Tidings):
            self._tidings += (text,)
            self.call_later(self.tell_any_tidings)  # By then, any scenes have been opened.
        else:
            self._show_toast(text, bad)

    def tell_any_tidings(self) -> None:
        if self._tidings and self.is_between_scenes():
            self._show_toast(self.take_tidings(), bad=False)

    def take_tidings(self) -> str:
        """Return the tidings that are waiting, which the caller must then show."""
        tidings = "\n".join(self._tidings)
        self._tidings = ()
        return tidings

    def _show_toast(self, text: str, bad: bool) -> None:
        seconds = SECONDS_IF_BAD if bad else SECONDS
        self.clear_notifications()
        self.notify(
            text, severity="error" if bad else "information", markup=False, timeout=seconds + GRACE
        )
        self._toasts_shown += 1
        self.set_timer(seconds, partial(self._withdraw_toast, self._toasts_shown))

    def _withdraw_toast(self, number: int) -> None:
        if number == self._toasts_shown:
            self.clear_notifications()
