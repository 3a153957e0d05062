"""The work open to each horse this week, and two ways to fill in the plan at a stroke."""

from horsegame.engine.assign import Assign
from horsegame.engine.game import why_not
from horsegame.engine.horse import ATTRIBUTES, Attribute, Horse, Job
from horsegame.engine.records import record
from horsegame.engine.rules import Rules
from horsegame.engine.stable.sports import Prospect, grade_of, meets_on, prospect
from horsegame.engine.state import Meet, State

Plan = dict[str, Job]
WEEKS_LOST_TO_A_SLUMP = 2


@record
class Opening:
    """A job that one horse might do."""

    job: Job
    name: str
    closed: str | None
    """Why it cannot, if it cannot."""
    attribute: Attribute | None = None
    grade: str = ""
    need: int = 0
    renown: int = 0
    prospect: Prospect | None = None


def openings_for(horse: Horse, state: State, rules: Rules) -> list[Opening]:
    def closed(job: Job) -> str | None:
        return why_not(state, Assign({horse.id: job}), rules)

    openings = []
    for meet in meets_on(state, rules):
        job, sport, grade = (
            Job("compete", meet.sport),
            rules.sports[meet.sport],
            grade_of(meet, rules),
        )
        need, odds = horse[sport.attribute] + grade.modifier, prospect(horse, meet, state, rules)
        openings.append(
            Opening(
                job, sport.name, closed(job), sport.attribute, meet.grade, need, grade.renown, odds
            )
        )
    for fixture in state.fixtures:
        job = Job("race", fixture.id)
        openings.append(Opening(job, fixture.course.name, closed(job), grade=fixture.id))
    for attribute in ATTRIBUTES if rules.training else ():
        job = Job("train", attribute)
        openings.append(Opening(job, f"Train {attribute.title()}", closed(job), attribute))
    return openings


def worth_of(horse: Horse, meet: Meet, state: State, rules: Rules) -> float:
    """An entry's expected coins and renown, less a rough price for its risks."""
    odds, scoring = prospect(horse, meet, state, rules), rules.score
    # Under its worth in the score, since only coins can be spent on growing.
    renown = grade_of(meet, rules).renown * scoring.renown_points * scoring.cash_divisor * 0.7
    weeks_of_rest = odds.spirit_loss / max(1, rules.spirit.rest) / 4
    lost = min(0.9, weeks_of_rest) + odds.slump * WEEKS_LOST_TO_A_SLUMP
    risk = odds.slump * rules.spirit.nursing_unit + odds.retirement * rules.market.unseen_price * 3
    return (odds.prize + odds.win * renown) * (1 - lost) - risk


def suggested(state: State, rules: Rules) -> Plan:
    """Each meet to the horse that makes most of it, and rest for those it would wear down."""
    meets = {Job("compete", meet.sport): meet for meet in meets_on(state, rules)}
    entries = [
        (worth_of(horse, meet, state, rules), horse.id, job)
        for horse in state.horses.values()
        if meets and not why_not(state, Assign({horse.id: next(iter(meets))}), rules)
        for job, meet in meets.items()
    ]
    plan: Plan = {}
    for worth, key, job in sorted(entries, key=lambda entry: -entry[0]):
        if worth > 0 and key not in plan and not (rules.card and job in plan.values()):
            plan[key] = job
    return plan


def worths(plan: Plan, state: State, rules: Rules) -> dict[str, float]:
    meets = {Job("compete", meet.sport): meet for meet in meets_on(state, rules)}
    entries = ((key, meets[job]) for key, job in plan.items() if job in meets)
    return {key: worth_of(state.horses[key], meet, state, rules) for key, meet in entries}


def as_last_week(state: State, rules: Rules) -> Plan:
    """The same jobs; where a sport is off the card, the best one left for the same attribute."""
    plan: Plan = {}

    def fits(key: str, job: Job) -> bool:
        return why_not(state, Assign({**plan, key: job}), rules) is None

    workers = [(horse, horse.last_job) for horse in state.horses.values() if horse.last_job]
    for horse, job in workers:
        # Nobody should stake a horse on the Lake by habit.
        stakes = any(fixture.stakes and fixture.id == job.what for fixture in state.fixtures)
        if not stakes and fits(horse.id, job):
            plan[horse.id] = job
    for horse, job in workers:
        if horse.id not in plan and job.kind == "compete":
            alike = [
                (opening.prospect.prize, opening.job)
                for opening in openings_for(horse, state, rules)
                if opening.prospect
                and opening.attribute == rules.sports[job.what].attribute
                and fits(horse.id, opening.job)
            ]
            if alike:
                plan[horse.id] = max(alike, key=lambda pair: pair[0])[1]
    return plan
