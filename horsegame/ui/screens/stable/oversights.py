"""Plans that would lose the run or waste the week, and so are worth asking about first."""

from collections.abc import Mapping, Sequence

from rich.text import Text

from horsegame.engine.model.notices import Intent, Oversight
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount
from horsegame.ui.screens.stable.risks import Risk
from horsegame.ui.text_style import TITLE, percent, stacked
from horsegame.ui.widgets.prospects import OUT_OF_DEBT


def oversights(
    view: View, intent: Intent, jobless: Sequence[Mount], risks: Mapping[str, Risk]
) -> list[Oversight]:
    """Every reason to ask before running a week, the gravest first. `risks` are by nickname."""
    given = [notice.warning(intent) for notice in view.notices if notice.warning]
    warnings = [each for each in (*given, _foreclosure(view)) if each]
    fatal = [each for each in warnings if each.fatal]
    doubts = [each for each in warnings if not each.fatal]
    idle = None
    if not (intent.jobs or intent.setting_out or fatal):
        idle = _idle(view)
    found = (*fatal, idle, _out_of_work(jobless), *doubts, _gamble(view, risks))
    return [each for each in found if each]


def in_one_dialog(found: Sequence[Oversight]) -> tuple[str, Text]:
    """A dialog's title, from the first, and its text, in which the others have headings."""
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
