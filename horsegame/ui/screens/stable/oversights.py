"""Plans that would lose the run or waste the week, and so are worth asking about first."""

from collections.abc import Mapping, Sequence

from rich.text import Text

from horsegame.engine.model.horse import Job
from horsegame.engine.model.notices import Intent, Oversight
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount
from horsegame.ui.screens.stable.risks import Risk
from horsegame.ui.text_style import TITLE, percent, stacked
from horsegame.ui.widgets.prospects import OUT_OF_DEBT


def oversights(
    view: View, intent: Intent, jobless: Sequence[Mount], risks: Mapping[str, Risk]
) -> list[Oversight]:
    """Return the reasons to ask before a week is run, gravest first. `risks` are by nickname."""
    given = [notice.warning(intent) for notice in view.notices if notice.warning]
    warnings = [each for each in (*given, _foreclosure(view)) if each]
    fatal = [each for each in warnings if each.fatal]
    doubts = [each for each in warnings if not each.fatal]
    idle = None
    if not (intent.jobs or intent.setting_out or fatal):
        idle = _idle(view)
    found = (*fatal, idle, _out_of_work(jobless), *doubts, _gamble(view, risks))
    return [each for each in found if each]


def cup_left_out(view: View, intent: Intent) -> Oversight | None:
    """Return a reminder if the cup is this week, a horse could run in it, and none is to."""
    cup = view.championship.cup
    if not (view.match and cup and cup.turn == view.turn):
        return None
    entry = Job("race", cup.fixture.id)
    if entry in intent.jobs.values():
        return None
    if all(view.week.why_closed(mount.id, entry) for mount in view.horses):
        return None
    text = (
        f"{cup.fixture.course.name} is run this week, against the {view.holders}. Its winner may "
        "learn a card from their champion. To enter, click a chance in its row of the board."
    )
    return Oversight("Nobody is entered for the cup", text)


def in_one_dialog(found: Sequence[Oversight]) -> tuple[str, Text]:
    """Return a dialog's title, from the first, and its text, with headings for the others."""
    first, *others = found
    more = (part for each in others for part in ("", Text(each.title, TITLE), each.text))
    return first.title, stacked(first.text, *more)


def _foreclosure(view: View) -> Oversight | None:
    if view.money.weeks_to_foreclosure != 1:
        return None
    text = f"You owe {-view.balance:,}c. Unless the week's winnings cover it, the run is over."
    return Oversight("The bank forecloses this week", f"{text} {OUT_OF_DEBT}", fatal=True)


def _idle(view: View) -> Oversight | None:
    suggested = view.suggested_jobs()
    fit = [
        mount.nickname
        for mount in view.horses
        if mount.id in suggested and mount.spirit == mount.max_spirit
    ]
    if not fit:
        return None
    who = f"{fit[0]} and {len(fit) - 1} more" if len(fit) > 1 else fit[0]
    return Oversight(
        "Nobody has a job",
        f"{who} could be earning, and would gain nothing by a rest. "
        "Click a chance on the board, or let the head lad suggest a plan.",
    )


def _out_of_work(jobless: Sequence[Mount]) -> Oversight | None:
    if not jobless:
        return None
    names = " and ".join(mount.nickname for mount in jobless)
    return Oversight(
        f"{names} {'have' if len(jobless) > 1 else 'has'} no job",
        "A stablemate took it, or it can no longer be paid for. "
        "Click another on the board, or Rest if that is the idea.",
    )


def _gamble(view: View, risks: Mapping[str, Risk]) -> Oversight | None:
    """Warn of a risk of losing a horse, where stalls are few and the run has weeks to go."""
    grave = [f"{name} {percent(risk.retirement, 1)}" for name, risk in risks.items() if risk.grave]
    if not grave or view.yard.most_stalls is None or view.turn == view.last_turn:
        return None
    text = f"A horse that runs out of spirit may retire for good: {', '.join(grave)}, on this plan."
    return Oversight("This plan could cost you a horse", text)
