"""The words to read aloud that a map has among its lines."""

import re
from collections.abc import Callable
from typing import NamedTuple

from horsegame.content.mistakes import Mistake

OPENING = re.compile(r"\s*description\s*[:=]\s*(.*)", re.I)
LONG_QUOTE = '"""'
IN_QUOTES = re.compile(r'["“]([^"“”]*)["”]\s*')
WORDS = re.compile(r"(?!\s*#).*?\w\w")
"""Neither a comment nor a row of the picture, whose rooms stand apart."""


class Passage(NamedTuple):
    """One description, and the numbers of the lines that it takes up."""

    lines: range
    text: str


def passages_in(
    lines: list[str], is_entry: Callable[[str], bool]
) -> tuple[list[Passage], list[Mistake]]:
    """Return a map's descriptions and their mistakes. `is_entry` knows its title and its legend."""
    passages = []
    mistakes = []
    at = 0
    while at < len(lines):
        opening = OPENING.match(lines[at])
        at += 1
        if not opening:
            continue
        first = at
        text = opening[1]
        if text.startswith(LONG_QUOTE):
            rest = "\n".join([text.removeprefix(LONG_QUOTE), *lines[at:]])
            closed = re.match(r'(?s)(.*?)"""(?!")([^\n]*)', rest)
            if not closed:
                mistakes.append(Mistake(first, f"description: expected a closing {LONG_QUOTE}."))
                passages.append(Passage(range(first, len(lines) + 1), ""))
                break
            text = closed[1]
            at += text.count("\n")
            if closed[2].partition("#")[0].strip():
                problem = f"description: expected the line to end after the closing {LONG_QUOTE}."
                mistakes.append(Mistake(at, problem))
        else:
            while at < len(lines) and _runs_on(lines[at], is_entry):
                text += f"\n{lines[at]}"
                at += 1
            if quoted := IN_QUOTES.fullmatch(text):
                text = quoted[1]
        passages.append(Passage(range(first, at + 1), text))
    return passages, mistakes


def _runs_on(line: str, is_entry: Callable[[str], bool]) -> bool:
    """Whether a line belongs to the description that is over it."""
    return bool(WORDS.match(line)) and not is_entry(line) and not OPENING.match(line)
