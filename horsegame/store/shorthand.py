"""The commonest small records, saved as one string each.

They are half of all that a week saves, and a string can be looked up instead of built again.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from horsegame.engine.horse import Job, Legs
from horsegame.engine.limits import printable
from horsegame.engine.race.course import Section
from horsegame.engine.state import Meet


def _words(text: Any, pattern: str, example: str) -> tuple[str, ...]:
    found = type(text) is str and len(text) < 100 and re.fullmatch(pattern, text, re.ASCII)
    if not found or not printable(text):
        raise ValueError(f"expected something like '{example}'")
    return found.groups()


@lru_cache(maxsize=2048)
def _legs(text: Any) -> Legs:
    return Legs(*map(int, _words(text, r"(\d+)/(\d+)/(\d+) (\d+)hp", "18/10/10 9hp")))


@lru_cache(maxsize=256)
def _meet(text: Any) -> Meet:
    return Meet(*_words(text, r"(\S+) (\S*)", "polo village"))


@lru_cache(maxsize=256)
def _job(text: Any) -> Job:
    kind: Any
    kind, what = _words(text, r"(compete|train|race) (\S+)", "compete polo")
    return Job(kind, what)


@lru_cache(maxsize=256)
def _plain_section(text: str) -> Section:
    return Section(_words(text, r"(\S+)", "hill")[0])


def section(in_full: Callable[[Any], Section], data: Any) -> Section:
    return _plain_section(data) if type(data) is str else in_full(data)


def section_text(in_full: Callable[[Section], object], section: Section) -> object:
    return section.kind if section == Section(section.kind) else in_full(section)


READERS: dict[object, Callable[[Any], Any]] = {Legs: _legs, Meet: _meet, Job: _job}
WRITERS: dict[type, Callable[[Any], str]] = {
    Legs: lambda legs: f"{legs} {legs.hit_points}hp",
    Meet: lambda meet: f"{meet.sport} {meet.grade}",
    Job: lambda job: f"{job.kind} {job.what}",
}
