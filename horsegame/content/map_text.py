"""The text of a map: its title, its picture of rooms and corridors, and its legend."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from itertools import groupby
from pathlib import Path
from typing import Any

from horsegame.content.errors import MOST_FAULTS, ContentError
from horsegame.content.legends import parse_room
from horsegame.content.map_descriptions import Passage, passages_in
from horsegame.content.mistakes import Mistake, refusal_for
from horsegame.content.reader import name_from
from horsegame.content.text import shown
from horsegame.content.values import read_description
from horsegame.engine.model.limits import printable
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.words import listed
from horsegame.engine.skirmish.dungeons import STEPS

CORRIDOR_MARKS = str.maketrans("–—−─│¦\xa0", "----|| ")
TITLE = re.compile(r"\s*name\s*[:=]\s*(.*)", re.I)
LEGEND = re.compile(r"\s*(\S)\s*[:=](.*)")
MISSPELT = re.compile(r"\s*(\w{4,20})\s*[:=]")
COMMENT = re.compile(r"(^|\s)#.*")
COMMENT_AMONG_WORDS = re.compile(r"\s#(?!\d).*")
"""`Cell #2` is a name."""
ENTRANCE = "@"
EMPTY = "."
MOST_ROOMS = 100
LONGEST_LINE = 2000
Cell = tuple[int, int]


def _is_entry(line: str) -> bool:
    """Whether a line is the title or a line of the legend."""
    return bool(TITLE.match(line) or LEGEND.match(line))


class MapText:
    """A map's text, read as far as it can be without knowing the rules."""

    def __init__(self, path: Path, text: str) -> None:
        self._file = shown(path.name)
        self.name = name_from(path)
        self.title_line: int | None = None
        self.legend: dict[str, tuple[int, str]] = {}
        """For each mark, the number of its line and what that says."""
        self.lines: list[int] = []
        """Where each room is described."""
        self.mistakes: list[Mistake] = []
        self.picture_is_broken = False
        """Whether a mistake has left it in doubt which rooms are joined."""
        self._cells: dict[Cell, str] = {}
        self._corridors: set[Cell] = set()
        self._descriptions: dict[int, list[str]] = {}
        """The paragraphs under each line of the legend. Those before any are under 0."""
        lines = text.split("\n")
        passages, mistakes = passages_in(lines, _is_entry)
        for mistake in mistakes:
            self.note(mistake.line, mistake.problem)
        aloud = {number for passage in passages for number in passage.lines}
        for number, line in enumerate(lines, 1):
            if number not in aloud:
                self._read(number, line)
        for passage in passages:
            self._describe(passage)

    def _describe(self, passage: Passage) -> None:
        """Give a description to the nearest line of the legend above it, or else to the map."""
        start = passage.lines.start
        above = max((line for line, _ in self.legend.values() if line < start), default=0)
        if self.title_line and above < self.title_line < start:
            above = 0
        try:
            self._descriptions.setdefault(above, []).append(read_description(passage.text))
        except ContentError as error:
            self.note(start, f"description: {error.problem}")

    def note(self, line: int | None, problem: str) -> None:
        """Note a mistake that does not stop the rest from being read."""
        if Mistake(line, problem) not in self.mistakes:
            self.mistakes.append(Mistake(line, problem))
        if len(self.mistakes) >= MOST_FAULTS:
            raise self.refusal()

    @contextmanager
    def noting(self, line: int | None) -> Iterator[None]:
        """Note any fault in the block as a mistake on this line."""
        try:
            yield
        except ContentError as error:
            for fault in error.faults:
                self.note(line, fault.problem)

    def refusal(self, *last: Mistake) -> Refusal:
        return refusal_for(self._file, [*self.mistakes, *last])

    def _read(self, number: int, whole: str) -> None:
        line = COMMENT.sub("", whole).rstrip()
        if _is_entry(line):
            line = COMMENT_AMONG_WORDS.sub("", whole).rstrip()
        if len(line) > LONGEST_LINE:
            problem = f"a line may have {LONGEST_LINE:,} letters at most."
            raise self.refusal(Mistake(number, problem))
        if not printable(" ".join(line.split())):
            problem = "cannot hold control characters, such as colour codes."
            raise self.refusal(Mistake(number, problem))
        if title := TITLE.fullmatch(line):
            if self.title_line:
                self.note(number, "the map is named twice.")
            self.name = title[1].strip().strip('"“”')
            self.title_line = number
        elif entry := LEGEND.fullmatch(line):
            if entry[1] in self.legend:
                self.note(number, f"'{shown(entry[1])}' is in the legend twice.")
            if ";" not in line and ";" in whole:
                self.note(number, "a # here hides the room's contents. Put a ; before it.")
            self.legend.setdefault(entry[1], (number, entry[2]))
        elif (key := MISSPELT.match(line)) and get_close_matches(key[1].lower(), ["description"]):
            self.note(number, f"'{shown(key[1])}' is not known. Did you mean 'description'?")
        elif line.strip(" -–—─"):  # Dashes alone are an underline.
            marks = enumerate(line.expandtabs(4).translate(CORRIDOR_MARKS))
            self._cells |= {(x, number): mark for x, mark in marks if not mark.isspace()}
            if len(self._cells) > 20 * MOST_ROOMS:
                raise self.refusal(Mistake(number, f"a map may have {MOST_ROOMS} rooms at most."))

    def rooms(self) -> list[dict[str, Any]]:
        """Return the data of each room, the entrance first, and note the picture's mistakes."""
        cells = [cell for cell, mark in self._cells.items() if mark not in "-|"]
        if [self._cells[cell] for cell in cells].count(ENTRANCE) != 1:
            self.note(None, f"a map needs exactly one entrance, marked {ENTRANCE}.")
            return []
        if not 2 <= len(cells) <= MOST_ROOMS:
            self.note(None, f"a map has 2 to {MOST_ROOMS} rooms, not {len(cells)}.")
            return []
        self._check_marks(cells)
        cells.sort(key=lambda cell: self._cells[cell] != ENTRANCE)
        columns = sorted({x for x, _ in cells})
        rows = sorted({y for _, y in cells})
        rooms = []
        for x, y in cells:
            doors = [cells.index(end) for step in STEPS if (end := self._follow((x, y), step))]
            place = {"x": columns.index(x), "y": rows.index(y), "doors": doors}
            room = place | self._contents(self._cells[x, y], y)
            paragraphs = self._descriptions.get(self.lines[-1], [])
            if self._cells[x, y] == ENTRANCE:
                paragraphs = self._descriptions.get(0, []) + paragraphs
            rooms.append(room | {"description": "\n\n".join(paragraphs) or None})
        for mark, (line, _) in self.legend.items():
            if line not in self.lines:
                self.note(line, f"'{shown(mark)}' is in the legend, but not on the map.")
        return rooms

    def _check_marks(self, cells: list[Cell]) -> None:
        """Note the marks on each line that are not in the legend."""
        known = {ENTRANCE, EMPTY, *(mark.casefold() for mark in self.legend)}
        for line, row in groupby(cells, key=lambda cell: cell[1]):
            marks = dict.fromkeys(self._cells[cell] for cell in row)
            strays = [f"'{shown(mark)}'" for mark in marks if mark.casefold() not in known]
            if len(strays) == 1:
                self.note(line, f"{strays[0]} is not in the legend.")
            elif strays:
                self.note(line, f"{listed(strays[:5])} are not in the legend.")
                self.picture_is_broken = True  # It may be a line of words, and not of rooms.

    def check_corridors(self) -> None:
        """Note the first corridor that `rooms` did not come upon."""
        for (x, y), mark in self._cells.items():
            if mark in "-|" and (x, y) not in self._corridors:
                self.note(y, f"the corridor in column {x + 1} joins no rooms.")
                return

    def _follow(self, start: Cell, step: Cell) -> Cell | None:
        """Return the room at the other end of a corridor, if one leaves this way."""
        corridor = "-" if step[0] else "|"
        cell = (start[0] + step[0], start[1] + step[1])
        if self._cells.get(cell) != corridor:
            return None
        while self._cells.get(cell) == corridor:
            self._corridors.add(cell)
            cell = (cell[0] + step[0], cell[1] + step[1])
        if cell in self._cells and self._cells[cell] not in "-|":
            return cell
        # One corridor that is out of line breaks at both ends.
        if not self.picture_is_broken:
            self.note(start[1], f"a corridor from column {start[0] + 1} leads nowhere.")
        self.picture_is_broken = True
        return None

    def _contents(self, mark: str, line: int) -> dict[str, Any]:
        alike = [key for key in self.legend if key.casefold() == mark.casefold()]
        if not alike:
            self.lines.append(line)
            return {"name": "The way in"} if mark == ENTRANCE else {}
        line, text = self.legend[mark if mark in alike else alike[0]]
        self.lines.append(line)
        with self.noting(line):
            return parse_room(text)
        return {}
