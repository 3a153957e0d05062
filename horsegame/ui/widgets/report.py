"""What happened, line by line: the words, the dice behind them, and the money."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from horsegame.engine.views.report import Line
from horsegame.ui.guidance import Help
from horsegame.ui.text_style import DIM, TITLE, TONES, coins, fitted, stacked, wrapped
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.page import back_button
from horsegame.ui.widgets.picture import TextView


class ReportRow(NamedTuple):
    words: Text
    dice: str = ""
    amount: int = 0


def told(line: Line, nicknames: Mapping[str, str]) -> str:
    """Return a line as a sentence, with its horse's nickname, or its full name if it has left."""
    return f"{nicknames.get(line.horse, line.name)} {line.text}".strip()


def rows_of(lines: Iterable[Line], nicknames: Mapping[str, str]) -> list[ReportRow]:
    """Return a row for each line. A horse is named once for each run of lines about it."""
    rows = []
    last = ""
    for line in lines:
        text = f"  {line.text}" if line.horse and line.horse == last else told(line, nicknames)
        words = Text(f"◆ {text}", TITLE) if line.fired else Text(text, TONES[line.tone])
        rows.append(ReportRow(words, line.dice, line.amount))
        last = line.horse
    return rows


def laid_out(rows: Sequence[ReportRow], width: int) -> Text:
    amounts = [coins(row.amount, True) if row.amount else Text() for row in rows]
    room = max((amount.cell_len for amount in amounts), default=0)
    lines = []
    for row, amount in zip(rows, amounts, strict=True):
        figures = Text()
        if row.dice or row.amount:
            figures = Text.assemble((f" {row.dice} ", DIM), fitted(amount, room, right=True))
        first, *more = wrapped(row.words, width - figures.cell_len, indent=4)
        lines += [fitted(first, width - figures.cell_len) + figures, *more]
    return stacked(*lines)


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
