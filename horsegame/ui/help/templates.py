"""The text of help, introductions and the rulebook, with its numbers filled in from a ruleset.

A line is a `str.format` template over the rules, and is left out if a rule that it names is off.
`{debt:if}` and `{debt:unless}` only test one. `each sports: {it.name}` repeats a line for every
entry, whose id is `{id}`. A noun agrees with its number: `{hands.most:hand}`.
"""

import re
from collections.abc import Iterator, Mapping
from string import Formatter
from typing import Any

from attrs import asdict

from horsegame.engine.championship.contract_terms import asked
from horsegame.engine.model.championship import Contract
from horsegame.engine.model.rules.race import Terrain
from horsegame.engine.model.rules.strides import StrideMove
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import counted, spaced, stat_name
from horsegame.engine.stable.decks import moves_of
from horsegame.ui.assets import toml_asset
from horsegame.ui.widgets.mount_card import sprint_of

EACH = re.compile(r"each (\S+): (.*)")
NOUN = re.compile(r"[a-z][a-z ]+")


def load_guide(name: str) -> dict[str, Any]:
    return toml_asset(f"guide/{name}")


class RuleIsOff(Exception):
    """The line does not apply. A name that no rule has is a mistake, and is not caught."""


class _RuleFormatter(Formatter):
    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def get_field(self, name: str, _: Any, names: Mapping[str, Any]) -> tuple[Any, str]:
        first, *steps = name.split(".")
        value = names[first]
        for step in steps:
            if value is None or (isinstance(value, dict) and step not in value):
                raise RuleIsOff
            value = value[step] if isinstance(value, dict) else getattr(value, step)
        return value, first

    def format_field(self, value: Any, spec: str) -> str:
        if value is None and spec != "unless":
            raise RuleIsOff
        if spec in ("if", "unless"):
            if bool(value) != (spec == "if"):
                raise RuleIsOff
            return ""
        if spec == "sprint":
            return sprint_of(value, self._rules)
        if spec == "stat":
            return stat_name(value)
        if isinstance(value, int) and NOUN.fullmatch(spec):
            return counted(value, spec)
        if spec == "title":
            return spaced(value[:1].upper() + value[1:])
        if spec == "ground":
            if not self._rules.strides:
                raise RuleIsOff
            suit = self._rules.strides.grounds.get(value)
            return suit.title() if suit else "No suit"
        if spec == "sport":
            return str(load_guide("rulebook")["sports"].get(value, ""))
        if spec == "asks":
            first = next((target for target in value.targets if target), 0)
            return asked(Contract("", value.demand, first, 0), self._rules)
        if isinstance(value, tuple):
            return (spec or ", ").join(spaced(str(each)) for each in value)
        return format(value, spec)


def fill_in(template: str, rules: Rules, fashion: tuple[str, ...] = ()) -> Iterator[str]:
    """Yield the lines of a template that apply under these rules, with their numbers."""
    sections = asdict(rules, recurse=False) | {
        "going": _terrains_in_use(rules),
        "fashion": fashion,
        "in_play": _moves_in_play(rules, fashion),
    }
    for line in template.strip().splitlines():
        if not (each := EACH.fullmatch(line)):
            yield from _line(line, sections, rules)
            continue
        try:
            entries = _RuleFormatter(rules).get_field(each[1], (), sections)[0] or ()
        except RuleIsOff:
            continue
        keyed = entries.items() if isinstance(entries, dict) else enumerate(entries, 1)
        for key, entry in keyed:
            yield from _line(each[2], sections | {"id": key, "it": entry}, rules)


def _moves_in_play(rules: Rules, fashion: tuple[str, ...]) -> dict[str, StrideMove]:
    """The moves of the sports that are in fashion, or with no fashion, of every sport."""
    if not rules.strides:
        return {}
    return {key: rules.strides.moves[key] for key in moves_of(fashion or rules.sports, rules)}


def _terrains_in_use(rules: Rules) -> dict[str, Terrain]:
    courses = list(rules.courses.values())
    if rules.mortgage:
        courses.append(rules.mortgage.course)
    courses += [family.course for family in rules.families.values()]
    used = {section.kind for course in courses for section in course.sections}
    if rules.meetings:
        used.update(rules.meetings.terrains)
    return {kind: terrain for kind, terrain in rules.racing.terrains.items() if kind in used}


def _line(line: str, names: Mapping[str, object], rules: Rules) -> list[str]:
    try:
        return [_RuleFormatter(rules).vformat(line, (), names)]
    except RuleIsOff:
        return []
