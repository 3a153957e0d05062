"""Rulesets: the built-in ones, players' own, and those carried inside saves."""

from functools import cache
from pathlib import Path
from typing import Any

from horsegame.content.assets import asset, built_in
from horsegame.content.converter import structure
from horsegame.content.errors import ContentError, DataPath
from horsegame.content.maps import MapText
from horsegame.content.playable import check_playable
from horsegame.content.reader import locate, reading
from horsegame.content.spelling import key_name, slug
from horsegame.content.text import shown
from horsegame.engine.model.ruleset import Rules

Data = dict[str, Any]


def load_rules(name: str | Path = "standard") -> Rules:
    if isinstance(name, str) and slug(name) in built_in("rules"):
        return _built_in(slug(name))
    path = locate(name, "rules", "ruleset")
    with reading(path) as data:
        own = {key: value for key, value in data.items() if key_name(key) != "extends"}
        return rules_from(_merged({**_resolved(_base(data)), "name": path.stem[:60]}, own))


def base_of(name: str) -> str:
    """The built-in ruleset that a file changes."""
    with reading(locate(name, "rules", "ruleset")) as data:
        return slug(name) if slug(name) in built_in("rules") else _base(data)


def _base(data: Data) -> str:
    base = next(
        (slug(str(value)) for key, value in data.items() if key_name(key) == "extends"), "standard"
    )
    if base not in built_in("rules"):
        options = " or ".join(built_in("rules"))
        raise ContentError(("extends",), f"a ruleset extends {options}, not '{shown(base)}'.")
    return base


@cache
def _built_in(name: str) -> Rules:
    return rules_from(_resolved(name))


def _resolved(name: str) -> Data:
    with reading(asset(f"rules/{name}.toml")) as data:
        whole = _resolved(data.pop("extends")) if "extends" in data else {}
        for table in data.pop("include", ()):
            whole = _merged(whole, _resolved(table))
        for course in data.pop("course_files", ()):
            with reading(asset(f"courses/{course}.toml")) as written:
                whole = _merged(whole, {"courses": {course: written}})
        for site in data.pop("map_files", ()):
            drawing = MapText(asset(f"maps/{site}.txt"))
            maps = {site: {"name": drawing.name, "rooms": drawing.rooms()}}
            whole = _merged(whole, {"expeditions": {"maps": maps}})
        return _merged(whole, data)


def _merged(base: Data, changes: Data, place: DataPath = ()) -> Data:
    """Tables are merged and lists replaced, except that `add_nouns` adds to `nouns`."""
    merged, spelling = dict(base), {key_name(key): key for key in base}
    if not place:  # Only sections: further in, `lion` and `lions` may be two creatures.
        singular = {name.removesuffix("s"): key for name, key in spelling.items()}
        spelling = singular | spelling | {"name": "name"}
    seen = set()
    for given, value in changes.items():
        key = spelling.get(key_name(given), given)
        longer = spelling.get(key_name(given).removeprefix("add_"), "")
        if key in seen:
            raise ContentError((*place, given), "is given twice.")
        seen.add(key)
        if key not in base and isinstance(merged.get(longer), list):
            more = value.split(",") if isinstance(value, str) else value
            merged[longer] = merged[longer] + (more if isinstance(more, list) else [more])
        elif isinstance(value, dict) and isinstance(merged.get(key), dict):
            merged[key] = _merged(merged[key], value, (*place, key))
        else:
            merged[key] = value
    return merged


def rules_from(data: object) -> Rules:
    """Raises ContentError unless the data is a whole ruleset that can be played."""
    rules = structure(Rules, data)
    check_playable(rules)
    return rules
