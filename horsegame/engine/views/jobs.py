"""The work open to each horse this week, and two ways to fill in the plan at a stroke."""

from operator import itemgetter

from horsegame.engine.assign import Assign, why_idle
from horsegame.engine.game import why_not
from horsegame.engine.horse import ATTRIBUTES, Attribute, Horse, Job
from horsegame.engine.records import record
from horsegame.engine.rules import Rules
from horsegame.engine.stable.card import meets_on
from horsegame.engine.stable.spirit import is_spared
from horsegame.engine.stable.sports import (
    Prospect,
    Terms,
    grade_of,
    prospect_of,
    terms_for,
)
from horsegame.engine.state import Meet, State

Plan = dict[str, Job]
WEEKS_LOST_TO_A_SLUMP, A_WEEK_SOONER = 2, 10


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
    edge: int = 0
    """What twists, quirks and the rest add to the need."""


def openings_for(horse: Horse, state: State, rules: Rules) -> list[Opening]:
    def closed(job: Job) -> str | None:
        return why_not(state, Assign({horse.id: job}), rules)

    openings, spared = [], is_spared(horse, state, rules)
    for meet in meets_on(state, rules):
        job, sport = Job("compete", meet.sport), rules.sports[meet.sport]
        terms = terms_for(horse, meet, state, rules)
        openings.append(
            Opening(
                job,
                sport.name,
                closed(job),
                sport.attribute,
                meet.grade,
                terms.need,
                terms.renown,
                prospect_of(terms, horse.spirit, spared, rules),
                terms.need - terms.attribute - grade_of(meet, rules).modifier,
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
    terms = terms_for(horse, meet, state, rules)
    return _worth(terms, horse.spirit, is_spared(horse, state, rules), rules)


def _worth(terms: Terms, spirit: int, spared: bool, rules: Rules) -> float:
    odds, scoring = prospect_of(terms, spirit, spared, rules), rules.score
    # Under its worth in the score, since only coins can be spent on growing.
    renown = terms.renown * scoring.renown_points * scoring.cash_divisor * 0.7
    weeks_of_rest = odds.spirit_loss / max(1, rules.spirit.rest) / 4
    lost = min(0.9, weeks_of_rest) + odds.slump * WEEKS_LOST_TO_A_SLUMP
    risk = odds.slump * rules.spirit.nursing_unit + odds.retirement * rules.market.unseen_price * 3
    return (odds.prize + odds.win * (renown + A_WEEK_SOONER * terms.lesson)) * (1 - lost) - risk


def suggested(state: State, rules: Rules) -> Plan:
    """Each meet to the horse that makes most of it, and rest for those it would wear down."""
    meets = [(Job("compete", meet.sport), meet) for meet in meets_on(state, rules)]
    entries = []
    for key, horse in () if why_not(state, Assign(), rules) else state.horses.items():
        if not why_idle(horse, state):
            spirit, spared = horse.spirit, is_spared(horse, state, rules)
            entries += [
                (_worth(terms_for(horse, meet, state, rules), spirit, spared, rules), key, job)
                for job, meet in meets
            ]
    plan: Plan = {}
    taken: set[str] = set()
    for worth, key, job in sorted(entries, key=itemgetter(0), reverse=True):
        if worth > 0 and key not in plan and job.what not in taken:
            plan[key] = job
            if rules.card:
                taken.add(job.what)
    return plan


def worths(plan: Plan, state: State, rules: Rules) -> dict[str, float]:
    meets = {meet.sport: meet for meet in meets_on(state, rules)}
    entries = ((key, meets[job.what]) for key, job in plan.items() if job.kind == "compete")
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
