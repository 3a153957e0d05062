"""The one reader for every TOML file that players write."""

import os
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import TypeVar

from horsegame.content.assets import asset, built_in
from horsegame.content.errors import ContentError
from horsegame.content.fault_finding import Data, every_fault
from horsegame.content.loose_toml import Document
from horsegame.content.mistakes import refusal_for
from horsegame.content.spelling import slug
from horsegame.content.text import read_text, shown, typed_path
from horsegame.engine.model.refusal import Refusal

T = TypeVar("T")
MOST_BYTES = 2**20


def locate(name: str | Path, folder: str, noun: str, suffix: str = ".toml") -> Path:
    """Return the path of a built-in by its id, or else of a player's own file."""
    if isinstance(name, str) and slug(name) in built_in(folder):
        return asset(f"{folder}/{slug(name)}{suffix}")
    path = typed_path(name)
    if not path.suffix and not os.path.exists(path):  # noqa: PTH110 (Path's can raise)
        options = ", ".join(built_in(folder))
        raise Refusal(
            "bad-file", f"There is no {noun} '{shown(name)}'. Give a file, or: {options}."
        )
    return path


def name_from(path: Path) -> str:
    """Return a name for a course or a map whose file gives it none."""
    return path.stem.replace("-", " ").replace("_", " ").title()[:60]


def read_file(path: Path, understand: Callable[[Data], T]) -> T:
    """Return what `understand` makes of a file's data, or refuse it with all of its mistakes.

    `understand` raises a ContentError for what it cannot use, and may be called many times.
    """
    document = Document(read_text(path, MOST_BYTES))
    data = document.parse()
    if not document.mistakes:
        with suppress(ContentError):
            return understand(deepcopy(data))
    faults = every_fault(data, understand, document.gaps)
    raise refusal_for(shown(path.name), [*document.mistakes, *map(document.placed, faults)])
