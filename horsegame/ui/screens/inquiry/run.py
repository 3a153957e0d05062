"""The inquiry into a run: the few moments that mattered, each with its cost and its doubt."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal

from horsegame.campaign import Campaign
from horsegame.engine.model.words import counted
from horsegame.engine.view import View
from horsegame.history import run_of
from horsegame.inquiry.findings import Finding
from horsegame.inquiry.run import RunReview, record_of, review_run
from horsegame.inquiry.wording import METHOD, NOTHING_FOUND, conclusions, rival_label
from horsegame.lab.findings import Figure
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.tableau import cast_of, paint_tableau
from horsegame.ui.art.yard import paint_stable
from horsegame.ui.guidance import Help
from horsegame.ui.screens.inquiry.page import InquiryPage
from horsegame.ui.text_style import BAD, DIM, FAINT, GOLD, GOOD, stacked, wrapped
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.table import Column, Item, Table
from horsegame.ui.widgets.tracking import tracked

INKS = {"mistake": BAD, "good choice": GOOD}
STILL_SITTING = "Being heard.", "The stewards are playing both to the end of the run, many times."
ARM = 7
"""The cells on each side of an interval's zero."""
LABEL = 11
"""The cells before the words of a choice."""


class RunInquiryScreen(InquiryPage[RunReview]):
    ABOUT = Help(
        title="the Stewards' Inquiry",
        topic="Second chances",
        text=(
            "A bot plays your choice and another to the end of the run, many times, on the same "
            "fresh dice. The line beside each figure is how far out it may be. If that line "
            "crosses zero, it is too close to call."
        ),
    )

    _then = tracked[View]()
    """The stable at the moment pointed at."""

    def __init__(self, campaign: Campaign) -> None:
        self._run = run_of(campaign)
        record = record_of(self._run)
        subject = f"{campaign.name}, {counted(record.score, 'point')}"
        super().__init__(subject, partial(review_run, record))
        self._then = self._run.view
        self.table = Table(
            Column("Week", right=True),
            Column("Verdict"),
            Column("Your choice", words=True),
            Column("Points", right=True),
            Column("lost".rjust(ARM - 1) + " │ gained"),
        )

    def body(self) -> ComposeResult:
        stable = Picture(lambda width, height: paint_stable(width, height, self._then))
        yield self.table
        yield TextView(self._write_finding, id="finding")
        yield Horizontal(Picture(self._paint_stewards, id="stewards"), stable, id="scene")

    def _paint_stewards(self, width: int, height: int) -> Canvas:
        return paint_tableau(width, height, cast_of("inquiries", "run"), self._then.season)

    def moment(self) -> tuple[str, int] | None:
        return (f"week {found.turn}", found.row) if (found := self.table.value) else None

    def update(self) -> None:
        findings = self.review.findings if self.review else ()
        reach = max([1, *(abs(each.cost.value) * 1.5 for each in findings)])
        # Once it has been moved, the cursor keeps to its finding as the order changes.
        kept = self.table.value.row if self.table.cursor_row else None
        cursor = next((n for n, each in enumerate(findings) if each.row == kept), None)
        self.table.fill((_item(each, reach, self._undecided(each)) for each in findings), cursor)
        self.on_data_table_row_highlighted()

    def _undecided(self, found: Finding) -> bool:
        """Whether more runs may yet settle a finding.

        Its figures are hidden until then, since early ones are mostly noise.
        """
        return self.sitting and not found.proven

    def on_data_table_row_highlighted(self) -> None:
        if found := self.table.value:
            self._then = self._run.history.view_at(found.row)

    def _write_finding(self, width: int) -> Text:
        if not (found := self.table.value):
            closed = self.review and self.review.progress == 1
            return Text(NOTHING_FOUND if closed else METHOD, DIM)
        first, *rest = STILL_SITTING if self._undecided(found) else conclusions(found)
        rows = [Text.assemble((first, f"bold {_ink(found)}"), (" ".join(["", *rest]), DIM))]
        for label, words in (("You chose", _choice(found)), (rival_label(found), found.other)):
            if words:
                rows += wrapped(Text.assemble((label.ljust(LABEL), DIM), words), width, LABEL)
        return stacked(*rows)


def _ink(found: Finding) -> str:
    return INKS.get(found.verdict, GOLD if found.bad_luck else "")


def _choice(found: Finding) -> str:
    return ": ".join(filter(None, [found.about, found.chosen]))


def _item(found: Finding, reach: float, undecided: bool) -> Item:
    if undecided:
        return Item([str(found.turn), Text("Being heard…", DIM), _choice(found)], found)
    ink = _ink(found) or DIM
    verdict = "bad luck" if found.bad_luck and found.verdict != "mistake" else found.verdict
    cells: list[Text | str] = [str(found.turn), Text(verdict.capitalize(), ink), _choice(found)]
    if found.other is None:
        return Item(cells, found)
    points = Text(f"{-found.cost.value:+,}", INKS.get(found.verdict, DIM))
    return Item([*cells, points, _interval(found.cost, reach, str(points.style))], found)


def _interval(cost: Figure, reach: float, ink: str) -> Text:
    """Draw a cost's interval as a bar, which touches the line at zero only if it covers zero."""

    def cell(points: float) -> int:
        cells = min(ARM, max(1, round(abs(points) / reach * ARM))) if points else 0
        return cells if points < 0 else -cells

    bar = Text()
    for x in range(-ARM, ARM + 1):
        if not cell(cost.high) <= x <= cell(cost.low):
            bar.append("│" if x == 0 else " ", FAINT)
        elif x == 0:
            bar.append("┼", ink)
        else:
            bar.append("●" if x == cell(cost.value) else "─", ink)
    return bar
