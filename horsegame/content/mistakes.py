"""The refusal of a player's file, which lists its mistakes by their lines."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from horsegame.content.errors import MOST_FAULTS
from horsegame.engine.model.refusal import Refusal

LONG_CHOICE = re.compile(r"(Choose from: (?:[^,]+, ){8}).*")
"""Among several mistakes, a list of forty names would push the others off the screen."""


class Mistake(NamedTuple):
    line: int | None
    """None for one that is about the whole file."""
    problem: str


def refusal_for(file: str, found: Iterable[Mistake]) -> Refusal:
    """Return a refusal that gives one mistake as a sentence, or several with a line for each."""
    mistakes = sorted(dict.fromkeys(found), key=lambda mistake: mistake.line or 0)
    if len(mistakes) == 1:
        line, problem = mistakes[0]
        where = f"{file}, line {line}" if line else file
        return Refusal("bad-file", f"{where}: {problem}")
    listed = mistakes[: MOST_FAULTS - 1]
    if len(listed) < len(mistakes):
        lines = [f"{file} has more than {len(listed)} mistakes. Here are {len(listed)}:"]
    else:
        lines = [f"{file} has {len(listed)} mistakes:"]
    for line, problem in listed:
        problem = LONG_CHOICE.sub(r"\1…", problem)
        lines.append(f"  line {line}: {problem}" if line else f"  {problem}")
    return Refusal("bad-file", "\n".join(lines))
