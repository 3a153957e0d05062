"""The rows of a week's report, in the order that things happened."""

from collections import Counter
from collections.abc import Sequence

from attrs import evolve
from rich.text import Text

from horsegame.engine.model.words import so_often
from horsegame.engine.view import View
from horsegame.engine.views.report import Line
from horsegame.ui.text_style import DIM
from horsegame.ui.widgets.report import ReportRow, rows_of, told

WORTH_A_ROW = 15
"""The news value of a brass, the bills or a reminder: under a slump's, and over a birthday's."""


def report_rows(
    lines: Sequence[Line], turn: int, view: View, reminders: Sequence[Text] = ()
) -> list[ReportRow]:
    """The week as it went, and then the next one's bills, news and reminders."""
    lines = [_retold(line) for line in _with_races(_with_brasses(lines, view))]
    own = [line for line in lines if line.turn == turn]
    later = [line for line in lines if line.turn > turn]
    return [
        *rows_of(own, view.nicknames),
        *_upkeep([line.amount for line in later if _is_a_bill(line)], turn, view),
        *rows_of((line for line in later if not _is_a_bill(line)), view.nicknames),
        *(ReportRow(words, news=WORTH_A_ROW) for words in reminders),
    ]


def _with_brasses(lines: Sequence[Line], view: View) -> list[Line]:
    """The lines, with each brass and all that it did made into one, where it first acted."""
    times = Counter(line.text for line in lines if line.fired)
    done: dict[str, list[Line]] = {}
    kept = []
    brass = ""
    for line in lines:
        if line.fired and line.text not in done:
            done[line.text] = []
            kept.append(line)
        elif brass and line.by_a_brass and not line.fired:
            done[brass].append(line)
        elif not line.fired:
            kept.append(line)
        brass = line.text if line.fired else ""

    def summed_up(firing: Line) -> Line:
        text = firing.text
        if times[text] > 1:
            text += f" {so_often(times[text])}"
        if results := done[firing.text]:
            text += ": " + "; ".join(told(line, view.nicknames) for line in results)
        amount = firing.amount + sum(line.amount for line in results)
        return evolve(firing, text=text, amount=amount, news=WORTH_A_ROW)

    return [summed_up(line) if line.fired else line for line in kept]


def _with_races(lines: Sequence[Line]) -> list[Line]:
    """The lines, with each race's purse beside its place."""
    merged: list[Line] = []
    places: dict[str, int] = {}
    for line in lines:
        if line.account == "racing" and line.amount > 0 and line.horse in places:
            place = places.pop(line.horse)
            merged[place] = evolve(merged[place], amount=line.amount)
            continue
        if line.form.isdigit():
            places[line.horse] = len(merged)
        merged.append(line)
    return merged


def _retold(line: Line) -> Line:
    """A line without any die that was not rolled against a need, which would explain nothing."""
    against_a_need = ", within " in line.dice or ", over " in line.dice
    return line if against_a_need else evolve(line, dice="")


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
    return [ReportRow(words, amount=sum(bills), news=WORTH_A_ROW)]
