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

ACROSS = 4
DOWN = 2
"""How far it is from one room of a map to the next, in letters across and in lines down."""


def _setting(key: str, value: object) -> str:
    """Return a line of TOML, which writes text, numbers and lists of them as JSON does."""
    return f"{key} = {json.dumps(value, ensure_ascii=False)}"


def _settings(record: Any, *always: str) -> Iterator[str]:
    """Yield a line for each field that is named in `always`, or is not at its default."""
    data = unstructure(record)
    for field in fields(type(record)):
        wanted = field.name in always or getattr(record, field.name) != field.default
        if wanted and field.name not in ("sections", "rivals"):
            yield _setting(field.name, data[field.name])


def course_text(course: Course, racing: Racing) -> str:
    lines = [*_settings(course)]
    for section in course.sections:
        terrain = racing.terrains[section.kind]
        heading = "[[sections]]"
        # A breather's hint is about easing, which some rules lack.
        if terrain.hint and (racing.ease or not terrain.breather):
            heading += f"  # {terrain.hint}"
        lines += ["", heading, *_settings(section)]
    for rival in course.rivals:
        always = LEG_STATS if rival.pacer else (*LEG_STATS, "style")
        lines += ["", "[[rivals]]", *_settings(rival, *always)]
    return "\n".join(lines)


def _without(marks: str, name: str) -> str:
    """Return a name without the marks that would end it early when it is read back."""
    return " ".join(re.sub(f"[{marks}]", " ", name).split())


def troop_text(troop: Troop, combat: Combat) -> str:
    kind = combat.creatures[troop.creature]
    name = _without(',:="“', troop.name or "")
    text = f"{name}={troop.creature}" if name else troop.creature
    if troop.count > 1 or not name or name[0].isdigit():
        text = f"{troop.count} {text}"
    if troop.strength is not None or troop.skill is not None:
        skill = kind.skill if troop.skill is None else troop.skill
        text += f" {troop.strength or kind.strength}/{skill}"
    if troop.kit:
        text += f":{'+'.join(troop.kit)}"
    return text


def side_text(side: Side, combat: Combat) -> str:
    return ", ".join(troop_text(troop, combat) for troop in side)


def fight_text(fight: WrittenFight, combat: Combat) -> str:
    lines = [_setting("name", fight.name)]
    for side in fight.sides:
        lines += ["", "[[sides]]"]
        if side.name:
            lines.append(_setting("name", side.name))
        lines.append("fighters = [")
        for troop in side.fighters:
            lines.append(f"    {json.dumps(troop_text(troop, combat), ensure_ascii=False)},")
        lines.append("]")
    return "\n".join(lines)


def map_text(dungeon: Dungeon, combat: Combat) -> str:
    """Return a generated ruin as a map file.

    It relies on doors that join neighbouring rooms, and on there being a letter for each room.
    """
    entrance, *others = dungeon.rooms
    others.sort(key=lambda room: (room.y, room.x))
    marks = dict(zip((entrance, *others), ENTRANCE + ascii_lowercase + digits, strict=False))
    title = f"name: {_without('#', dungeon.name)}"
    legend = [f"{marks[room]}: {_room_text(room, combat)}" for room in others]
    return "\n".join([title, "", *_picture(dungeon, marks), "", *legend])


def _picture(dungeon: Dungeon, marks: dict[Room, str]) -> Iterator[str]:
    """Yield the lines of a drawing of the rooms and their corridors."""
    cells: dict[tuple[int, int], str] = {}
    for room in dungeon.rooms:
        x, y = room.x * ACROSS, room.y * DOWN
        cells[x, y] = marks[room]
        for door in room.doors:
            other = dungeon.rooms[door]
            cells |= {(n, y): "-" for n in range(x + 1, other.x * ACROSS)}
            cells |= {(x, n): "|" for n in range(y + 1, other.y * DOWN)}
    xs = [x for x, _ in cells]
    ys = [y for _, y in cells]
    for y in range(min(ys), max(ys) + 1):
        yield "".join(cells.get((x, y), " ") for x in range(min(xs), max(xs) + 1)).rstrip()


def _room_text(room: Room, combat: Combat) -> str:
    holds = []
    if room.foes:
        holds.append(side_text(room.foes, combat))
    if room.trap:
        holds.append(f"trap {room.trap}")
    holds += room.gear
    if room.coins:
        holds.append(f"{room.coins} coins")
    if room.egg:
        holds.append("egg")
    if room.captives:
        holds.append("captives")
    name = _without(";#,:", room.name)
    if re.search(r"[\d=(–—]| - |\. ", name):  # Or `Hall (lion)` would pass for a missing semicolon.
        name = f'"{name}"'
    return f"{name}; {'; '.join(holds)}".rstrip()
