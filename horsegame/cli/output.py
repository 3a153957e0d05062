"""Printing a command's result, as text or as JSON."""

import json
from argparse import Namespace


def report(args: Namespace, data: object, *lines: str) -> None:
    print(json.dumps(data, indent=2) if args.json else "\n".join(lines))
