"""Suspending the game, so that the shell that started it gives a prompt."""

import os
import signal


def stop_the_job() -> None:
    """Stop the whole process group, as a terminal does on Ctrl+Z, and return when it is resumed.

    Textual stops only its own process, and a shell waits on for a parent such as `make`. With no
    shell to resume the job, the system ignores this signal.
    """
    textuals_handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
    try:
        os.killpg(os.getpgrp(), signal.SIGTSTP)
    finally:
        signal.signal(signal.SIGTSTP, textuals_handler)
