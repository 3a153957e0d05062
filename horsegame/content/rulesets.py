"""Rulesets: the built-in ones, players' own, and those carried inside saves."""

from functools import cache
from pathlib import Path
from typing import Any

from horsegame.content.assets import asset, built_in
from horsegame.content.converter import ContentError, DataPath, key_name, one_of, slug, structure
from horsegame.content.courses import check_course
from horsegame.content.maps import MapText, checked_dungeon
from horsegame.content.reader import locate, reading
from horsegame.content.references import check_references
from horsegame.content.text import shown
from horsegame.content.troops import checked_side
from horsegame.engine.model.horse import ATTRIBUTES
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
            sketch = MapText(asset(f"maps/{site}.txt"))
            maps = {site: {"name": sketch.name, "rooms": sketch.rooms()}}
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


def check_playable(rules: Rules) -> None:
    """What the engine relies on. Imported saves are held to it, so it never grows stricter."""
    _check_stable(rules)
    _check_races(rules)
    _check_skirmishes(rules)
    check_references(rules)


def _check_stable(rules: Rules) -> None:
    for name, kind in rules.species.items():
        one_of(kind.breed, rules.species, ("species", name, "breed"))
        if kind.attack:
            one_of(kind.attack, rules.racing.moves, ("species", name, "attack"))
    one_of(rules.market.usual, rules.species, ("market", "usual"))
    for name in rules.market.others:
        one_of(name, rules.species, ("market", "others"))
    if rules.stud:
        one_of(rules.stud.species, rules.species, ("stud", "species"))
    for attribute in ATTRIBUTES:
        if all(sport.attribute != attribute for sport in rules.sports.values()):
            raise ContentError(("sports",), f"there must be a sport for {attribute}.")
    if rules.card and not any(grade.meets for grade in rules.card.grades.values()):
        raise ContentError(("card", "grades"), "the card needs at least one meet.")


def _check_races(rules: Rules) -> None:
    racing = rules.racing
    if racing.band_low > racing.band_high:
        raise ContentError(("racing", "band_low"), "cannot be above band_high.")
    for name, course in rules.courses.items():
        check_course(course, rules, ("courses", name))
    if rules.challenge:
        one_of(rules.challenge.course, rules.courses, ("challenge", "course"))
    if not (meetings := rules.meetings):
        return
    for terrain in (*meetings.terrains, *meetings.ambushes):
        one_of(terrain, racing.terrains, ("meetings", "terrains"))
    for ambush in meetings.ambushes.values():
        one_of(ambush, racing.ambushes, ("meetings", "ambushes"))
    for gear in (*meetings.outlaw_gear, *(g for rider in meetings.riders for g in rider.gear)):
        one_of(gear, racing.moves, ("meetings", "riders"))
    for things in ("rivals", "sections"):
        if getattr(meetings, f"fewest_{things}") > getattr(meetings, f"most_{things}"):
            raise ContentError(("meetings", f"fewest_{things}"), f"cannot be above most_{things}.")


def _check_skirmishes(rules: Rules) -> None:
    if not (combat := rules.combat):
        for section in ("hands", "raids", "expeditions"):
            if getattr(rules, section):
                raise ContentError(
                    (section,), "needs the combat section. Switch off both or neither."
                )
        return
    for weapon in filter(None, (combat.unarmed, combat.pulled_up_by)):
        one_of(weapon, combat.weapons, ("combat", "weapons"))
    for name in combat.weapons.keys() & combat.armour.keys():
        raise ContentError(("combat", "armour", name), "is also the id of a weapon.")
    for name, creature in combat.creatures.items():
        for item in creature.kit:
            one_of(item, [*combat.weapons, *combat.armour], ("combat", "creatures", name, "kit"))
    if rules.hands:
        one_of(rules.hands.creature, combat.creatures, ("hands", "creature"))
    sides = [(("raids", "gangs"), gang) for gang in rules.raids.gangs] if rules.raids else []
    if plans := rules.expeditions:
        one_of(plans.egg, rules.species, ("expeditions", "egg"))
        for name in plans.creatures:
            one_of(name, combat.creatures, ("expeditions", "creatures"))
        for name in plans.traps:
            one_of(name, combat.weapons, ("expeditions", "traps"))
        for name, dungeon in plans.maps.items():
            checked_dungeon(dungeon, combat, ("expeditions", "maps", name))
            sides += [(("expeditions", "maps"), room.foes) for room in dungeon.rooms if room.foes]
    for place, side in sides:
        checked_side(side, combat, place)
        for troop in side:  # In the rules themselves, a creature goes by its whole id.
            one_of(troop.creature, combat.creatures, place)
