"""A campaign's branches laid out in lanes, latest week first, like a git log."""

from collections.abc import Sequence

from attrs import define, frozen
from rich.text import Text

from horsegame.history import Branch, Branches, History, Week

LANE_INKS = ("#f5b942", "#6cc8f5", "#e58bf0", "#7fd672", "#f5805a", "#b0a8f8")


@define
class BranchSpan:
    """The weeks that belong to one branch: from the one in which it forked, to its head."""

    branch: Branch
    history: History
    first: int
    last: int
    ink: str
    parent: "BranchSpan | None" = None
    lane: int = 0


@frozen
class GraphRow:
    span: BranchSpan
    week: Week
    graph: Text


def spans_of(branches: Branches, shown: Sequence[Branch]) -> list[BranchSpan]:
    spans: list[BranchSpan] = []
    for n, branch in enumerate(shown):
        history = branches.history_to(branch.head)
        span = BranchSpan(branch, history, 1, history.turn, LANE_INKS[n % len(LANE_INKS)])
        if spans:
            span.parent = max(spans, key=lambda other: history.parting_from(other.history))
            span.first = branches.history_to(history.parting_from(span.parent.history)).turn
            busy = {
                other.lane
                for other in spans
                if other.first <= span.last and span.first <= other.last
            }
            span.lane = min(set(range(span.parent.lane + 1, n + 2)) - busy)
        spans.append(span)
    return spans


def graph_rows(spans: Sequence[BranchSpan], first: int, last: int) -> list[GraphRow]:
    weeks = [
        (span, week) for span in spans for week in span.history.weeks(max(first, span.first), last)
    ]
    weeks.sort(key=lambda pair: (-pair[1].turn, -pair[0].lane))
    width = 2 * max(span.lane for span in spans) + 1
    # The lanes that come down from the row above.
    running = {span.lane: span.ink for span in spans if span.first <= last < span.last}
    rows = []
    for span, week in weeks:
        cells = [(" ", "")] * width
        for lane, colour in running.items():
            cells[2 * lane] = "│", colour
        running[span.lane] = span.ink
        if week.turn == span.first and (parent := span.parent):
            for x in range(2 * parent.lane + 1, 2 * span.lane):
                cells[x] = "┼" if cells[x][0] == "│" else "─", span.ink
            cells[2 * parent.lane] = "├" if parent.lane in running else "╭", parent.ink
            running[parent.lane] = parent.ink
            del running[span.lane]
        cells[2 * span.lane] = "◉" if week.turn == span.last else "●", span.ink
        rows.append(GraphRow(span, week, Text.assemble(*cells)))
    return rows
