"""The colours, and small pieces of styled text. All text is `Text`, so a name is never markup.

Throughout `ui`, ink is a foreground colour and paper is a background colour.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.console import Console
from rich.style import Style
from rich.text import Text

from horsegame.ui.art.canvas import ink_on
from horsegame.ui.art.sprites import silks

if TYPE_CHECKING:
    from horsegame.engine.model.events import Tone
    from horsegame.engine.model.horse import Attribute

CONSOLE = Console(width=80, height=24)
"""Only ever asked what a style's name means."""
NIGHT, PANEL, CURSOR = "#12141b", "#222838", "#34405e"
CHALK, DIM, FAINT = "#e8e4d8", "#9099ac", "#4a5266"
GOLD, GOOD, BAD = "#f5b942", "#7fd672", "#f07167"
TITLE = f"bold {GOLD}"
LIGHT_THEME = {
    NIGHT: "#faf5e6", PANEL: "#e9dfc4", CURSOR: "#cbddf8",
    CHALK: "#2b2620", DIM: "#6a6354", FAINT: "#b5aa90",
    GOLD: "#96560a", GOOD: "#1c7330", BAD: "#b82c24",
}  # fmt: skip
"""What each becomes in the light theme. Any other ink is darkened to suit."""
TONES: dict[Tone, str] = {"plain": CHALK, "good": GOOD, "bad": BAD}
ATTRIBUTE_INKS: dict[Attribute, str] = {
    "razzledazzle": "#e58bf0",
    "gumption": "#f5a05a",
    "moxie": "#6cc8f5",
}
BRANCH_INKS = (GOLD, "#6cc8f5", "#e58bf0", GOOD, "#f5805a", "#b0a8f8")
FLOAT_ERROR = 1e-9
"""A chance this close to 0 or 1 is a certainty that was added up in floats."""


def branch_ink(number: int) -> str:
    return BRANCH_INKS[number % len(BRANCH_INKS)]


def coins(amount: int, signed: bool = False) -> Text:
    """A sum of money: gold unless it is a debt or, if `signed`, coloured as a gain or a loss."""
    if not signed:
        return Text(f"{amount:,}c", BAD if amount < 0 else GOLD)
    if amount > 0:
        ink = GOOD
    elif amount < 0:
        ink = BAD
    else:
        ink = DIM
    return Text(f"{amount:+,}c", ink)


def percent(chance: float, places: int = 0) -> str:
    """A chance as a percentage, never rounded to a certainty that it is not."""
    least = 10**-places  # The smallest percentage that so many places can show.
    rounded_away = least / 200
    if FLOAT_ERROR < chance <= rounded_away:
        return f"<{least}%"
    if 1 - rounded_away <= chance < 1 - FLOAT_ERROR:
        return f">{100 - least}%"
    return f"{chance:.{places}%}"


def estimate(share: float) -> str:
    """A share of simulated runs, which can never show that something is certain."""
    return percent(max(0.001, min(0.999, share)))


def meter(value: float, most: float, width: int, ink: str) -> Text:
    """A bar that is filled in proportion. Any value above zero fills at least one cell."""
    least = 1 if value > 0 else 0
    full = max(least, min(width, round(width * value / most)))
    return Text.assemble(("━" * full, ink), ("─" * (width - full), FAINT))


def badge(number: int, padding: int = 1) -> Text:
    """A racer's or a hand's number, in its own colour."""
    jacket = silks(number)[0]
    text = f"{' ' * padding}{number % 10}{' ' * padding}"
    return Text.assemble((text, f"bold #{ink_on(jacket):06x} on #{jacket:06x}"))


def dated(week: int, text: Text) -> Text:
    """The text after its week."""
    return Text.assemble((f"Week {week:<3} ", DIM), text)


def clickable(text: Text, action: str) -> Text:
    """Make this text run an action when it is clicked, and return it."""
    text.stylize(Style(meta={"act": action}))
    return text


def link(words: Text | str, action: str) -> Text:
    """Words that can be seen to be clickable."""
    return clickable(Text.assemble(words, style="underline"), action)


def wrapped(text: Text, width: int, indent: int = 0) -> list[Text]:
    """The text in lines of this width, with those after the first indented."""
    text = Text.assemble(text)
    lines = text.wrap(CONSOLE, max(1, width))
    if len(lines) == 1 or not indent or width <= indent:
        return list(lines)
    first = lines[0]
    rest = text[len(first.plain.rstrip()) :]
    spaces = len(rest.plain) - len(rest.plain.lstrip())
    rest = rest[spaces:]
    return [first, *(Text(" " * indent) + line for line in rest.wrap(CONSOLE, width - indent))]


def fitted(text: Text | str, width: int, right: bool = False) -> Text:
    """The text cut or padded to a width."""
    cell = Text.assemble(text)
    cell.truncate(max(0, width), overflow="ellipsis")
    cell.align("right" if right else "left", max(0, width))
    return cell


def shortened(name: Text, width: int) -> Text:
    """A name that has lost its last words until it fits, or only one is left.

    It does not end on a small word such as "of", nor lose the word after a symbol.
    """
    if name.cell_len <= width:
        return name
    words = name.plain.split(" ")
    while len(words) > 1 and words[-2][:1].isalnum():
        if cell_len(" ".join(words)) <= width and not words[-1].islower():
            break
        words.pop()
    return name[: len(" ".join(words))]


def justified(left: Text, right: Text, width: int) -> Text:
    """One line with a part at each end. The left gives way."""
    return fitted(left, width - right.cell_len - 1) + " " + right


def stacked(*parts: Text | str) -> Text:
    """The parts, one under another."""
    return Text("\n").join(Text.assemble(part) for part in parts)


def as_tall_as(text: Text, others: Iterable[Text], width: int) -> Text:
    """The text with blank lines to match the tallest of the others, so that nothing jumps."""
    lines = wrapped(text, width)
    tallest = max((len(wrapped(each, width)) for each in others), default=0)
    return stacked(*lines, *[" "] * (tallest - len(lines)))


def heading(title: Text | str, width: int) -> Text:
    """A title on a band of this width."""
    row = fitted(title, width)
    row.stylize(f"{DIM} on {PANEL}")
    return row


def boxed(title: str, rows: list[Text], width: int) -> Text:
    """Rows under a heading, each cut or padded to the width."""
    return stacked(heading(f" {title}", width), *(fitted(Text(" ") + row, width) for row in rows))
