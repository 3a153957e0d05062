"""The report on a week: its meets acted out, if it had any, and everything else listed."""

from collections.abc import Sequence

from rich.text import Text

from horsegame.campaign import Campaign
from horsegame.engine.assign import JobsGiven
from horsegame.engine.championship.family import FamilyDenied
from horsegame.engine.model.events import Event
from horsegame.engine.model.ruleset import Rules, season_of
from horsegame.engine.stable.drills import DrillTaken
from horsegame.engine.stable.learning import CardAltered
from horsegame.engine.view import View
from horsegame.engine.views.meets import meets_in
from horsegame.engine.views.report import Line, narrated
from horsegame.history import Step, history_of
from horsegame.ui.art.speaker import Speaker
from horsegame.ui.screens.sports.news import report_rows
from horsegame.ui.screens.sports.panels import panels_for
from horsegame.ui.screens.sports.screen import MeetsScreen
from horsegame.ui.text_style import DIM, GOLD, coins
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.report import ReportDialog, ReportRow, rows_of
from horsegame.ui.widgets.status import contract_line
from horsegame.ui.widgets.voices import when_denied

QUIET = Text("A quiet week. The horses approve.", DIM)
ALWAYS_IN_VIEW = 6
"""More panels than this may run to a second page, so their meets are listed as well."""
JOKES_START_AFRESH = 96
"""The weeks after which old jokes are forgotten, so that a long campaign's report costs no more."""


def _report_lines(steps: Sequence[Step], rules: Rules) -> list[Line]:
    """What came of running the week, without the dealings before that."""
    began = next((n for n, s in enumerate(steps) if isinstance(s.events[0], JobsGiven)), -1)
    lines: list[Line] = []
    for step in steps[began:]:
        lines += narrated(_in_telling_order(step.events), step.before, rules)
    return lines


def _in_telling_order(events: Sequence[Event]) -> list[Event]:
    """The events, with each drill before the change to a card that came of it."""
    told: list[Event] = []
    for event in events:
        if isinstance(event, DrillTaken) and isinstance(told[-1], CardAltered):
            told.insert(-1, event)
        else:
            told.append(event)
    return told


def _summary(lines: Sequence[Line], turn: int, view: View) -> Text:
    """Say what the week made and the balance that it left, before the next one's bills."""
    change = sum(line.amount for line in lines if line.turn <= turn)
    later = sum(line.amount for line in lines if line.turn > turn)
    cause = coins(change, signed=True) if change else Text("The week")
    summary = Text.assemble(cause, " leaves you ", coins(view.balance - later))
    if later:
        summary += Text.assemble(", and ", coins(view.balance), f" as week {turn + 1} opens")
    return summary + "."


def _reminders(view: View) -> list[Text]:
    """What to keep in mind as the new week opens."""
    words = [Text(each.detail, GOLD) for each in view.notices if view.turn in each.reminders]
    if view.contract and not view.over:
        words.insert(0, contract_line(view, 60))
    return words


def _onlooker(steps: Sequence[Step], view: View) -> Speaker | None:
    """Return the family, if it was denied a card in these steps and has something to say."""
    if not any(isinstance(event, FamilyDenied) for step in steps for event in step.events):
        return None
    speaker = when_denied(view)
    return speaker if speaker.words else None


def week_report(campaign: Campaign, turn: int) -> Page:
    """The report on a week, or on as much of it as has been played."""
    steps = list(history_of(campaign).steps_of(turn))
    view = campaign.view
    lines = _report_lines(steps, view.rules)
    title = f"Week {turn}"
    summary = _summary(lines, turn, view)
    meets = [meet for step in steps for meet in meets_in(step.events, step.before, view.rules)]
    staged = [meet.line for meet in meets if meet.line]
    reminders = _reminders(view) if view.turn > turn else []
    rows = report_rows([line for line in lines if line not in staged], turn, view, reminders)
    if len(meets) > ALWAYS_IN_VIEW:
        rows = rows_of(staged, view.nicknames) + rows
    if meets:
        earlier = history_of(campaign).times_told(turn - turn % JOKES_START_AFRESH, turn - 1)
        return MeetsScreen(
            title,
            summary,
            panels_for(meets, campaign.name, earlier, season_of(turn, view.rules)),
            rows,
            _onlooker(steps, view),
        )
    if not any(line.turn == turn for line in lines):
        rows.insert(0, ReportRow(QUIET))
    return ReportDialog(title, summary, rows)


def meets_so_far(campaign: Campaign) -> Page | None:
    """The report on this week's meets, if it had any, while its race is still to be run."""
    report = week_report(campaign, campaign.view.turn)
    return report if isinstance(report, MeetsScreen) else None
