"""Which version wrote a save or an export, and refusing one that this version cannot read."""

import re

from horsegame.content.text import shown
from horsegame.engine.model.refusal import Refusal
from horsegame.version import VERSION


def _parts(version: object) -> list[int]:
    found = re.match(r"\d{1,9}(\.\d{1,9})*", version, re.ASCII) if type(version) is str else None
    return [int(part) for part in found[0].split(".")] if found else []


def is_later(version: object) -> bool:
    return _parts(version) > _parts(VERSION)


def latest(version: str) -> str:
    """That version or this one."""
    return version if is_later(version) else VERSION


def newer(file_name: str, version: object, what: object) -> Refusal:
    which = f"{shown(version, 20)}; " if is_later(version) else ""
    return Refusal(
        "newer",
        f"{shown(file_name)} was saved by a newer version of horsegame ({which}this is {VERSION}): "
        f"{what}. It has been left as it is. Upgrade to open it.",
    )
