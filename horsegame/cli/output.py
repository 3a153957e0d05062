"""Printing a command's result, as text or as JSON."""

import io
import json
import sys
from argparse import Namespace


def report(args: Namespace, data: object, *lines: str) -> None:
    print(json.dumps(data, indent=2) if args.json else "\n".join(lines))


def write_utf8() -> None:
    """For output that is meant to be saved as a file and read back, whatever the locale."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
