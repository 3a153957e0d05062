"""Suspending the game, so that the shell that started it gives a prompt."""

import os
import signal


def stop_the_job() -> None:
    """Stop the whole process group, as a terminal does on Ctrl+Z, and return when it is resumed.

    Textual stops only its own process, and a shell waits on for a parent such as `make`. With no
    shell to resume the job, the system ignores this signal.
    """
    # Textual's handler for SIGCONT could run late, and take over the terminal a second time.
    signals = signal.SIGTSTP, signal.SIGCONT
    textuals_handlers = {each: signal.signal(each, signal.SIG_DFL) for each in signals}
    try:
        os.killpg(os.getpgrp(), signal.SIGTSTP)
    finally:
        for each, handler in textuals_handlers.items():
            signal.signal(each, handler)
