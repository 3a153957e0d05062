"""Everyday words in place of the game's own, for a first run that has yet to meet those."""

import re
from collections.abc import Mapping

from rich.text import Text

GAP = re.compile(r"  |[│┃╮┓╯┛\n]|$")
"""Where a line can take some spaces without moving a column or a frame."""


def reworded(text: Text, plainly: Mapping[str, str]) -> Text:
    """Return text with these words replaced, in the same styles and with its columns in place."""
    if not plainly:
        return text
    words = re.compile(rf"\b(?:{'|'.join(plainly)})\b", re.IGNORECASE)
    for found in reversed(list(words.finditer(text.plain))):
        if _is_in_a_name(found):
            continue
        start, end = found.span()
        plain = plainly[found[0].lower()]
        word = text[start:end]
        word.plain = plain.capitalize() if found[0][0].isupper() else plain
        gap = GAP.search(text.plain, end)
        assert gap
        slack = ""
        if gap[0].strip("\n"):
            slack = " " * (len(found[0]) - len(plain))
        until = gap.start()
        text = Text.assemble(text[:start], word, text[end:until], slack, text[until:])
    return text


def _is_in_a_name(found: re.Match[str]) -> bool:
    """Whether a word is one of several with capitals, as in the Brass Band Stakes."""
    before = found.string[: found.start()]
    after = found.string[found.end() :]
    has_a_neighbour = re.search(r"[A-Z][\w']+ $", before) or re.match(r" [A-Z]", after)
    return found[0][0].isupper() and bool(has_a_neighbour)
