"""TOML as people type it: bare words, curly quotes, colons and keys with spaces.

The text is rewritten as strict TOML, one key or value at a time, for `tomllib` to read. A value
that is already TOML is copied as it stands, and every line keeps its number. A setting or a table
that cannot be read is noted as a mistake and passed over.
"""

import json
import re
import tomllib
from bisect import bisect_right
from typing import NamedTuple

from horsegame.content.errors import MOST_FAULTS, ContentError, DataPath
from horsegame.content.fault_finding import Data, Gap, loose_place, words_in
from horsegame.content.mistakes import Mistake
from horsegame.content.spelling import slug, with_rules_names
from horsegame.content.text import shown
from horsegame.content.values import refuse_thousands

MOST_PLACES = 20_000
DEEPEST = 20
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
PLAIN_HEADING = rf"{SPACE}\[\[?+[\w .-]++\]\]?+{SPACE}[#\n]"
BROKEN_HEADING = re.compile(r"[^\s=:\[\]]*+\[|[^\s=:\[\]]++\]")
REST_OF_LINE = re.compile(r".*+")
REST_OF_LIST = re.compile(rf".*+(?:\n(?!\Z|{SPACE}{NEXT_SETTING.pattern}|{PLAIN_HEADING}).*+)*+")
REST_OF_TABLE = re.compile(rf".*+(?:\n(?!\Z|{PLAIN_HEADING}).*+)*+")
EXPECTATIONS = {
    "Cannot overwrite": "this is given twice",
    "Cannot declare": "this heading is given twice, so put its settings under one",
    "Duplicate": "something here is given twice",
    "Expected '='": "expected a setting such as price = 5, or a [heading]",
    "Invalid value": "expected a value: a number, some text, or a [list]",
    "Expected newline": "expected the line to end after the value",
}
"""The TOML parser's complaints, in a player's words."""


def _value_pattern(stops: str) -> re.Pattern[str]:
    """Return a pattern for one plain value, which ends at a comment or one of the stops."""
    ends = rf"(?=[; \t\xa0]*+(?:[\n{stops}]|{COMMENT}))"
    bracketed = r"\[[^\[\]\n]*+\]|\{[^{}\n]*+\}"
    word = rf"(?:(?<=[\s=:\[,])(?:{QUOTED})|{bracketed}|[^\s,{stops}])++"
    comma = "" if "," in stops else f"|,(?!{COMMENT})"
    bare = rf"(?!{COMMENT})(?:{word}{comma}|[^\S\n]++(?!{COMMENT}))*+"
    number = r"[-+]?\d[\w.:+-]*+(?=#)|(?:true|false|[-+]?inf|[-+]?nan)(?=#)"
    return re.compile(rf"{LONG_STRING}|(?:{QUOTED}){ends}|{number}|{bare}|")


ALONE = _value_pattern("")
IN_BRACKETS = _value_pattern(r",\]}")


class Statement(NamedTuple):
    """A heading or a setting."""

    line: int
    place: DataPath
    written: str
    strict: str

    @property
    def is_heading(self) -> bool:
        return self.strict.startswith("[")


