"""The Textual driver of a served game, which speaks to the server through pipes."""

from contextlib import suppress
from threading import Lock
from typing import Any

from textual.drivers import web_driver
from textual.events import AppFocus


class WebDriver(web_driver.WebDriver):
    """Textual's driver, made to start in focus, keep packets whole and quit with the server."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Downloads are written by one thread and frames by another. A full pipe would mix them.
        self._writing = Lock()

    def start_application_mode(self) -> None:
        super().start_application_mode()
        # Textual starts out of focus, which would leave the first screen deaf to the arrow keys.
        self._app.call_later(self._app.post_message, AppFocus())

    def write(self, data: str) -> None:
        with self._writing, suppress(BrokenPipeError):
            super().write(data)

    def write_meta(self, data: dict[str, object]) -> None:
        with self._writing, suppress(BrokenPipeError):
            super().write_meta(data)

    def write_binary_encoded(self, data: tuple[str | bytes, ...]) -> None:
        with self._writing, suppress(BrokenPipeError):
            super().write_binary_encoded(data)

    def run_input_thread(self) -> None:
        super().run_input_thread()
        if not self.exit_event.is_set():
            self.on_meta("quit", {})
