"""How the head lad works towards a contract with the week's jobs."""

from collections.abc import Mapping
from math import ceil

from horsegame.engine.assign import Assign
from horsegame.engine.championship.contract_terms import ContractStanding
from horsegame.engine.championship.contract_warnings import at_best
from horsegame.engine.game import why_not
from horsegame.engine.model.advice import Advice, Aim
from horsegame.engine.model.horse import Horse, Job
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.card_worth import rough_worth, rule_to_beat
from horsegame.engine.stable.drills import Drill, drills_for
from horsegame.engine.stable.lessons import tuition
from horsegame.engine.views.entries import race_prospects
from horsegame.engine.views.suggestions import NO_HOPER

FOR_THE_CONTRACT = "for the contract"
A_WEEKS_SHARE = 600
"""What he would give, in coins, for a week that keeps pace with the contract."""


def aim_of(contract: ContractStanding, state: State, rules: Rules) -> Aim | None:
    """What the contract adds to each meet and race, until it is met."""
    is_due = contract.due == state.turn
    left = contract.target - contract.progress
    if contract.demand == "instalment":
        if not is_due or left > 0:
            return None

        def worth(key: str, job: Job, chance: float) -> float:
            """No fee may come out of coins that are about to be called for."""
            return -A_WEEKS_SHARE if at_best("instalment", key, job, state, rules) < left else 0

        return Aim(FOR_THE_CONTRACT, worth)
    if left <= 0:
        return None
    a_week = max(1, left / _weeks_left(contract, state))

    def progress(key: str, job: Job, chance: float) -> float:
        gain = min(left, at_best(contract.demand, key, job, state, rules))
        return A_WEEKS_SHARE * chance * gain / a_week

    return Aim(FOR_THE_CONTRACT, progress, pressing=is_due)


def jobs_for(
    contract: ContractStanding, given: Mapping[str, Job], state: State, rules: Rules
) -> dict[str, Advice]:
    """The lessons or the cup entries that a contract cannot do without."""
    if contract.progress >= contract.target:
        return {}
    jobs = {}
    if contract.demand == "lessons":
        jobs = _lessons(contract, given, state, rules)
    elif contract.demand in ("cups", "cup-places"):
        jobs = _cup_entries(contract, given, state, rules)
    return {key: Advice(job, FOR_THE_CONTRACT) for key, job in jobs.items()}


def _weeks_left(contract: ContractStanding, state: State) -> int:
    return max(1, contract.due - state.turn + 1)


def _lessons(
    contract: ContractStanding, given: Mapping[str, Job], state: State, rules: Rules
) -> dict[str, Job]:
    """This week's share of the lessons, with a week to spare. The most tired horses take them."""
    weeks = max(1, _weeks_left(contract, state) - 1)
    wanted = ceil((contract.target - contract.progress) / weeks)
    wanted -= len([job for job in given.values() if job.kind == "train"])
    jobs: dict[str, Job] = {}
    for horse in sorted(state.horses.values(), key=lambda horse: horse.spirit):
        if horse.id in given or len(jobs) >= wanted:
            continue
        for job in _best_lessons(horse, state, rules):
            if not why_not(state, Assign({**given, **jobs, horse.id: job}), rules):
                jobs[horse.id] = job
                break
    return jobs


def _best_lessons(horse: Horse, state: State, rules: Rules) -> list[Job]:
    """A horse's drills, the most useful first, or where it has no deck its cheapest lessons."""
    rule = rule_to_beat(state, rules)

    def gain(drill: Drill) -> float:
        return rough_worth(drill.after, rule, rules) - rough_worth(drill.before, rule, rules)

    if rules.learning or not rules.racecraft:
        drills = sorted(drills_for(horse, state, rules), key=gain, reverse=True)
        return [drill.job for drill in drills]
    stats = sorted(rules.racecraft.lessons, key=lambda stat: tuition(horse, stat, state, rules))
    return [Job("train", stat) for stat in stats]


def _cup_entries(
    contract: ContractStanding, given: Mapping[str, Job], state: State, rules: Rules
) -> dict[str, Job]:
    """In the cup's week, the best horse for it, and any other with a hope."""
    cup = next(
        (each for each in state.fixtures if rules.cups and each.id == rules.cups.grade), None
    )
    if not cup:
        return {}
    job = Job("race", cup.id)
    free = [horse for horse in state.horses.values() if horse.id not in given]
    prospects = race_prospects(free, cup, state, rules)
    jobs: dict[str, Job] = {}
    for key in sorted(prospects, key=prospects.__getitem__, reverse=True):
        chance = prospects[key].win if contract.demand == "cups" else prospects[key].placed
        plan = {**given, **jobs}
        if job in plan.values() and chance < NO_HOPER:
            break
        if not why_not(state, Assign(plan | {key: job}), rules):
            jobs[key] = job
    return jobs
