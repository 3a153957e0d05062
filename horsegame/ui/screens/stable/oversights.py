"""Plans that would lose the run or waste the week, and so are worth asking about first."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rich.text import Text

from horsegame.engine.model.horse import Job
from horsegame.engine.model.race import FINAL
from horsegame.engine.views.championship import ContractStanding
from horsegame.engine.views.jobs import LONG_SHOT, Plan
from horsegame.engine.views.mounts import Mount
from horsegame.engine.views.view import View
from horsegame.ui.screens.stable.risks import Risk
from horsegame.ui.text_style import TITLE, percent, stacked
from horsegame.ui.widgets.duels import first_name
from horsegame.ui.widgets.prospects import OUT_OF_DEBT

WEEKLY_DEMANDS = ("lessons", "races", "meets", "big-meets")
WON_WEEKLY, WEEKS_TO_SAVE_IT = ("renown", "meets", "big-meets", "homebred-wins"), 3


class Oversight(NamedTuple):
    title: str
    text: str


def oversights(view: View, plan: Plan, setting_out: bool) -> list[Oversight]:
    """Every way in which the plan could end the run; or failing that, that it wastes the week."""
    fatal = _no_finalist(view, plan), _missed_contract(view, plan, setting_out), _foreclosure(view)
    idle = None if plan or setting_out or any(fatal) else _idle(view)
    return [each for each in (*fatal, idle) if each]


def doubts(view: View, plan: Plan) -> list[Oversight]:
    """What may well be meant, but tells on the final."""
    return slipping(view, plan) + unopposed(view, plan) + finalist_at_work(view, plan)


def out_of_work(jobless: Sequence[Mount]) -> list[Oversight]:
    if not jobless:
        return []
    names, has = " and ".join(m.nickname for m in jobless), "have" if jobless[1:] else "has"
    text = (
        "A stablemate took it, or it can no longer be paid for. "
        "Click another on the board, or Rest if that is the idea."
    )
    return [Oversight(f"{names} {has} no job", text)]


def unopposed(view: View, plan: Plan) -> list[Oversight]:
    """Duels that the plan gives away, though some horse has a fair chance in them."""
    fair = {sport for (_, sport), (_, odds) in view.meet_prospects.items() if odds.win >= LONG_SHOT}
    left = [
        duel
        for sport, duel in view.duels.items()
        if sport in fair and Job("compete", sport) not in plan.values()
    ]
    text = " ".join(
        f"Nobody opposes {first_name(duel.rival)} at {view.rules.sports[duel.sport].name}, "
        f"which gives it +{duel.stake} Speed in the final."
        for duel in left
    )
    return [Oversight("This plan gives a duel away", text)] * bool(left)


def slipping(view: View, plan: Plan) -> list[Oversight]:
    """A contract that would end the run, while there are still a few weeks in which to save it."""
    contract = view.contract
    if not (contract and contract.fatal and contract.demand in WON_WEEKLY):
        return []
    weeks, left = contract.due - view.turn + 1, contract.target - contract.progress
    pace = sum(_at_best(contract, *each, view) * _chance(*each, view) for each in plan.items())
    if not 1 < weeks <= WEEKS_TO_SAVE_IT or pace * weeks >= left:
        return []
    text = (
        f"{contract.text}: you need {left} more in {weeks} weeks, and this plan can expect "
        f"{pace:.1f} a week. Miss it and the run is over."
    )
    return [Oversight("The contract is slipping", text)]


def _chance(horse: str, job: Job, view: View) -> float:
    if job.kind == "race":
        return next(view.race_prospects(f)[horse].win for f in view.fixtures if f.id == job.what)
    entry = view.meet_prospects.get((horse, job.what))
    return entry[1].win if entry else 0


def finalist_at_work(view: View, plan: Plan) -> list[Oversight]:
    """The header's chance takes it as rested, and a meet or a race could leave it far from that."""
    best = view.mortgaged and view.form_guide and view.form_guide.best
    job = plan.get(best.horse) if best and view.turn + 1 == view.last_turn else None
    if not (best and job) or job.kind == "train":
        return []
    text = "A loss now takes spirit that it will want for surges, and a race leaves it tired."
    return [Oversight(f"{view.nicknames[best.horse]} is your best for next week's final", text)]


