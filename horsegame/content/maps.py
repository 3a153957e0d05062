"""Maps in plain text: a picture of rooms and corridors, and a legend."""

import re
from pathlib import Path
from typing import Any

from attrs import evolve

from horsegame.content.converter import structure
from horsegame.content.errors import ContentError, DataPath, one_of
from horsegame.content.legends import check_name, parse_room, resolve_room
from horsegame.content.reader import MOST_BYTES, locate
from horsegame.content.text import read_text, shown
from horsegame.content.troops import check_side
from horsegame.engine.model.limits import printable
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.skirmish import Combat, Dungeon
from horsegame.engine.skirmish.dungeons import STEPS, depths

LOOKALIKES = str.maketrans("–—−─│¦\xa0", "----|| ")
TITLE = re.compile(r"\s*name\s*[:=]\s*(.*)", re.I)
LEGEND = re.compile(r"\s*(\S)\s*[:=](.*)")
COMMENT = re.compile(r"(^|\s)#.*")
COMMENT_AMONG_WORDS = re.compile(r"\s#(?!\d).*")
"""`Cell #2` is a name."""
ENTRANCE, EMPTY, MOST_ROOMS, LONGEST_LINE = "@", ".", 100, 2000
Cell = tuple[int, int]


class MapText:
    """A map's text, read as far as it can be without knowing the rules."""

    def __init__(self, path: Path) -> None:
        self._file = shown(path.name)
        self.name = path.stem.replace("-", " ").replace("_", " ").title()[:60]
        self._cells: dict[Cell, str] = {}
        self.legend: dict[str, tuple[int, str]] = {}
        self._corridors: set[Cell] = set()
        self.title_line: int | None = None
        self.lines: list[int] = []
        """Where each room is described."""
        for number, line in enumerate(read_text(path, MOST_BYTES).split("\n"), 1):
            self._read(number, line)

    def fault(self, line: int | None, problem: object) -> Refusal:
        return Refusal("bad-file", f"{self._file}{f', line {line}' if line else ''}: {problem}")

    def _read(self, number: int, whole: str) -> None:
        line = COMMENT.sub("", whole).rstrip()
        if TITLE.match(line) or LEGEND.match(line):
            line = COMMENT_AMONG_WORDS.sub("", whole).rstrip()
        if len(line) > LONGEST_LINE:
            raise self.fault(number, f"a line may have {LONGEST_LINE:,} letters at most.")
        if not printable(" ".join(line.split())):
            raise self.fault(number, "cannot hold control characters, such as colour codes.")
        if title := TITLE.fullmatch(line):
            if self.title_line:
                raise self.fault(number, "the map is named twice.")
            self.name, self.title_line = title[1].strip().strip('"“”'), number
        elif entry := LEGEND.fullmatch(line):
            if entry[1] in self.legend:
                raise self.fault(number, f"'{shown(entry[1])}' is in the legend twice.")
            if ";" not in line and ";" in whole:
                raise self.fault(number, "a # here hides the room's contents. Put a ; before it.")
            self.legend[entry[1]] = number, entry[2]
        elif line.strip(" -–—─"):  # Dashes alone are an underline.
            marks = enumerate(line.expandtabs(4).translate(LOOKALIKES))
            self._cells |= {(x, number): mark for x, mark in marks if not mark.isspace()}
            if len(self._cells) > 20 * MOST_ROOMS:
                raise self.fault(number, f"a map may have {MOST_ROOMS} rooms at most.")

    def rooms(self) -> list[dict[str, Any]]:
        cells = [cell for cell, mark in self._cells.items() if mark not in "-|"]
        if [self._cells[cell] for cell in cells].count(ENTRANCE) != 1:
            raise self.fault(None, f"a map needs exactly one entrance, marked {ENTRANCE}.")
        if not 2 <= len(cells) <= MOST_ROOMS:
            raise self.fault(None, f"a map has 2 to {MOST_ROOMS} rooms, not {len(cells)}.")
        cells.sort(key=lambda cell: self._cells[cell] != ENTRANCE)
        columns, rows = (sorted(set(axis)) for axis in zip(*cells, strict=True))
        rooms = []
        for x, y in cells:
            doors = [cells.index(end) for step in STEPS if (end := self._follow((x, y), step))]
            place = {"x": columns.index(x), "y": rows.index(y), "doors": doors}
            rooms.append(place | self._contents(self._cells[x, y], y))
        for mark, (line, _) in self.legend.items():
            if line not in self.lines:
                raise self.fault(line, f"'{shown(mark)}' is in the legend, but not on the map.")
        return rooms

    def check_corridors(self) -> None:
        """Refuse a corridor that `rooms` did not come upon."""
        for (x, y), mark in self._cells.items():
            if mark in "-|" and (x, y) not in self._corridors:
                raise self.fault(y, f"the corridor in column {x + 1} joins no rooms.")

    def _follow(self, start: Cell, step: Cell) -> Cell | None:
        """The room at the other end of a corridor, if one leaves this way."""
        corridor, cell, length = "-" if step[0] else "|", start, 0
        while (mark := self._cells.get(cell := (cell[0] + step[0], cell[1] + step[1]))) == corridor:
            self._corridors.add(cell)
            length += 1
        if length and (mark is None or mark in "-|"):
            raise self.fault(start[1], f"a corridor from column {start[0] + 1} leads nowhere.")
        return cell if length else None

    def _contents(self, mark: str, line: int) -> dict[str, Any]:
        alike = [key for key in self.legend if key.casefold() == mark.casefold()]
        if not alike:
            if mark not in (ENTRANCE, EMPTY):
                raise self.fault(line, f"'{shown(mark)}' is not in the legend.")
            self.lines.append(line)
            return {"name": "The way in"} if mark == ENTRANCE else {}
        line, text = self.legend[mark if mark in alike else alike[0]]
        self.lines.append(line)
        try:
            return parse_room(text)
        except ContentError as error:
            raise self.fault(line, error.problem) from None


