"""What happened, as rows of a menu: the words, the dice behind them, and the money."""

from collections.abc import Iterable, Sequence
from textwrap import wrap

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.engine.views.report import Line
from horsegame.ui.text_style import DIM, TONES, coins
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.menu import Column, Item, Menu

COLUMNS = (Column(), Column(width=13), Column(width=7, right=True))
BESIDE_DICE, WHOLE_ROW = 54, 74


def line_items(lines: Iterable[Line]) -> list[Item]:
    """A horse is named once for each run of lines about it."""
    items, last = [], ""
    for line in lines:
        text = f"  {line.text}" if line.horse and line.horse == last else line.brief(18)
        amount = coins(line.amount, True) if line.amount else Text()
        figures = [Text(line.dice, DIM), amount] if line.dice or line.amount else []
        room = BESIDE_DICE if figures else WHOLE_ROW
        first, *more = wrap(text or "…", room, subsequent_indent="    ")
        items.append(Item([Text(first, TONES[line.tone]), *figures]))
        items += [Item([Text(row, TONES[line.tone])]) for row in more]
        last = line.horse
    return items


class ReportDialog(Dialog):
    """A report to read, and nothing to decide."""

    BINDINGS = [Binding("enter,escape,space", "choose", "carry on")]

    def __init__(self, title: str, text: Text | str, items: Sequence[Item]) -> None:
        super().__init__()
        self._question, self.menu = (title, text), Menu(*COLUMNS, items=items)

    def body(self) -> ComposeResult:
        yield self.heading(*self._question)
        yield self.menu

    def action_choose(self) -> None:
        self.action_back()
