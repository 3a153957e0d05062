"""Rulesets: the built-in ones, and players' own."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from horsegame.content.assets import asset, built_in
from horsegame.content.converter import structure
from horsegame.content.errors import ContentError, DataPath, UnknownName
from horsegame.content.ignored import ignored_as_typed, ignored_in_rules
from horsegame.content.maps import MapText
from horsegame.content.merging import Edit, merged
from horsegame.content.playable import check_playable
from horsegame.content.reader import locate, reading
from horsegame.content.spelling import slug
from horsegame.content.text import shown
from horsegame.engine.model.ruleset import Rules

Data = dict[str, Any]


def load_rules(name: str | Path = "standard") -> Rules:
    if isinstance(name, str) and slug(name) in built_in("rules"):
        return _built_in(slug(name))
    path = locate(name, "rules", "ruleset")
    with reading(path) as data:
        base, edits = _base(data), list[Edit]()
        data.pop("extends", None)
        whole = merged({**_resolved(base), "name": path.stem[:60]}, data, Rules, edits)
        rules = structure(Rules, whole)
        try:
            check_playable(rules)
        except ContentError as error:
            inherited = _is_inherited(error.place, rules, _built_in(base))
            raise _traced(error, edits) if inherited else error from None
        for fault in ignored_in_rules(rules):
            if not _is_inherited(fault.place, rules, _built_in(base)):
                raise fault
        for fault in ignored_as_typed(data):
            raise fault
        return rules


def base_of(name: str) -> str:
    """The built-in ruleset that a file changes."""
    if slug(name) in built_in("rules"):
        return slug(name)
    with reading(locate(name, "rules", "ruleset")) as data:
        return _base(data)


def rules_from(data: object) -> Rules:
    """Raises ContentError unless the data is a whole ruleset that can be played."""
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


def _resolved(name: str) -> Data:
    """A built-in ruleset's data, with all that it extends and includes."""
    data = tomllib.loads(asset(f"rules/{name}.toml").read_text("utf-8"))
    whole = _resolved(data.pop("extends")) if "extends" in data else {}
    parts = [_resolved(table) for table in data.pop("include", ())]
    for course in data.pop("course_files", ()):
        text = asset(f"courses/{course}.toml").read_text("utf-8")
        parts.append({"courses": {course: tomllib.loads(text)}})
    for site in data.pop("map_files", ()):
        drawing = MapText(asset(f"maps/{site}.txt"))
        dungeon = {"name": drawing.name, "rooms": drawing.rooms()}
        parts.append({"expeditions": {"maps": {site: dungeon}}})
    if not whole and not parts:
        return data
    for part in (*parts, data):
        whole = merged(whole, part, Rules, [])
    return whole


def _is_inherited(place: DataPath, rules: Rules, base: Rules) -> bool:
    """Whether the rules are, at this place, just as the ruleset that they extend has them."""
    return _value_at(place, rules) == _value_at(place, base)


def _value_at(place: DataPath, value: Any) -> object:
    """An item of a list is written whole, so nothing inside one is looked at alone."""
    for step in place:
        if isinstance(step, int):
            return value[step : step + 1] if value else None
        value = value.get(step) if isinstance(value, dict) else getattr(value, step, None)
    return value


def _traced(error: ContentError, edits: list[Edit]) -> ContentError:
    """A fault in something that the file does not mention, moved to the edit that caused it."""
    quoted = repr(error.cause)
    causes = [edit for edit in edits if edit.place[-1] == error.cause]
    causes = causes or [e for e in edits if quoted in repr(e.old) and quoted not in repr(e.new)]
    if not causes:
        return error
    if not isinstance(error, UnknownName):
        return ContentError(causes[0].place, f"does not fit with {error}")
    return ContentError(causes[0].place, f"'{error.cause}' is still used by {error.where}.")
