"""Printing a command's result, as text or as JSON, and its progress."""

import io
import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager


def report(args: Namespace, data: object, *lines: str) -> None:
    print(json.dumps(data, indent=2) if args.json else "\n".join(lines))


def write_utf8() -> None:
    """Write UTF-8 whatever the locale, for output that is meant to be saved and read back."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """Give a way to show progress on one line of a terminal, which is rubbed out after."""

    def write(text: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{text}", end="", file=sys.stderr)

    try:
        yield lambda words: write(f"{words}; Ctrl+C cancels")
    finally:
        write("\x1b[K")
