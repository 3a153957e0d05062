"""A program on a real pseudo-terminal, for the tests and benchmarks that need one."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import sys
import termios
from contextlib import suppress
from time import perf_counter

GAME = (sys.executable, "-m", "horsegame")
USUAL = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
UNSET = ("NO_COLOR", "LC_ALL", "LC_CTYPE", "COLUMNS", "LINES", "TEXTUAL_ANIMATIONS")
OVERLAP = 300
"""Bytes to search again, in case words came in two reads."""
ESCAPES = re.compile(rb"\x1b\[[0-9;?<>$]*[a-zA-Z]")


def _take_the_terminal():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)


class Terminal:
    def __init__(self, *command, size=(80, 24), controlling=True, **environment):
        """A terminal that is not `controlling` sends no SIGHUP when it closes."""
        self.port, self._far_end = pty.openpty()
        self.modes = termios.tcgetattr(self.port)
        self.resize(*size)
        inherited = {name: value for name, value in os.environ.items() if name not in UNSET}
        self.output, self.began = bytearray(), perf_counter()
        self.process = subprocess.Popen(
            command,
            stdin=self._far_end,
            stdout=self._far_end,
            stderr=self._far_end,
            env=inherited | USUAL | environment,
            start_new_session=True,
            preexec_fn=_take_the_terminal if controlling else None,
        )
        os.close(self._far_end)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.hang_up()
        self.process.wait()

    def resize(self, columns, lines):
        fcntl.ioctl(self.port, termios.TIOCSWINSZ, struct.pack("4H", lines, columns, 0, 0))

    def hang_up(self):
        if self.port:
            os.close(self.port)
        self.port = None

    def send(self, keys):
        os.write(self.port, keys if isinstance(keys, bytes) else keys.encode())

    def _read(self, seconds):
        """Whether the program is still there."""
        with suppress(OSError):
            if not select.select([self.port], [], [], max(0, seconds))[0]:
                return True
            self.output += (more := os.read(self.port, 2**16))
            return bool(more)
        return False

    def watch(self, seconds):
        until = perf_counter() + seconds
        while perf_counter() < until and self._read(until - perf_counter()):
            pass

    def settle(self):
        """Read to the end of whatever is being written."""
        while select.select([self.port], [], [], 0.003)[0] and self._read(0):
            pass

    def wait_for(self, words, seconds=30):
        """Until the words are written anew. Returns the time."""
        start, until = len(self.output), perf_counter() + seconds
        while words.encode() not in ESCAPES.sub(b"", self.output[start:]):
            start = max(start, len(self.output) - OVERLAP)
            assert perf_counter() < until and self._read(0.5), (
                f"no {words!r} in {self.text[-2000:]}"
            )
        return perf_counter()

    @property
    def text(self):
        return ESCAPES.sub(b"", self.output).decode(errors="replace")
