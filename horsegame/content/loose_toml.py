"""TOML as people type it: bare words, curly quotes, colons and keys with spaces.

The text is rewritten as strict TOML, one key or value at a time, for `tomllib` to read. A value
that is already TOML is copied as it stands, and every line keeps its number.
"""

import json
import re
import tomllib
from typing import Any

from horsegame.content.errors import ContentError, DataPath
from horsegame.content.spelling import key_name, slug
from horsegame.content.values import refuse_thousands

MOST_PLACES, DEEPEST = 20_000, 20
QUOTES = {'"': '"”', "“": '”"“', "„": "“”", "'": "'’", "‘": "’'"}

# Repeats are possessive, since backtracking over a long line would take minutes.
SPACE = r"[^\S\n]*+"
COMMENT = r"(?:#|//).*+"
QUOTED = r'"(?:\\.|[^"\\\n])*+"|' + r"'[^'\n]*+'|"
QUOTED += "|".join(rf"{start}[^{ends}\n]{{0,500}}+[{ends}]" for start, ends in QUOTES.items())
LONG_STRING = r'"""(?:\\[\s\S]|[^"\\]|"(?!""))*+"{3,5}|' + r"'''(?:[^']|'(?!''))*+'{3,5}"
KEY_PART = rf"{SPACE}(?>{QUOTED}|[^\s=:#\[\]{{}}\".,][^=:#\[\]{{}}\".,\n]*+){SPACE}"
HEADING_PART = KEY_PART.replace("=:#", "#")
KEY = re.compile(rf"({KEY_PART}(?:\.{KEY_PART})*+)[=:]{SPACE}")
HEADING = re.compile(rf"(\[\[?+)({HEADING_PART}(?:\.{HEADING_PART})*+)\]\]?+(?={SPACE}[#\n])")
BETWEEN_LINES = re.compile(rf"(?:\s++|;.*+|{COMMENT})*+")
BETWEEN_ITEMS = re.compile(rf"(?:\n{SPACE};.*+|[\s,]|{COMMENT})*+")
END_OF_LINE = re.compile(rf"(?:[,;]|[^\S\n])*+(?:{COMMENT})?")
QUOTED_ITEMS = re.compile(rf"(?>{QUOTED}){SPACE},{SPACE}(?!{COMMENT})\S")
ADDED_ITEMS = re.compile(rf"{QUOTED_ITEMS.pattern}|[^\n\[{{#{''.join(QUOTES)}]++(?<=[, ])['\"“]")
"""Lists without brackets, whose items could not be told apart once they were one string."""
ANOTHER_TABLE = re.compile(rf"{SPACE},{SPACE}(?=\{{)")
NUMBER_SIGN = re.compile(rf"{SPACE}#\d++\b")
NEXT_SETTING = re.compile(r"[\w .-]++=")
"""In a list, this shows that its closing bracket has been forgotten."""


def _value_pattern(stops: str) -> re.Pattern[str]:
    """One value that is not a list or a table, up to a comment or one of the stops."""
    ends = rf"(?=[; \t\xa0]*+(?:[\n{stops}]|{COMMENT}))"
    bracketed = r"\[[^\[\]\n]*+\]|\{[^{}\n]*+\}"
    word = rf"(?:(?<=[\s=:\[,])(?:{QUOTED})|{bracketed}|[^\s,{stops}])++"
    comma = "" if "," in stops else f"|,(?!{COMMENT})"
    bare = rf"(?!{COMMENT})(?:{word}{comma}|[^\S\n]++(?!{COMMENT}))*+"
    number = r"[-+]?\d[\w.:+-]*+(?=#)|(?:true|false|[-+]?inf|[-+]?nan)(?=#)"
    return re.compile(rf"{LONG_STRING}|(?:{QUOTED}){ends}|{number}|{bare}|")


ALONE, IN_BRACKETS = _value_pattern(""), _value_pattern(r",\]}")


