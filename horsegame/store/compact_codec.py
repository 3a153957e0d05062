"""The commonest small records, saved as one string each. They are half of all that a week saves."""

import re
from functools import lru_cache
from typing import Any

from attrs import fields
from cattrs import Converter

from horsegame.engine.model.horse import Job, Legs, OwnCard
from horsegame.engine.model.limits import printable
from horsegame.engine.model.rules.course import Section
from horsegame.engine.model.rules.strides import Clause, Stride
from horsegame.engine.model.state import Meet

LEGS = re.compile(r"(\d+)/(\d+)/(\d+) (\d+)hp", re.ASCII)
MEET = re.compile(r"(\S+) (\S*)", re.ASCII)
JOB = re.compile(r"(\S+) (\S+)", re.ASCII)
SECTION = re.compile(r"(\S+)", re.ASCII)


def register_compact_forms(converter: Converter) -> None:
    """Teach a converter to write legs, jobs, and plain meets, cards and sections, as strings."""
    for phrase in (Stride, Clause):
        converter.register_structure_hook(phrase, _parsed)
        converter.register_unstructure_hook(phrase, str)
    read_meet = converter.get_structure_hook(Meet, cache_result=False)
    write_meet = converter.get_unstructure_hook(Meet, cache_result=False)
    read_card = converter.get_structure_hook(OwnCard, cache_result=False)
    write_card = converter.get_unstructure_hook(OwnCard, cache_result=False)
    read_kind = converter.get_structure_hook(fields(Job).kind.type)
    read_section = converter.get_structure_hook(Section, cache_result=False)
    write_section = converter.get_unstructure_hook(Section, cache_result=False)

    @converter.register_structure_hook
    def _legs(text: Any, _: Any) -> Legs:
        return Legs(*map(int, _parts(text, LEGS, "18/10/10 9hp")))

    @converter.register_structure_hook
    def _meet(data: Any, _: Any) -> Meet:
        if type(data) is dict:
            return read_meet(data, Meet)  # type: ignore[no-any-return]
        return Meet(*_parts(data, MEET, "polo village"))

    @converter.register_structure_hook
    def _own_card(data: Any, _: Any) -> OwnCard:
        if type(data) is str:
            return OwnCard(_parsed(data, Stride))
        return read_card(data, OwnCard)  # type: ignore[no-any-return]

    @converter.register_structure_hook
    def _job(text: Any, _: Any) -> Job:
        kind, what = _parts(text, JOB, "compete polo")
        return Job(read_kind(kind, None), what)

    @converter.register_structure_hook
    def _section(data: Any, _: Any) -> Section:
        if type(data) is str:
            return Section(*_parts(data, SECTION, "hill"))
        return read_section(data, Section)  # type: ignore[no-any-return]

    converter.register_unstructure_hook(Legs, lambda legs: f"{legs} {legs.hit_points}hp")
    converter.register_unstructure_hook(
        Meet, lambda meet: write_meet(meet) if meet.moves else f"{meet.sport} {meet.grade}"
    )
    converter.register_unstructure_hook(
        OwnCard, lambda card: str(card.stride) if card == OwnCard(card.stride) else write_card(card)
    )
    converter.register_unstructure_hook(Job, lambda job: f"{job.kind} {job.what}")
    converter.register_unstructure_hook(
        Section, lambda each: each.kind if each == Section(each.kind) else write_section(each)
    )


@lru_cache(maxsize=2048)  # Parsing the same cards again was a third of reading a late snapshot.
def _parsed(text: str, kind: Any) -> Any:
    return kind.parse(text)


def _parts(text: Any, pattern: re.Pattern[str], example: str) -> tuple[Any, ...]:
    """The groups of a pattern that must match the whole text."""
    found = type(text) is str and len(text) < 100 and pattern.fullmatch(text)
    if not found or not printable(text):
        raise ValueError(f"expected something like '{example}'")
    return found.groups()
