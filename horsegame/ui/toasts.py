"""An app that shows one short message at a time."""

from functools import partial

from textual.app import App

SECONDS, SECONDS_IF_BAD = 3.0, 6.0
GRACE = 1.0
"""Seconds by which a toast is withdrawn early. Textual can hang if one ends as a screen opens."""


class ToastingApp(App[None]):
    _toasts_shown = 0

    def toast(self, text: str, bad: bool = False) -> None:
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
