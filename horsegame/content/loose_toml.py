"""TOML as people type it: bare words, curly quotes, colons and keys with spaces."""

import json
import re
import tomllib
from typing import Any

from horsegame.content.shapes import Place, key_name

SETTING = re.compile(r"\s*([^\s=:#\[\"'{][^=:#\"{]*?)\s*[=:]\s*(.*?)\s*$")
HEADING = re.compile(r"\s*(\[\[?)\s*([^\[\],\"]+?)\s*\]\]?\s*(#.*)?$")
QUOTES = {'"': '"”', "“": '”"“', "„": "“”", "'": "'’", "‘": "’'"}


def parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        # Mended a line at a time, so that an error's line number is still the file's.
        return tomllib.loads("\n".join(map(_mend, text.replace("\xa0", " ").split("\n"))))


def _mend(line: str) -> str:
    if line.lstrip().startswith(("//", ";")):
        return ""
    if heading := HEADING.match(line):
        return f"{heading[1]}{_key(heading[2])}{']' * len(heading[1])}"
    if setting := SETTING.match(line):
        return f"{_key(setting[1])} = {_value(setting[2])}"
    return line


def _key(key: str) -> str:
    return ".".join(json.dumps(part.strip().lower()) for part in key.split("."))


def _value(text: str) -> str:
    if not text or _parses(text):
        return text
    text = re.sub(r"\s+#.*$", "", text).rstrip(",;")
    if _parses(text):
        return text
    if text.startswith("[") and text.endswith("]"):
        items = (item.strip() for item in text[1:-1].split(","))
        return "[" + ", ".join(_value(item) for item in items if item) + "]"
    if text[:1] in QUOTES and len(text) > 1 and text[-1] in QUOTES[text[0]]:
        return json.dumps(text[1:-1], ensure_ascii=False)
    return text if text[:1] in '[{"' else json.dumps(text, ensure_ascii=False)


def _parses(value: str) -> bool:
    try:
        tomllib.loads(f"x = {value}")
    except tomllib.TOMLDecodeError:
        return False
    return True


def line_of(text: str, place: Place) -> int | None:
    """The line that comes closest to a place in the data."""
    wanted = tuple(_loosely(step) if isinstance(step, str) else step for step in place)
    table: Place = ()
    seen: dict[Place, int] = {}
    best, depth = None, 0
    for number, line in enumerate(text.split("\n"), 1):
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
    return key_name(key).removesuffix("s")
