"""The one reader for every file that players write."""

import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from horsegame.content.assets import asset, built_in
from horsegame.content.errors import ContentError
from horsegame.content.loose_toml import Document
from horsegame.content.spelling import slug
from horsegame.content.text import read_text, shown, typed_path
from horsegame.engine.model.refusal import Refusal

MOST_BYTES = 2**20
EXPECTATIONS = {
    "Cannot overwrite": "this is given twice",
    "Cannot declare": "this heading is given twice, so put its settings under one",
    "Duplicate": "something here is given twice",
    "Expected '='": "expected a setting such as price = 5, or a [heading]",
    "Invalid value": "expected a value: a number, some text, or a [list]",
    "Expected newline": "expected the line to end after the value",
}
"""The TOML parser's complaints, in a player's words."""


def locate(name: str | Path, folder: str, noun: str, suffix: str = ".toml") -> Path:
    """A built-in by its id, or else a player's own file."""
    if isinstance(name, str) and slug(name) in built_in(folder):
        return asset(f"{folder}/{slug(name)}{suffix}")
    path = typed_path(name)
    if not path.suffix and not os.path.exists(path):  # noqa: PTH110 (Path's can raise)
        options = ", ".join(built_in(folder))
        raise Refusal(
            "bad-file", f"There is no {noun} '{shown(name)}'. Give a file, or: {options}."
        )
    return path


def _complaint(error: str, text: str) -> str:
    lines, said = text.rstrip().split("\n"), error.rpartition(" (at ")[0]
    at = re.search(r"\(at line (\d+)", error)
    number = min(int(at[1]), len(lines)) if at else len(lines)
    why = next((words for start, words in EXPECTATIONS.items() if said.startswith(start)), said)
    return (
        f", line {number}: '{shown(lines[number - 1].strip())}' cannot be read: {shown(why, 200)}."
    )


@contextmanager
def reading(path: Path) -> Iterator[dict[str, Any]]:
    """A file's data. A ContentError in the block is refused with the file's name and line."""
    text, name = read_text(path, MOST_BYTES), shown(path.name)
    document = Document(text)
    try:
        yield document.parse()
    except tomllib.TOMLDecodeError as error:
        raise Refusal("bad-file", f"{name}{_complaint(str(error), text)}") from None
    except ContentError as error:
        line = document.line_of(error.place)
        raise Refusal("bad-file", f"{name}{f', line {line}' if line else ''}: {error}") from None
