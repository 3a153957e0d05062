"""Rulesets: the built-in ones, and players' own."""

import tomllib
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

from horsegame.content.adapting import adapted
from horsegame.content.assets import asset, built_in
from horsegame.content.converter import structure
from horsegame.content.errors import ContentError, DataPath, UnknownName, as_one, raise_all
from horsegame.content.fault_finding import Data
from horsegame.content.ignored import ignored_as_typed, ignored_in_rules
from horsegame.content.ignored_strides import ignored_in_strides
from horsegame.content.map_text import MapText
from horsegame.content.merging import Edit, merged
from horsegame.content.playable import check_playable
from horsegame.content.reader import locate, read_file
from horsegame.content.retired import (
    OF_THE_DICE_YEAR,
    RETIRED,
    departed,
    told_of_departures,
    without_retired,
)
from horsegame.content.spelling import slug
from horsegame.content.text import shown
from horsegame.engine.model.ruleset import Rules


def load_rules(name: str | Path = "standard") -> Rules:
    if isinstance(name, str) and slug(name) in built_in("rules"):
        return _built_in(slug(name))
    path = locate(name, "rules", "ruleset")
    return read_file(path, lambda data: _house_rules(data, path.stem[:60]))


def _house_rules(data: Data, name: str) -> Rules:
    """Lay a file's data over the ruleset that it extends. `name` is for a file that gives none."""
    base = _base(data)
    data.pop("extends", None)
    retired = RETIRED
    gone: set[DataPath] = set()
    if base == "championship":
        retired = RETIRED | OF_THE_DICE_YEAR
        gone = departed(_built_in(base), _built_in("standard"))
    data = without_retired(data, retired, gone)
    edits: list[Edit] = []
    try:
        rules = structure(Rules, merged({**_resolved(base), "name": name}, data, Rules, edits))
    except ContentError as error:
        raise told_of_departures(error, gone) from None
    rules = adapted(rules, _built_in(base))

    def inherited(fault: ContentError) -> bool:
        return _value_at(fault.place, rules) == _value_at(fault.place, _built_in(base))

    try:
        check_playable(rules)
    except ContentError as error:
        faults = [_traced(each, edits) if inherited(each) else each for each in error.faults]
        # A faulty move is left out of the next reading, so the rest of its faults are told now.
        faults += [each for each in ignored_in_strides(rules) if not inherited(each)]
        raise as_one(faults) from None
    ignored = (fault for fault in ignored_in_rules(rules) if not inherited(fault))
    raise_all(chain(ignored, ignored_as_typed(data)))
    return rules


def base_of(name: str) -> str:
    """Return the built-in ruleset that a file changes."""
    if slug(name) in built_in("rules"):
        return slug(name)
    return read_file(locate(name, "rules", "ruleset"), _base)


def rules_from(data: object) -> Rules:
    """Return the data as rules, or raise a ContentError unless they are whole and playable."""
    rules = structure(Rules, data)
    check_playable(rules)
    return rules


def _base(data: Data) -> str:
    if (base := slug(str(data.get("extends", "standard")))) not in built_in("rules"):
        options = " or ".join(built_in("rules"))
        raise ContentError(("extends",), f"a ruleset extends {options}, not '{shown(base)}'.")
    return base


@cache
def _built_in(name: str) -> Rules:
    return rules_from(_resolved(name))


@cache
def _resolved(name: str) -> Data:
    """Return a built-in ruleset's data, with all that it extends and includes."""
    data = tomllib.loads(asset(f"rules/{name}.toml").read_text("utf-8"))
    whole = _resolved(data.pop("extends")) if "extends" in data else {}
    parts = [_resolved(table) for table in data.pop("include", ())]
    for course in data.pop("course_files", ()):
        text = asset(f"courses/{course}.toml").read_text("utf-8")
        parts.append({"courses": {course: tomllib.loads(text)}})
    for site in data.pop("map_files", ()):
        path = asset(f"maps/{site}.txt")
        drawing = MapText(path, path.read_text("utf-8"))
        dungeon = {"name": drawing.name, "rooms": drawing.rooms()}
        parts.append({"expeditions": {"maps": {site: dungeon}}})
    if not whole and not parts:
        return data
    for part in (*parts, data):
        whole = merged(whole, part, Rules, [])
    return whole


def _value_at(place: DataPath, value: Any) -> object:
    """Return what rules hold at a place.

    An item of a list is written whole, so nothing inside one is looked at alone.
    """
    for step in place:
        if isinstance(step, int):
            return value[step : step + 1] if value else None
        value = value.get(step) if isinstance(value, dict) else getattr(value, step, None)
    return value


def _traced(error: ContentError, edits: list[Edit]) -> ContentError:
    """Move a fault in something that the file does not mention to the edit that caused it."""
    quoted = repr(error.cause)
    causes = [edit for edit in edits if edit.place[-1] == error.cause]
    causes = causes or [e for e in edits if quoted in repr(e.old) and quoted not in repr(e.new)]
    if not causes:
        return error
    if not isinstance(error, UnknownName):
        return ContentError(causes[0].place, f"does not fit with {error}")
    return ContentError(causes[0].place, f"'{error.cause}' is still used by {error.where}.")
