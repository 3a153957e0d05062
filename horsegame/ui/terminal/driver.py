"""Textual's POSIX driver, mended for input that is not UTF-8 and for Apple's Terminal."""

import os
from contextlib import suppress

from textual.drivers.linux_driver import LinuxDriver


class TolerantDriver(LinuxDriver):
    def run_input_thread(self) -> None:
        """Read keys, and carry on past any that are not UTF-8, such as Latin-1."""
        with suppress(OSError):  # The terminal has closed, which `shutdown` sees to.
            while not self.exit_event.is_set():
                with suppress(UnicodeDecodeError):
                    super().run_input_thread()

    def _query_in_band_window_resize(self) -> None:
        # Apple's Terminal does not know the query, and prints its last letter.
        if os.environ.get("TERM_PROGRAM") != "Apple_Terminal":
            super()._query_in_band_window_resize()
