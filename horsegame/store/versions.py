"""Which version wrote a save or an export, and refusing one that this version cannot read."""

import re

from horsegame.content.text import shown
from horsegame.engine.model.refusal import Refusal
from horsegame.version import VERSION


def _parts(version: object) -> list[int]:
    """The numbers with which a version starts, or none if it is not a version."""
    if type(version) is not str:
        return []
    found = re.match(r"\d{1,9}(\.\d{1,9})*", version, re.ASCII)
    return [int(part) for part in found[0].split(".")] if found else []


def is_later(version: object) -> bool:
    """Whether a version, as read from a file, is later than this one."""
    return _parts(version) > _parts(VERSION)


def latest(version: str) -> str:
    """The later of that version and this one."""
    return version if is_later(version) else VERSION


def newer(file_name: str, version: object, what: object) -> Refusal:
    """The refusal for a file that holds something which only a later version knows."""
    which = f"{shown(version, 20)}; " if is_later(version) else ""
    return Refusal(
        "newer",
        f"{shown(file_name)} was saved by a newer version of horsegame ({which}this is {VERSION}): "
        f"{what}. It has been left as it is. Upgrade to open it.",
    )
