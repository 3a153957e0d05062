"""The command line. Exits 0, or 1 for a refusal or a bad file, or 2 for bad usage."""

import io
import os
import sys
from collections.abc import Sequence

from horsegame.cli.arguments import parser
from horsegame.engine.model.refusal import Refusal


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a redirected report in its old code page.
            legacy = sys.platform == "win32" and not stream.isatty()
            stream.reconfigure(encoding="utf-8" if legacy else None, errors="backslashreplace")
    args = parser().parse_args(argv)
    try:
        args.run(args)
        sys.stdout.flush()
    except Refusal as refusal:
        print(f"horsegame: {refusal}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Or Python would complain again, on its way out, about what it still cannot write.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            print(f"horsegame: {error.strerror or error}.", file=sys.stderr)
        return 1
    return 0
