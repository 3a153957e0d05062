"""Textual's POSIX driver gives up at input that is not UTF-8, such as an é typed in Latin-1."""

from contextlib import suppress

from textual.drivers.linux_driver import LinuxDriver


class ForgivingDriver(LinuxDriver):
    def run_input_thread(self) -> None:
        with suppress(OSError):  # The terminal has closed, which `lifetime` sees to.
            while not self.exit_event.is_set():
                with suppress(UnicodeDecodeError):
                    super().run_input_thread()
