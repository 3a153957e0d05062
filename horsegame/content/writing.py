"""Writing a course, a map or a fight as the file that a player would have written."""

import json
import re
from collections.abc import Iterator
from string import ascii_lowercase, digits
from typing import Any

from attrs import fields

from horsegame.content.converter import unstructure
from horsegame.content.map_text import ENTRANCE
from horsegame.content.troops import Side, WrittenFight
from horsegame.engine.model.horse import LEG_STATS
from horsegame.engine.model.rules.course import Course
from horsegame.engine.model.rules.race import Racing
from horsegame.engine.model.rules.skirmish import Combat, Dungeon, Room, Troop

ACROSS, DOWN = 4, 2
"""From one room of a map to the next, in letters and in lines."""


def _setting(key: str, value: object) -> str:
    """TOML writes text, numbers and lists of them as JSON does."""
    return f"{key} = {json.dumps(value, ensure_ascii=False)}"


def _settings(record: Any, *always: str) -> Iterator[str]:
    """Those that are not at their defaults."""
    data = unstructure(record)
    for field in fields(type(record)):
        wanted = field.name in always or getattr(record, field.name) != field.default
        if wanted and field.name not in ("sections", "rivals"):
            yield _setting(field.name, data[field.name])


def course_text(course: Course, racing: Racing) -> str:
    lines = [*_settings(course)]
    for section in course.sections:
        terrain = racing.terrains[section.kind]
        hint = "" if terrain.breather and not racing.ease else terrain.hint
        lines += "", "[[sections]]" + f"  # {hint}" * bool(hint), *_settings(section)
    for rival in course.rivals:
        lines += "", "[[rivals]]", *_settings(rival, *LEG_STATS, *["style"] * (not rival.pacer))
    return "\n".join(lines)


def _without(marks: str, name: str) -> str:
    """These marks would end the name early."""
    return " ".join(re.sub(f"[{marks}]", " ", name).split())


def troop_text(troop: Troop, combat: Combat) -> str:
    kind, name = combat.creatures[troop.creature], _without(',:="“', troop.name or "")
    counted = troop.count > 1 or not name or name[0].isdigit()
    text = f"{troop.count} " * counted + f"{name}=" * bool(name) + troop.creature
    if (troop.strength, troop.skill) != (None, None):
        skill = kind.skill if troop.skill is None else troop.skill
        text += f" {troop.strength or kind.strength}/{skill}"
    return text + f":{'+'.join(troop.kit)}" * bool(troop.kit)


def side_text(side: Side, combat: Combat) -> str:
    return ", ".join(troop_text(troop, combat) for troop in side)


def fight_text(fight: WrittenFight, combat: Combat) -> str:
    lines = [_setting("name", fight.name)]
    for side in fight.sides:
        lines += "", "[[sides]]", *[_setting("name", side.name)] * bool(side.name), "fighters = ["
        for troop in side.fighters:
            lines.append(f"    {json.dumps(troop_text(troop, combat), ensure_ascii=False)},")
        lines.append("]")
    return "\n".join(lines)


def map_text(dungeon: Dungeon, combat: Combat) -> str:
    """For a generated ruin: its doors join neighbouring rooms, and each room can have a letter."""
    rooms, picture = dungeon.rooms, dict[tuple[int, int], str]()
    by_place = sorted(rooms[1:], key=lambda room: (room.y, room.x))
    marks = dict(zip((rooms[0], *by_place), ENTRANCE + ascii_lowercase + digits, strict=False))
    for room in rooms:
        x, y = room.x * ACROSS, room.y * DOWN
        picture[x, y] = marks[room]
        for other in (rooms[door] for door in room.doors):
            picture |= {(n, y): "-" for n in range(x + 1, other.x * ACROSS)}
            picture |= {(x, n): "|" for n in range(y + 1, other.y * DOWN)}
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*picture, strict=True))
    drawing = ("".join(picture.get((x, y), " ") for x in columns).rstrip() for y in rows)
    legend = (f"{marks[room]}: {_room_text(room, combat)}" for room in by_place)
    return "\n".join((f"name: {_without('#', dungeon.name)}", "", *drawing, "", *legend))


def _room_text(room: Room, combat: Combat) -> str:
    holds = [side_text(room.foes, combat), room.trap and f"trap {room.trap}", *room.gear]
    holds += f"{room.coins} coins" * bool(room.coins), "egg" * room.egg, "captives" * room.captives
    name = _without(";#,:", room.name)
    if re.search(r"[\d=(–—]| - |\. ", name):  # Or `Hall (lion)` would pass for a missing semicolon.
        name = f'"{name}"'
    return f"{name}; {'; '.join(filter(None, holds))}".rstrip()
