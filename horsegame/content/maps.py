"""Map files, read into dungeons and checked against the rules."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from attrs import evolve

from horsegame.content.converter import structure
from horsegame.content.errors import ContentError, DataPath, raise_all, unknown
from horsegame.content.legends import check_name, resolve_room
from horsegame.content.map_text import MapText
from horsegame.content.reader import MOST_BYTES, locate
from horsegame.content.text import read_text
from horsegame.content.troops import side_faults
from horsegame.engine.model.limits import Name
from horsegame.engine.model.rules.skirmish import Combat, Dungeon, Room
from horsegame.engine.skirmish.dungeons import depths


def load_map(name: str | Path, combat: Combat) -> Dungeon:
    """Return a built-in map or a player's, or refuse it with all of its mistakes."""
    path = locate(name, "maps", "map", ".txt")
    drawing = MapText(path, read_text(path, MOST_BYTES))
    title = drawing.name
    with drawing.noting(drawing.title_line):
        title = structure(Name, drawing.name)
    drawn = zip(drawing.rooms(), drawing.lines, strict=True)
    rooms = tuple(_room(data, line, drawing, combat) for data, line in drawn)
    if not rooms:
        raise drawing.refusal()
    faults = list(_room_faults(rooms, combat, ()))
    if not drawing.picture_is_broken:
        cut_off = list(_unreachable(rooms, ()))
        faults += cut_off
        if not cut_off:
            drawing.check_corridors()
    for fault in faults:
        drawing.note(drawing.lines[int(fault.place[0])], fault.problem)
    if drawing.mistakes:
        raise drawing.refusal()
    return Dungeon(title, rooms)


def _room(data: dict[str, Any], line: int, drawing: MapText, combat: Combat) -> Room:
    """Return a room as the rules know it. One with mistakes, which are noted, is left empty."""
    room = Room(data["x"], data["y"], tuple(data["doors"]))
    with drawing.noting(line):
        written = structure(Room, data)
        room = evolve(room, name=written.name, trap=written.trap)
        if legend := dict(drawing.legend.values()).get(line):
            with drawing.noting(line):
                check_name(written.name, ";" in legend, combat, ())
        # Each thing is tried alone first, so that one mistake does not hide the next.
        for word in written.gear:
            with drawing.noting(line):
                resolve_room(evolve(room, gear=(word,)), combat, ())
        with drawing.noting(line):
            resolve_room(evolve(written, gear=()), combat, ())
        return resolve_room(written, combat, ())
    return room


def checked_dungeon(dungeon: Dungeon, combat: Combat, place: DataPath = ()) -> Dungeon:
    """Return the dungeon, or raise whatever the engine could not play.

    Imported saves are held to this, so it never grows stricter.
    """
    rooms = dungeon.rooms
    for n, room in enumerate(rooms):
        if not all(door < len(rooms) and n in rooms[door].doors for door in room.doors):
            raise ContentError((*place, "rooms", n), "a door leads nowhere, or only one way.")
    here = (*place, "rooms")
    raise_all([*_room_faults(rooms, combat, here), *_unreachable(rooms, here)])
    return dungeon


def _room_faults(rooms: Sequence[Room], combat: Combat, place: DataPath) -> Iterator[ContentError]:
    """Yield what is wrong with the things in the rooms, each at its room's position."""
    if rooms[0].foes or rooms[0].trap:
        yield ContentError((*place, 0), "the entrance must be safe.")
    for n, room in enumerate(rooms):
        for item in room.gear:
            yield from unknown(item, [*combat.weapons, *combat.armour], (*place, n))
        if room.trap:
            yield from unknown(room.trap, combat.weapons, (*place, n))
        if room.foes:
            yield from side_faults(room.foes, combat, (*place, n))


def _unreachable(rooms: Sequence[Room], place: DataPath) -> Iterator[ContentError]:
    """Yield a fault for the first room that is cut off. One corridor may bring back the others."""
    if lost := set(range(len(rooms))) - set(depths(rooms)):
        n = min(lost)
        yield ContentError((*place, n), f"'{rooms[n].name}' cannot be reached from the entrance.")
