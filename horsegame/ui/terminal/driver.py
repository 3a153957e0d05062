"""A POSIX driver that, unlike Textual's, survives input that is not UTF-8, such as Latin-1."""

from contextlib import suppress

from textual.drivers.linux_driver import LinuxDriver


class TolerantDriver(LinuxDriver):
    def run_input_thread(self) -> None:
        with suppress(OSError):  # The terminal has closed, which `shutdown` sees to.
            while not self.exit_event.is_set():
                with suppress(UnicodeDecodeError):
                    super().run_input_thread()