def load_map(name: str | Path, combat: Combat) -> Dungeon:
    drawing = MapText(locate(name, "maps", "map", ".txt"))
    try:
        dungeon = structure(Dungeon, {"name": drawing.name, "rooms": drawing.rooms()})
        rooms = (resolve_room(room, combat, (n,)) for n, room in enumerate(dungeon.rooms))
        dungeon = checked_dungeon(evolve(dungeon, rooms=tuple(rooms)), combat)
        for n, (line, room) in enumerate(zip(drawing.lines, dungeon.rooms, strict=True)):
            if legend := dict(drawing.legend.values()).get(line):
                check_name(room.name, ";" in legend, combat, (n,))
    except ContentError as error:
        at = next((drawing.lines[n] for n in error.place if isinstance(n, int)), drawing.title_line)
        raise drawing.fault(at, error.problem) from None
    drawing.check_corridors()
    return dungeon


def checked_dungeon(dungeon: Dungeon, combat: Combat, place: DataPath = ()) -> Dungeon:
    """What the engine relies on. Imported saves are held to it, so it never grows stricter."""
    rooms = dungeon.rooms
    for n, room in enumerate(rooms):
        here = (*place, "rooms", n)
        if not all(door < len(rooms) and n in rooms[door].doors for door in room.doors):
            raise ContentError(here, "a door leads nowhere, or only one way.")
        if not n and (room.foes or room.trap):
            raise ContentError(here, "the entrance must be safe.")
        for item in room.gear:
            one_of(item, [*combat.weapons, *combat.armour], here)
        if room.trap:
            one_of(room.trap, combat.weapons, here)
        if room.foes:
            check_side(room.foes, combat, here)
    if lost := set(range(len(rooms))) - set(depths(rooms)):
        n = min(lost)
        raise ContentError(
            (*place, "rooms", n), f"'{rooms[n].name}' cannot be reached from the entrance."
        )
    return dungeon
