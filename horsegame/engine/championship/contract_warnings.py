"""Telling when a week's plan does too little for the contract."""

from horsegame.engine.assign import fee_for
from horsegame.engine.championship.contract_terms import ContractStanding
from horsegame.engine.model.horse import Job
from horsegame.engine.model.notices import Intent, Oversight
from horsegame.engine.model.rules.championship import Demanded
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.race.entry import fixture_called
from horsegame.engine.stable.card import meet_called
from horsegame.engine.stable.sports import grade_of, prospect_of, terms_for
from horsegame.engine.views.entries import race_prospects

WON_WEEKLY = ("renown", "meets", "big-meets", "homebred-wins")
WEEKS_TO_SAVE_IT = 3


def warning_about(
    contract: ContractStanding, state: State, rules: Rules, intent: Intent
) -> Oversight | None:
    """A warning, if missing the contract would end the run and this plan is on course to."""
    if not contract.fatal:
        return None
    weeks = contract.due - state.turn + 1
    if weeks == 1:
        return _falls_short(contract, intent, state, rules)
    if weeks <= WEEKS_TO_SAVE_IT and contract.demand in WON_WEEKLY:
        return _slipping(contract, weeks, intent, state, rules)
    return None


def _falls_short(
    contract: ContractStanding, intent: Intent, state: State, rules: Rules
) -> Oversight | None:
    """A warning, in a contract's last week, if the plan could not meet it even at its best."""
    if contract.demand in ("rooms", "lairs", "cards") and intent.setting_out:
        return None
    hopes = sum(
        at_best(contract.demand, key, job, state, rules) for key, job in intent.jobs.items()
    )
    if contract.progress + hopes >= contract.target:
        return None
    if contract.demand == "instalment":
        short = "After this plan's fees, it hangs on the week's winnings"
    else:
        short = "Even at its best, this plan falls short"
    text = (
        f"{contract.text}: you have {contract.progress:,} so far. "
        f"{short}. Miss it and the run is over."
    )
    return Oversight("The contract is due this week", text, fatal=True)


def _slipping(
    contract: ContractStanding, weeks: int, intent: Intent, state: State, rules: Rules
) -> Oversight | None:
    """A warning, if weeks like this one would not meet the contract on average."""
    left = contract.target - contract.progress
    pace = sum(
        at_best(contract.demand, key, job, state, rules) * _chance(key, job, state, rules)
        for key, job in intent.jobs.items()
    )
    if pace * weeks >= left:
        return None
    text = (
        f"{contract.text}: you need {left} more in {weeks} weeks, and this plan can expect "
        f"{pace:.1f} a week. Miss it and the run is over."
    )
    return Oversight("The contract is slipping", text)


def _chance(key: str, job: Job, state: State, rules: Rules) -> float:
    """The chance that a job is won."""
    horse = state.horses[key]
    if job.kind == "race":
        return race_prospects([horse], fixture_called(state, job.what), state, rules)[key].win
    if job.kind == "compete":
        terms = terms_for(horse, meet_called(job.what, state, rules), state, rules)
        return prospect_of(terms, horse.spirit, False, rules).win
    return 0


def at_best(demand: Demanded, key: str, job: Job, state: State, rules: Rules) -> int:
    """The most that one job could add to a demand. To an instalment, only its fee is certain."""
    if demand == "instalment":
        return -fee_for(key, job, state, rules)
    horse = state.horses[key]
    adds: dict[Demanded, int]
    if job.kind == "train":
        adds = {"lessons": 1}
    elif job.kind == "race":
        race = fixture_called(state, job.what)
        adds = {"races": 1, "renown": race.renown}
        if rules.cups and race.id == rules.cups.grade:
            adds |= {"cups": 1, "cup-places": 1}
            if rules.match:
                adds["cards"] = 1
    elif job.kind == "contest":
        return 0
    else:
        meet = meet_called(job.what, state, rules)
        adds = {"meets": 1, "renown": terms_for(horse, meet, state, rules).renown}
        if grade_of(meet, rules).modifier < 0:
            adds["big-meets"] = 1
        if meet.moves:
            adds["cards"] = 1
        if meet.contested:
            adds["denials"] = 1
    if job.kind != "train" and horse.generation:
        adds["homebred-wins"] = 1
    return adds.get(demand, 0)
