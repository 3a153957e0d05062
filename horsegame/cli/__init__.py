"""The command line. Exits 0, 1 for a refusal or a bad file, 2 for bad usage, 130 on Ctrl+C."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from pkgutil import resolve_name

from horsegame.cli.arguments import parser
from horsegame.engine.model.refusal import Refusal
from horsegame.ui.terminal import shutdown


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command that the arguments name, and return its exit status."""
    # Collecting less often takes a tenth off the game's start: 557 ms against 622, for 0.4 MB.
    gc.set_threshold(50_000)
    _let_output_carry_any_text()
    try:
        args = parser().parse_args(argv)
        run = resolve_name(f"horsegame.cli.{args.run}")
        run(args)
        sys.stdout.flush()
    except Refusal as refusal:
        print(f"horsegame: {refusal}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return shutdown.INTERRUPTED
    except OSError as error:
        # Or Python would complain again, on its way out, about what it still cannot write.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            print(f"horsegame: {error.strerror or error}.", file=sys.stderr)
        return 1
    return 0


def _let_output_carry_any_text() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a redirected report in its old code page.
            legacy = sys.platform == "win32" and not stream.isatty()
            stream.reconfigure(encoding="utf-8" if legacy else None, errors="backslashreplace")