class Document:
    """A file's text, which once parsed knows its mistakes and the line that each value is on."""

    def __init__(self, text: str) -> None:
        self.mistakes: list[Mistake] = []
        self.gaps: list[Gap] = []
        """What the data lacks because of those mistakes."""
        self._text = text + "\n"
        self._at = 0
        self._line = 1
        self._table_place: DataPath = ()
        self._latest: dict[DataPath, int] = {}
        """For each list of tables, the position of its last."""
        self._lines: dict[DataPath, int] = {}
        self._as_written: dict[DataPath, DataPath] = {}
        self._places = 0

    def parse(self) -> Data:
        """Return all the data that can be read. A decimal stays text, since 1.000 is not 1."""
        statements = self._statements()
        while len(self.mistakes) < MOST_FAULTS and self._places <= MOST_PLACES:
            try:
                return tomllib.loads(_joined(statements), parse_float=_decimal)
            except tomllib.TOMLDecodeError as error:
                self._drop(statements, str(error))
        self.gaps.append(Gap((), set(), set()))
        return {}

    def top_keys(self) -> set[str]:
        """Return the outermost keys, loosely spelt, whether or not their values could be read."""
        return {str(place[0]) for place in self._as_written}

    def line_of(self, place: DataPath) -> int | None:
        """Return the line of a place in the data, or of the nearest thing around it."""
        for length in range(len(place), 0, -1):
            start = place[:length]
            written = start if start in self._lines else self._as_written.get(loose_place(start))
            if written:
                return self._lines[written]
        return None

    def placed(self, fault: ContentError) -> Mistake:
        """Return a fault with its line, and with any stat called what the file calls it."""
        steps = list(fault.place)
        for n, step in enumerate(fault.place):
            start = fault.place[: n + 1]
            if isinstance(step, str) and start not in self._lines:
                key = str(self._as_written.get(loose_place(start), start)[-1])
                if with_rules_names(key) != slug(key):
                    steps[n] = key.replace("-", "_")
        return Mistake(self.line_of(fault.place), str(ContentError(tuple(steps), fault.problem)))

    def _statements(self) -> list[Statement]:
        statements = []
        self._take(BETWEEN_LINES)
        while self._at < len(self._text):
            start = self._at
            line = self._line
            try:
                place, strict = self._statement()
                statements.append(Statement(line, place, self._text[start : self._at], strict))
            except ContentError as fault:
                self.mistakes.append(Mistake(self.line_of(fault.place), str(fault)))
                if len(self.mistakes) >= MOST_FAULTS or self._places > MOST_PLACES:
                    break
                self._pass_over(start, line)
                self._note_gap(fault.place, self._text[start : self._at])
            self._take(BETWEEN_LINES)
        return statements

    def _statement(self) -> tuple[DataPath, str]:
        """Read a heading or a setting, and return its place and its strict form.

        Anything else gets a form that tomllib will complain of.
        """
        start = self._at
        line = self._line
        if heading := self._take(HEADING):
            strict = self._heading(heading[1], _keys(heading[2]))
            place = self._table_place
        elif setting := self._take(KEY):
            strict = self._setting(setting[1], self._table_place, ALONE)
            place = (*self._table_place, *_keys(setting[1]))
        else:
            strict = ""
            place = self._table_place
        self._take(END_OF_LINE)
        if self._text[self._at] == "\n":
            return place, strict
        if strict:
            self._take(REST_OF_LINE)
            return place, f"{strict} ?"
        self._pass_over(start, line)
        if BROKEN_HEADING.match(self._text, start):
            first_line = self._text[start : self._at].partition("\n")[0]
            place = tuple(map(slug, first_line.strip("[] ").split(".")[:DEEPEST]))
        return place, "x?"

    def _heading(self, opening: str, keys: list[str]) -> str:
        place: DataPath = ()
        for n, key in enumerate(keys, 1):
            place = (*place, key)
            self._note(place)
            if opening == "[[" and n == len(keys):
                self._latest[place] = self._latest.get(place, -1) + 1
            if place in self._latest:
                place = (*place, self._latest[place])
                self._note(place)
        self._table_place = place
        return opening + _dotted(keys) + opening.replace("[", "]")

    def _pass_over(self, start: int, line: int) -> None:
        """Move to the end of whatever belongs with the unreadable line that begins at `start`."""
        self._at = start
        self._line = line
        first = self._text[start : self._text.index("\n", start)]
        if BROKEN_HEADING.match(first) or first.count("{") > first.count("}"):
            self._take(REST_OF_TABLE)
        elif first.count("[") > first.count("]") or '"""' in first or "'''" in first:
            self._take(REST_OF_LIST)
        else:
            self._take(REST_OF_LINE)

    def _drop(self, statements: list[Statement], error: str) -> None:
        """Remove the statement that tomllib complains of. A heading takes its settings with it."""
        lines = self._text.rstrip().split("\n")
        said, _, where = error.rpartition(" (at ")
        at = re.match(r"line (\d+)", where)
        number = min(int(at[1]), len(lines)) if at else len(lines)
        why = next((words for start, words in EXPECTATIONS.items() if said.startswith(start)), said)
        problem = f"'{shown(lines[number - 1].strip())}' cannot be read: {shown(why, 200)}."
        self.mistakes.append(Mistake(number, problem))
        n = bisect_right(statements, number, key=lambda each: each.line) - 1
        dropped = [statements.pop(n)]
        while dropped[0].is_heading and n < len(statements) and not statements[n].is_heading:
            dropped.append(statements.pop(n))
        self._note_gap(dropped[0].place, "\n".join(each.written for each in dropped))

    def _note_gap(self, place: DataPath, written: str) -> None:
        """Note what was passed over. Any word before an equals sign may have been a key."""
        keys = words_in(" ".join(re.findall(r"(?m)^[^=:\n]*+", written)))
        self.gaps.append(Gap(place, keys, words_in(written)))

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._text, self._at):
            self._at = found.end()
            self._line += found[0].count("\n")
        return found

    def _skip(self, pattern: re.Pattern[str]) -> str:
        """Pass over a pattern, and return the line breaks that were in it."""
        line = self._line
        self._take(pattern)
        return "\n" * (self._line - line)

    def _note(self, place: DataPath) -> None:
        # What is added to a list comes after the list's own items, so its position says nothing.
        if not any(str(step).startswith("add-") for step in place[:-1]):
            self._lines.setdefault(place, self._line)
            self._as_written.setdefault(loose_place(place), place)
        if len(place) > DEEPEST:
            raise ContentError(place[:1], "is too deeply nested.")
        self._places += 1
        if self._places > MOST_PLACES:
            raise ContentError(
                place[:1], f"a file may hold {MOST_PLACES:,} keys and items at most."
            )

    def _setting(self, key: str, place: DataPath, pattern: re.Pattern[str]) -> str:
        keys = _keys(key)
        for part in keys:
            place = (*place, part)
            self._note(place)
        adds = keys[-1].startswith("add-")
        bare_list = ADDED_ITEMS if adds else QUOTED_ITEMS
        if pattern is ALONE and bare_list.match(self._text, self._at):
            return f"{_dotted(keys)} = " + self._list(place, "\n")
        values = [self._value(place, pattern)]
        while pattern is ALONE and adds and self._take(ANOTHER_TABLE):
            values.append(self._value(place, pattern))
        if len(values) > 1:
            return f"{_dotted(keys)} = [{', '.join(values)}]"
        return f"{_dotted(keys)} = {values[0]}"

    def _value(self, place: DataPath, pattern: re.Pattern[str]) -> str:
        if self._text[self._at] == "[":
            self._at += 1
            return self._list(place, "]")
        if self._text[self._at] == "{":
            self._at += 1
            return self._table(place)
        found = self._take(pattern)
        text = found[0].rstrip(",; \t\xa0") if found else ""
        numbered = NUMBER_SIGN.match(self._text, self._at)
        return _strict(text, bool(numbered), place)

    def _list(self, place: DataPath, closing: str) -> str:
        """Read a list, whose items are parted by commas or line breaks."""
        start = self._at
        items: list[str] = []
        between = BETWEEN_ITEMS if closing == "]" else END_OF_LINE
        gap = self._skip(between)
        while (mark := self._text[self._at : self._at + 1]) != closing:
            if mark in "]}" or NEXT_SETTING.match(self._text, self._at):
                raise ContentError(place, "expected a ] to close the list.")
            here = (*place, len(items))
            self._note(here)
            items.append(f"{gap}{self._value(here, IN_BRACKETS)},")
            gap = self._skip(between)
        if all(re.fullmatch(r'\s*"?[\d.]+"?,', item) for item in items):
            refuse_thousands(re.sub(COMMENT, "", self._text[start : self._at]), place)
        if closing == "]":
            self._at += 1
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
    """Return one value that is not a list or a table, as TOML."""
    if re.match(r"[-+]?\d\w{1000}", text):
        raise ContentError(place, "this number is too long.")
    if not text or _parses(text):
        return text
    if text.startswith('"""') and re.fullmatch(LONG_STRING, text):
        # A stray backslash is all that is wrong with it. Its lines must keep their numbers.
        return text.replace("\\", "\\\\")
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


def _joined(statements: list[Statement]) -> str:
    """Return the statements as one text, with each on its own line number."""
    parts = []
    line = 1
    for statement in statements:
        parts.append("\n" * (statement.line - line) + statement.strict)
        line = statement.line + statement.strict.count("\n")
    return "".join(parts) + "\n"
