"""What each stat means, for its tooltip and for the rulebook."""

import re
from functools import lru_cache

from attrs import frozen
from rich.cells import cell_len

from horsegame.engine.model.ruleset import Rules
from horsegame.ui.help.templates import fill_in, load_guide


@frozen
class Term:
    name: str
    meaning: str
    words: tuple[str, ...]
    """How screens write it."""


@lru_cache(maxsize=4)
def terms(rules: Rules) -> list[Term]:
    found = []
    for entry in load_guide("glossary")["term"]:
        if meaning := " ".join(fill_in(entry["text"], rules)):
            found.append(Term(entry["name"], meaning, (entry["name"], *entry.get("words", ()))))
    return found


@lru_cache(maxsize=4)
def _named_things(rules: Rules) -> list[Term]:
    pairs = (line.partition("|") for line in fill_in(load_guide("glossary")["named"], rules))
    return [Term(name, meaning, (name,)) for name, _, meaning in pairs]


def term_at(line: str, x: int, rules: Rules) -> Term | None:
    """The longest term that is written across a cell of a line."""
    under = [
        (len(word), term)
        for term in (*terms(rules), *_named_things(rules))
        for word in term.words
        if word.casefold() in line.casefold()
        for found in re.finditer(rf"(?<![^\W\d]){re.escape(word)}(?![^\W\d])", line, re.I)
        if cell_len(line[: found.start()]) <= x < cell_len(line[: found.end()])
    ]
    return max(under, key=lambda pair: pair[0])[1] if under else None
