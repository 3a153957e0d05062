"""The commonest small records, saved as one string each.

They are half of all that a week saves, and a string can be looked up instead of built again.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from cattrs import Converter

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
def _legs(text: Any, _: object) -> Legs:
    return Legs(*map(int, _words(text, r"(\d+)/(\d+)/(\d+) (\d+)hp", "18/10/10 9hp")))


@lru_cache(maxsize=256)
def _meet(text: Any, _: object) -> Meet:
    return Meet(*_words(text, r"(\S+) (\S*)", "polo village"))


@lru_cache(maxsize=256)
def _job(text: Any, _: object) -> Job:
    kind: Any
    kind, what = _words(text, r"(compete|train|race) (\S+)", "compete polo")
    return Job(kind, what)


@lru_cache(maxsize=256)
def _plain_section(text: str) -> Section:
    return Section(_words(text, r"(\S+)", "hill")[0])


def teach_shorthand(converter: Converter) -> None:
    read: Callable[[Any, Any], Section] = converter.get_structure_hook(Section, cache_result=False)
    write = converter.get_unstructure_hook(Section, cache_result=False)
    for kind, to_text, from_text in (
        (Legs, lambda legs: f"{legs} {legs.hit_points}hp", _legs),
        (Meet, lambda meet: f"{meet.sport} {meet.grade}", _meet),
        (Job, lambda job: f"{job.kind} {job.what}", _job),
        (
            Section,
            lambda section: section.kind if section == Section(section.kind) else write(section),
            lambda data, _: _plain_section(data) if type(data) is str else read(data, Section),
        ),
    ):
        converter.register_unstructure_hook(kind, to_text)
        converter.register_structure_hook(kind, from_text)
