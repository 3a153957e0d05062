"""The report on a week: its meets acted out, if it had any, and everything else listed."""

from collections.abc import Sequence
from itertools import pairwise

from rich.text import Text

from horsegame.campaign import Campaign
from horsegame.engine.assign import JobsGiven
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.views.meets import MeetResult, meets_in
from horsegame.engine.views.report import Line, narrated
from horsegame.engine.views.view import View
from horsegame.history import Step, history_of
from horsegame.ui.screens.sports.panels import panels_for
from horsegame.ui.screens.sports.screen import MeetsScreen
from horsegame.ui.text_style import DIM, GOLD, coins
from horsegame.ui.widgets.diary import dealers_in_words, next_calls
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.report import ReportDialog, ReportRow, rows_of
from horsegame.ui.widgets.status import contract_line

QUIET = Text("A quiet week. The horses approve.", DIM)
NOTABLE = 20
"""The news value of a slump."""
ALWAYS_IN_VIEW = 6
"""More panels than this may run to a second page, so their meets are listed as well."""


def _week_rows(lines: Sequence[Line], turn: int, view: View) -> list[ReportRow]:
    """The week's own lines, and then the next one's bills and news."""
    rows = rows_of((line for line in lines if line.turn == turn), view.nicknames)
    later = [line for line in lines if line.turn > turn]
    if bills := [line.amount for line in later if _is_a_bill(line)]:
        now, was = view.interest_in(turn + 1), view.interest_in(turn)
        rise = f": the mortgage's interest rises to {now:,}c" * (now > was)
        rows.append(
            ReportRow(Text.assemble((f"Upkeep for week {turn + 1}", DIM), rise), "", sum(bills))
        )
    return rows + rows_of((line for line in later if not _is_a_bill(line)), view.nicknames)


def _is_a_bill(line: Line) -> bool:
    return line.amount < 0 and line.account != "happenings"


def _under_the_panels(
    lines: Sequence[Line], meets: Sequence[MeetResult], turn: int, view: View
) -> list[ReportRow]:
    """Only a few rows may show, so the big news comes first and what the panels say comes last."""
    staged = [meet.line for meet in meets if meet.line]
    rest = [line for line in lines if line not in staged]
    after_a_brass = [after for line, after in pairwise(rest) if line.fired]
    big = [line for line in rest if line.news >= NOTABLE or line.fired or line in after_a_brass]
    rows = rows_of(big, view.nicknames) + _week_rows(
        [line for line in rest if line not in big], turn, view
    )
    return rows + rows_of(staged if len(meets) > ALWAYS_IN_VIEW else (), view.nicknames)


def _report_lines(steps: Sequence[Step], rules: Rules) -> list[Line]:
    """What came of running the week, without the dealings before that."""
    began = next((n for n, s in enumerate(steps) if isinstance(s.events[0], JobsGiven)), -1)
    return [line for step in steps[began:] for line in narrated(step.events, step.before, rules)]


def week_report(campaign: Campaign, turn: int) -> Page:
    steps, view = list(history_of(campaign).steps_of(turn)), campaign.view
    lines, title = _report_lines(steps, view.rules), f"Week {turn}"
    change = coins(sum(line.amount for line in lines), signed=True)
    summary = Text.assemble(change, " in all leaves you ", coins(view.balance), ".")
    standing = [ReportRow(contract_line(view, 60))] * bool(view.contract and not view.over)
    if not view.over and view.turn in next_calls(view).values():
        standing.append(ReportRow(Text(dealers_in_words(view), GOLD)))
    if meets := [meet for step in steps for meet in meets_in(step.events, step.before, view.rules)]:
        panels = panels_for(meets, campaign.name, turn)
        return MeetsScreen(
            title, summary, panels, standing + _under_the_panels(lines, meets, turn, view)
        )
    quiet = [] if any(line.turn == turn for line in lines) else [ReportRow(QUIET)]
    return ReportDialog(title, summary, quiet + _week_rows(lines, turn, view) + standing)