class Document:
    """A file's text, which once parsed knows the line that each value is on."""

    def __init__(self, text: str) -> None:
        self._text, self._at, self._line = text + "\n", 0, 1
        self._lines: dict[DataPath, int] = {}
        self._places = 0

    def parse(self) -> dict[str, Any]:
        """The data. A decimal stays text, so that 1.000 can be told from 1."""
        table: DataPath = ()
        latest: dict[DataPath, int] = {}
        strict = self._skip(BETWEEN_LINES)
        while self._at < len(self._text):
            if heading := self._take(HEADING):
                keys, table = _keys(heading[2]), ()
                for n, key in enumerate(keys, 1):
                    self._note(table := (*table, key))
                    if heading[1] == "[[" and n == len(keys):
                        latest[table] = latest.get(table, -1) + 1
                    if table in latest:
                        self._note(table := (*table, latest[table]))
                strict += f"{heading[1]}{_dotted(keys)}{']' * len(heading[1])}"
            elif setting := self._take(KEY):
                strict += self._setting(setting[1], table, ALONE)
            self._take(END_OF_LINE)
            if self._text[self._at] != "\n":
                strict += " ?" if setting else "x?"  # For tomllib to complain of, on this line.
                break
            strict += self._skip(BETWEEN_LINES)
        return tomllib.loads(strict, parse_float=_decimal)

    def line_of(self, place: DataPath) -> int | None:
        """The line of a place in the data, or of the nearest thing around it."""
        steps = tuple(map(_loosely, place))
        starts = (steps[:n] for n in range(len(steps), 0, -1))
        return next(filter(None, map(self._lines.get, starts)), None)

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._text, self._at):
            self._at, self._line = found.end(), self._line + found[0].count("\n")
        return found

    def _skip(self, pattern: re.Pattern[str]) -> str:
        """The line breaks in what was passed over."""
        line = self._line
        self._take(pattern)
        return "\n" * (self._line - line)

    def _note(self, place: DataPath) -> None:
        # What is added to a list comes after the list's own items, so its position says nothing.
        if not any(str(step).startswith("add-") for step in place[:-1]):
            self._lines.setdefault(tuple(map(_loosely, place)), self._line)
        if len(place) > DEEPEST:
            raise ContentError(place[:1], "is too deeply nested.")
        self._places += 1
        if self._places > MOST_PLACES:
            raise ContentError(
                place[:1], f"a file may hold {MOST_PLACES:,} keys and items at most."
            )

    def _setting(self, key: str, place: DataPath, pattern: re.Pattern[str]) -> str:
        for part in (keys := _keys(key)):
            self._note(place := (*place, part))
        adds = keys[-1].startswith("add-")
        if pattern is ALONE and (ADDED_ITEMS if adds else QUOTED_ITEMS).match(self._text, self._at):
            return f"{_dotted(keys)} = " + self._list(place, "\n")
        values = [self._value(place, pattern)]
        while pattern is ALONE and adds and self._take(ANOTHER_TABLE):
            values.append(self._value(place, pattern))
        return f"{_dotted(keys)} = " + (f"[{', '.join(values)}]" if values[1:] else values[0])

    def _value(self, place: DataPath, pattern: re.Pattern[str]) -> str:
        if (opening := self._text[self._at]) in "[{":
            self._at += 1
            return self._list(place, "]") if opening == "[" else self._table(place)
        found = self._take(pattern)
        text = found[0].rstrip(",; \t\xa0") if found else ""
        numbered = NUMBER_SIGN.match(self._text, self._at)
        return _strict(text, bool(numbered), place)

    def _list(self, place: DataPath, closing: str) -> str:
        """Commas or line breaks part its items."""
        start, items = self._at, list[str]()
        between = BETWEEN_ITEMS if closing == "]" else END_OF_LINE
        gap = self._skip(between)
        while (mark := self._text[self._at : self._at + 1]) != closing:
            if mark in "]}" or NEXT_SETTING.match(self._text, self._at):
                raise ContentError(place, "expected a ] to close the list.")
            self._note(here := (*place, len(items)))
            items.append(f"{gap}{self._value(here, IN_BRACKETS)},")
            gap = self._skip(between)
        if all(re.fullmatch(r'\s*"?[\d.]+"?,', item) for item in items):
            refuse_thousands(re.sub(COMMENT, "", self._text[start : self._at]), place)
        self._at += closing == "]"
        return f"[{''.join(items)}{gap}]"

    def _table(self, place: DataPath) -> str:
        pairs = []
        self._take(END_OF_LINE)
        while setting := self._take(KEY):
            pairs.append(self._setting(setting[1], place, IN_BRACKETS))
            self._take(END_OF_LINE)
        if self._text[self._at] != "}":
            raise ContentError(place, "expected { key = value, key = value }, all on one line.")
        self._at += 1
        return f"{{{', '.join(pairs)}}}"


def _strict(text: str, before_a_number_sign: bool, place: DataPath) -> str:
    """One value that is not a list or a table, as TOML."""
    if re.match(r"[-+]?\d\w{1000}", text):
        raise ContentError(place, "this number is too long.")
    if not text or _parses(text):
        return text
    if text[0] in QUOTES and len(text) > 1 and text[-1] in QUOTES[text[0]]:
        if re.search(r"[\"”'’]\s++[\"“'‘]", text):
            raise ContentError(place, "has two things in quotes, with no comma between them.")
        text = text[1:-1]
    elif text[0] == '"' or (text[0] in "“„" and not re.match(QUOTED, text)):
        raise ContentError(place, "expected a closing quote at the end of the value.")
    elif re.search(r"[,;] ?[\w-]++ ?=", text):
        raise ContentError(place, "put each setting on a line of its own.")
    elif before_a_number_sign:
        raise ContentError(place, "a # starts a comment. If it is part of the text, use quotes.")
    return json.dumps(text, ensure_ascii=False)


def _keys(text: str) -> list[str]:
    parts = (part.strip() for part in re.findall(HEADING_PART, text))
    return [slug(_unquoted(part)) for part in parts]


def _unquoted(key: str) -> str:
    if key[0] == '"' and _parses(key):
        return str(tomllib.loads(f"x = {key}")["x"])
    return key[1:-1] if re.fullmatch(QUOTED, key) else key


def _dotted(keys: list[str]) -> str:
    return ".".join(json.dumps(key, ensure_ascii=False) for key in keys)


def _decimal(text: str) -> object:
    return float(text) if "e" in text.lower() else text.replace("_", "")


def _parses(value: str) -> bool:
    try:
        tomllib.loads(f"x = {value}")
    except tomllib.TOMLDecodeError:
        return False
    return True


def _loosely(step: str | int) -> str | int:
    return key_name(step).removeprefix("add_").removesuffix("s") if isinstance(step, str) else step