def gambles(view: View, risks: Mapping[str, Risk]) -> list[Oversight]:
    """Only where the stalls are few, so that every horse counts, and the run has weeks to go."""
    grave = [f"{name} {percent(r.retirement, 1)}" for name, r in risks.items() if r.grave]
    if not (grave and view.rules.yard) or view.turn == view.last_turn:
        return []
    text = f"A horse that runs out of spirit may retire for good: {', '.join(grave)}, on this plan."
    return [Oversight("This plan could cost you a horse", text)]


def in_one_dialog(found: Sequence[Oversight]) -> tuple[str, Text]:
    """The first gives the dialog its title, and the others are headed likewise beneath."""
    first, *others = found
    more = (part for each in others for part in ("", Text(each.title, TITLE), each.text))
    return first.title, stacked(first.text, *more)


def _foreclosure(view: View) -> Oversight | None:
    if view.weeks_to_foreclosure != 1:
        return None
    return Oversight(
        "The bank forecloses this week",
        f"You owe {-view.balance:,}c. Unless the week's winnings cover it, the run is over. "
        + OUT_OF_DEBT,
    )


def neglected(view: View, plan: Plan) -> ContractStanding | None:
    """The running contract, if jobs could further it and none of these does."""
    contract = view.contract
    if (
        not contract
        or contract.demand not in WEEKLY_DEMANDS
        or contract.progress >= contract.target
    ):
        return None
    return None if any(_at_best(contract, *each, view) for each in plan.items()) else contract


def _idle(view: View) -> Oversight | None:
    suggested = view.suggested_jobs()
    fit = [m.nickname for m in view.horses if m.id in suggested and m.spirit == m.max_spirit]
    if not fit:
        return None
    others = f" and {len(fit) - 1} more" * (len(fit) > 1)
    return Oversight(
        "Nobody has a job",
        f"{fit[0]}{others} could be earning, and would gain nothing by a rest. "
        "Click a chance on the board, or let the head lad suggest a plan.",
    )


def _no_finalist(view: View, plan: Plan) -> Oversight | None:
    final_day = view.mortgaged and any(fixture.id == FINAL for fixture in view.fixtures)
    if not final_day or Job("race", FINAL) in plan.values():
        return None
    return Oversight(
        "Nobody is entered for the final",
        "It is run this week. Stay at home, and the Bronzewinds take the yard.",
    )


def _missed_contract(view: View, plan: Plan, setting_out: bool) -> Oversight | None:
    contract = view.contract
    if not (contract and contract.fatal and contract.due == view.turn):
        return None
    if contract.demand in ("rooms", "lairs") and setting_out:
        return None
    hopes = sum(_at_best(contract, key, job, view) for key, job in plan.items())
    if contract.progress + hopes >= contract.target:
        return None
    short = "After this plan's fees, it hangs on the week's winnings"
    if contract.demand != "instalment":
        short = "Even at its best, this plan falls short"
    return Oversight(
        "The contract is due this week",
        f"{contract.text}: you have {contract.progress:,} so far. "
        f"{short}. Miss it and the run is over.",
    )


def _at_best(contract: ContractStanding, horse: str, job: Job, view: View) -> int:
    """What one job could add. Towards an instalment, only its fee is certain."""
    homebred = any(mount.id == horse and mount.generation for mount in view.horses)
    adds: dict[str, int] = {}
    if job.kind == "train":
        fee = view.tuition(horse, job.what) if view.rules.racecraft else 0
        adds = {"lessons": 1, "instalment": -fee}
    elif job.kind == "race":
        race = next(fixture for fixture in view.fixtures if fixture.id == job.what)
        cup = bool(race.twist)
        adds = {"races": 1, "cups": cup, "cup-places": cup, "homebred-wins": homebred}
        adds |= {"renown": race.renown, "instalment": -race.fee}
    else:
        meet, card = next(o for o in view.openings(horse) if o.job == job), view.rules.card
        big = bool(card and card.grades[meet.grade].modifier < 0)
        adds = {"meets": 1, "big-meets": big, "homebred-wins": homebred, "renown": meet.renown}
    return adds.get(contract.demand, 0)
