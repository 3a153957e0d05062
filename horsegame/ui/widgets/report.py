"""What happened, line by line: the words, the dice behind them, and the money."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from horsegame.engine.model.words import counted
from horsegame.engine.views.report import Line
from horsegame.ui.guidance import Help
from horsegame.ui.text_style import DIM, TITLE, TONES, coins, fitted, link, stacked, wrapped
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.page import back_button
from horsegame.ui.widgets.picture import TextView


class ReportRow(NamedTuple):
    words: Text
    dice: str = ""
    amount: int = 0
    who: str = ""
    """The name of the horse with which the words start, if they do."""
    news: int = 0


def told(line: Line, nicknames: Mapping[str, str]) -> str:
    """Return a line as a sentence, with its horse's nickname, or its full name if it has left."""
    return f"{nicknames.get(line.horse, line.name)} {line.text}".strip()


def as_a_sentence(line: Line, nicknames: Mapping[str, str]) -> str:
    """Return a line with a full stop, unless it ends in a sentence of its own."""
    words = told(line, nicknames)
    return words if words.endswith((".", "!", "?")) else f"{words}."


def rows_of(lines: Iterable[Line], nicknames: Mapping[str, str]) -> list[ReportRow]:
    """Return a row for each line."""
    rows = []
    for line in lines:
        text = told(line, nicknames)
        if line.fired:
            rows.append(ReportRow(Text(text, TITLE), line.dice, line.amount, "", line.news))
        else:
            who = nicknames.get(line.horse, line.name)
            words = Text(text, TONES[line.tone])
            rows.append(ReportRow(words, line.dice, line.amount, who, line.news))
    return rows


def laid_out(rows: Sequence[ReportRow], width: int) -> Text:
    """Return the rows with their figures at the right. A horse is named once for a run of them."""
    amounts = [coins(row.amount, True) if row.amount else Text() for row in rows]
    room = max((amount.cell_len for amount in amounts), default=0)
    lines = []
    last_named = ""
    for row, amount in zip(rows, amounts, strict=True):
        words = row.words
        if row.who and row.who == last_named:
            words = Text.assemble(" ", words[len(row.who) :])
        last_named = row.who
        figures = Text()
        if row.dice or row.amount:
            figures = Text.assemble((f" {row.dice} ", DIM), fitted(amount, room, right=True))
        first, *more = wrapped(words, width - figures.cell_len, indent=4)
        lines += [fitted(first, width - figures.cell_len) + figures, *more]
    return stacked(*lines)


def abridged(rows: Sequence[ReportRow], width: int, height: int, action: str) -> Text:
    """Return the rows in so many lines, in their order, leaving out the smallest news.

    If any is left out, the last line is a link to the action that shows them all.
    """
    kept = list(rows)
    text = laid_out(kept, width)
    while len(text.split()) > height and len(kept) > 1:
        del kept[min(range(len(kept)), key=lambda n: (kept[n].news, abs(kept[n].amount)))]
        more = f"and {counted(len(rows) - len(kept), 'smaller thing')}"
        text = stacked(laid_out(kept, width), link(Text(more, DIM), action))
    return text


class ReportDialog(Dialog):
    """A report to read, and nothing to decide."""

    ABOUT = Help(
        text="What happened, with the dice behind it. There is nothing to decide.",
    )
    BINDINGS = [Binding("enter,escape,space", "back", "carry on")]

    def __init__(self, title: str, text: Text | str, rows: Sequence[ReportRow]) -> None:
        super().__init__()
        self._question = title, text
        self._rows = rows

    def body(self) -> ComposeResult:
        yield self.heading(*self._question)
        yield VerticalScroll(TextView(lambda width: laid_out(self._rows, width)), id="report")

    def buttons(self) -> ComposeResult:
        yield back_button("Carry on ▶", main=True)
