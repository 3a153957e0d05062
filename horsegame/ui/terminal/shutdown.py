"""Shutting down cleanly: on a closed terminal, on a signal, and after an unexpected error."""

import os
import platform
import signal
import tempfile
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import FrameType

from horsegame.content.confinement import confinement
from horsegame.ui.terminal.capabilities import in_browser
from horsegame.version import VERSION

SIGNALS = [
    getattr(signal, name)
    for name in ("SIGHUP", "SIGINT", "SIGTERM", "SIGBREAK")
    if name in dir(signal)
]
POLL_SECONDS = 0.5
GRACE_SECONDS = 2.0
HUNG_UP = 129
INTERRUPTED = 130


def exit_interrupted(*_: object) -> None:
    os._exit(INTERRUPTED)


@contextmanager
def on_ctrl_c(handler: Callable[[int, FrameType | None], object]) -> Iterator[None]:
    """Give Ctrl+C to a handler for a while, unless it is ignored, as in a background job."""
    before = signal.getsignal(signal.SIGINT)
    if not callable(before) or threading.current_thread() is not threading.main_thread():
        yield
        return
    try:
        signal.signal(signal.SIGINT, handler)
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _hung_up() -> bool:
    return not (os.isatty(0) or in_browser())


@contextmanager
def watch(stop: Callable[[int], object]) -> Iterator[None]:
    """Calls `stop` with an exit code, from another thread, on a signal or a lost terminal.

    Left alone, Textual spins on a closed terminal's input and blocks on its output. Every choice
    is already saved, so a game that has not stopped in time is simply ended. The lab's workers
    follow it.
    """
    codes: list[int] = []
    woken = threading.Event()

    def signalled(number: int, _: object) -> None:
        codes.append(128 + number)
        woken.set()

    def poll() -> None:
        while not woken.wait(POLL_SECONDS):
            if _hung_up():
                codes.append(HUNG_UP)
                break
        if not codes:
            return
        if _hung_up():
            for descriptor in (1, 2):
                os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
        with suppress(RuntimeError):  # Its loop may have closed already.
            stop(codes[0])
        time.sleep(GRACE_SECONDS)
        os._exit(codes[0])

    before = {number: signal.signal(number, signalled) for number in SIGNALS}
    threading.Thread(target=poll, name="terminal-watch", daemon=True).start()
    try:
        yield
    finally:
        woken.set()
        for number, handler in before.items():
            signal.signal(number, handler)


def crash_report(error: BaseException, folder: Path) -> str:
    """Write a report, beside the saves if possible, and return what to tell the player."""
    from importlib.metadata import version  # It is slow to import, and seldom needed.

    error = getattr(error, "error", error)  # Textual wraps what a worker raises.
    terminal = (f"{name}={os.environ.get(name, '')}" for name in ("TERM", "COLORTERM", "LANG"))
    report = (
        f"horsegame {VERSION}, Textual {version('textual')}, Python {platform.python_version()}\n"
        f"{platform.platform()}\n{' '.join(terminal)}\n\n"
    ) + "".join(traceback.format_exception(error))
    sorry = (
        f"Something has thrown a shoe ({type(error).__name__}). "
        "Your campaign is safe: every choice was saved as you made it."
    )
    places = [folder] if confinement() else [folder, None]  # None is the temporary folder.
    for place in places:
        with suppress(OSError):
            if place:
                place.mkdir(parents=True, exist_ok=True)
            prefix = time.strftime("horsegame-error-%Y%m%d-")
            descriptor, path = tempfile.mkstemp(".txt", prefix, place)
            try:
                with os.fdopen(descriptor, "wb") as file:
                    file.write(report.encode(errors="backslashreplace"))
            except OSError:
                Path(path).unlink()
                raise
            return f"{sorry}\nA report is in {path}"
    return f"{sorry}\nThe report could not be saved, so here it is.\n\n{report}"
