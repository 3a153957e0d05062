"""The order of a week's report. Only a few rows may show, so the biggest news comes first."""

from collections.abc import Sequence

from attrs import evolve
from rich.text import Text

from horsegame.engine.model.words import so_often
from horsegame.engine.view import View
from horsegame.engine.views.report import Line
from horsegame.ui.text_style import DIM
from horsegame.ui.widgets.report import ReportRow, rows_of

NOTABLE = 20
"""The news value of a slump."""


def report_rows(
    lines: Sequence[Line], turn: int, view: View, reminders: Sequence[ReportRow] = ()
) -> list[ReportRow]:
    """The big news, the brasses, the reminders, the rest of the week, and the next one's bills."""
    brasses, lines = _brasses(lines)
    big = sorted((line for line in lines if line.news >= NOTABLE), key=lambda line: -line.news)
    rest = [_retold(line) for line in lines if line.news < NOTABLE]
    own = [line for line in rest if line.turn == turn]
    later = [line for line in rest if line.turn > turn]
    return [
        *rows_of([*big, *brasses], view.nicknames),
        *reminders,
        *rows_of(own, view.nicknames),
        *_upkeep([line.amount for line in later if _is_a_bill(line)], turn, view),
        *rows_of((line for line in later if not _is_a_bill(line)), view.nicknames),
    ]


def _brasses(lines: Sequence[Line]) -> tuple[list[Line], list[Line]]:
    """Split the lines in two: each brass once, with what it did, and then all the others."""
    firings: dict[str, list[Line]] = {}
    done: dict[str, list[Line]] = {}
    others = []
    brass = ""
    for line in lines:
        if line.fired:
            firings.setdefault(line.text, []).append(line)
        elif brass:
            done.setdefault(brass, []).append(line)
        else:
            others.append(line)
        brass = line.text if line.fired else ""
    told = []
    for text, (first, *again) in firings.items():
        times = f" {so_often(1 + len(again))}" if again else ""
        told += [evolve(first, text=text + times), *done.get(text, ())]
    return told, others


def _retold(line: Line) -> Line:
    """Reword a race entry as a fee, since it is listed after the race's result."""
    entry = line.account == "racing" and line.amount < 0
    return evolve(line, text="paid its entry fee") if entry else line


def _is_a_bill(line: Line) -> bool:
    return line.amount < 0 and line.account != "happenings"


def _upkeep(bills: Sequence[int], turn: int, view: View) -> list[ReportRow]:
    """One row for all of next week's bills, if it has any."""
    if not bills:
        return []
    words = Text.assemble((f"Upkeep for week {turn + 1}", DIM))
    interest = view.championship.interest_in(turn + 1)
    if interest > view.championship.interest_in(turn):
        words.append(f": the mortgage's interest rises to {interest:,}c")
    return [ReportRow(words, "", sum(bills))]
