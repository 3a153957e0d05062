"""Keeping a game that is played in a browser inside its saves folder."""

import os
from contextlib import suppress
from pathlib import Path

from horsegame.engine.model.refusal import Refusal

CONFINED_TO = "HORSEGAME_CONFINED_TO"
"""The environment variable in which `horsegame serve` names the folder, as an absolute path."""


def confinement() -> Path | None:
    """The folder that this game may not leave, or None if it may open any file."""
    folder = os.environ.get(CONFINED_TO)
    return Path(folder) if folder else None


def is_inside(path: Path, folder: Path) -> bool:
    """Whether a path is in a folder, both as it is written and when its links are followed.

    One that is written outside is never looked up, so the answer tells nothing of what is there.
    """
    if ".." in path.parts or not path.is_relative_to(folder):
        return False
    with suppress(ValueError):  # It holds a letter that no path can.
        # Path.resolve would raise on a loop of links.
        return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))
    return False


def within_reach(path: str | Path) -> Path:
    """The file that a path names. A confined game finds it in its folder, or refuses it."""
    folder = confinement()
    if folder is None:
        return Path(os.path.expanduser(path))  # noqa: PTH111 (Path's raises on an unknown user)
    found = Path(os.path.normpath(folder / path))
    if str(path).startswith("~") or not is_inside(found, folder):
        raise Refusal("outside-saves", "In a browser, a file has to be in the saves folder.")
    return found
