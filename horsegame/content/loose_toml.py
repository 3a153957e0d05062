"""TOML as people type it: bare words, curly quotes, colons and keys with spaces."""

import json
import re
import tomllib
from collections.abc import Iterator
from typing import Any

from horsegame.content.errors import DataPath
from horsegame.content.spelling import key_name

# Possessive, since backtracking over a long run of spaces would take minutes.
SETTING = re.compile(r"\s*+([^\s=:#\[\"'{][^=:#\"{]*+)[=:]\s*+(.*)")
HEADING = re.compile(r"\s*+(\[\[?+)([^\[\],]++)\]\]?\s*+(#.*)?$")
NEXT_SETTING = re.compile(r"[\w .-]+=")
"""In a list, this shows that its closing bracket has been forgotten."""
QUOTES = {'"': '"”', "“": '”"“', "„": "“”", "'": "'’", "‘": "’'"}
QUOTED = "|".join(f"{start}[^{ends}]*[{ends}]" for start, ends in QUOTES.items())
# A quote opens only at the start of a word, so that Bob's stays a word.
PIECE = re.compile(rf"""(?<![^\s\[{{,=:])(?:"(?:\\.|[^"\\])*"|{QUOTED})|(?<!\S)(?:#|//).*|.""")
LONGEST_MENDED, DEEPEST_MENDED = 2000, 4
"""A longer or deeper line was not typed by hand, and is left as it is."""


def parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        # Mended a line at a time, so that an error's line number is still the file's.
        return tomllib.loads("\n".join(_mended(text.replace("\xa0", " ").split("\n"))) + "\n")


def _mended(lines: list[str]) -> Iterator[str]:
    in_a_list = False
    for line in lines:
        if len(line) > LONGEST_MENDED:
            yield line
        elif line.lstrip().startswith(("//", ";", "#")):
            yield ""
        elif in_a_list and not NEXT_SETTING.match(line):
            items, depth = _items(line := _uncommented(line))
            in_a_list = depth >= 0
            yield _listed(items) if in_a_list else _listed(_items(line.rstrip(",")[:-1])[0]) + "]"
        elif heading := HEADING.match(line):
            yield f"{heading[1]}{_key(heading[2])}{']' * len(heading[1])}"
        elif setting := SETTING.match(line):
            key, value = setting[1], _uncommented(setting[2])
            if in_a_list := value.startswith("[") and _items(value)[1] > 0:
                yield f"{_key(key)} = [{_listed(_items(value[1:])[0])}"
            elif key_name(key.split(".")[-1]).startswith("add_") and not value.startswith("["):
                yield f"{_key(key)} = [{_listed(_items(value)[0])}]"
            else:
                yield f"{_key(key)} = {setting[2] if _parses(setting[2]) else _value(value)}"
        else:
            yield line


def _uncommented(text: str) -> str:
    pieces = PIECE.findall(text)
    return (
        "".join(each for each in pieces if not re.match("#.|//", each)).removesuffix(" #").strip()
    )


def _items(text: str) -> tuple[list[str], int]:
    """What stands between the outermost commas, and how many brackets are left open."""
    items, depth = [""], 0
    for piece in PIECE.findall(text):
        depth += (piece in ("[", "{")) - (piece in ("]", "}"))
        if piece == "," and depth <= 0:
            items.append("")
        else:
            items[-1] += piece
    return [item.strip() for item in items if item.strip()], depth


def _listed(items: list[str], depth: int = 1) -> str:
    return "".join(f"{_value(item, depth)}, " for item in items)


def _key(key: str) -> str:
    parts = (part.strip().strip("\"'“”").lower() for part in key.split("."))
    return ".".join(json.dumps(part, ensure_ascii=False) for part in parts)


def _value(text: str, depth: int = 0) -> str:
    text = text.rstrip(",; ")
    if not text or depth > DEEPEST_MENDED or _parses(text):
        return text
    if text[0] + text[-1] == "[]":
        return f"[{_listed(_items(text[1:-1])[0], depth + 1)}]"
    if text[0] + text[-1] == "{}":
        pairs = ((item, SETTING.match(item)) for item in _items(text[1:-1])[0])
        mended = (
            f"{_key(pair[1])} = {_value(pair[2], depth + 1)}" if pair else item
            for item, pair in pairs
        )
        return f"{{{', '.join(mended)}}}"
    if text[0] in QUOTES and len(text) > 1 and text[-1] in QUOTES[text[0]]:
        return json.dumps(text[1:-1], ensure_ascii=False)
    return text if text[0] in '[{"' else json.dumps(text, ensure_ascii=False)


def _parses(value: str) -> bool:
    try:
        tomllib.loads(f"x = {value}")
    except tomllib.TOMLDecodeError:
        return False
    return True


def line_of(text: str, place: DataPath) -> int | None:
    """The line that comes closest to a place in the data."""
    wanted = tuple(_loosely(step) if isinstance(step, str) else step for step in place)
    table: DataPath = ()
    seen: dict[DataPath, int] = {}
    best, depth = None, 0
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_MENDED:
            continue
        if heading := HEADING.match(line):
            table = tuple(map(_loosely, heading[2].split(".")))
            if heading[1] == "[[":
                seen[table] = seen.get(table, -1) + 1
                table = (*table, seen[table])
            here = table
        elif setting := SETTING.match(line):
            here = (*table, *map(_loosely, setting[1].split(".")))
        else:
            continue
        if len(here) > depth and wanted[: len(here)] == here:
            best, depth = number, len(here)
    return best


def _loosely(key: str) -> str:
    return key_name(key.strip(" \"'")).removesuffix("s")
