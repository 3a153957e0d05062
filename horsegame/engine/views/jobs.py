"""The work open to each horse this week, and last week's plan as it would be today."""

from attrs import frozen

from horsegame.engine.assign import Assign, special_jobs, why_idle
from horsegame.engine.game import why_not
from horsegame.engine.model.horse import ATTRIBUTES, Attribute, Horse, Job
from horsegame.engine.model.mechanic import mechanics_in
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import Meet, State
from horsegame.engine.model.words import stat_name
from horsegame.engine.race.cards.field import Card
from horsegame.engine.stable.card import meets_on
from horsegame.engine.stable.drills import drills_for
from horsegame.engine.stable.lessons import weeks_to_gain
from horsegame.engine.stable.spirit import is_spared
from horsegame.engine.stable.sports import (
    Prospect,
    Terms,
    grade_of,
    prospect_of,
    terms_at,
    terms_for,
)
from horsegame.engine.views.ahead import Route, route_of
from horsegame.engine.views.mounts import shown_moves

Plan = dict[str, Job]
Prospects = dict[tuple[str, str], tuple[Terms, Prospect]]
"""By horse and sport, for every entry that is open."""


@frozen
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
    lessons: int = 0
    """The weeks of training to its next gain."""
    cards: tuple[Card, ...] = ()
    """Those that the winner of a meet may choose from."""
    contested: bool = False
    """The family has entered the meet."""
    route: Route | None = None


def openings_for(horse: Horse, state: State, rules: Rules) -> list[Opening]:
    """Every job that a horse might be given this week, open or not."""

    def closed(job: Job) -> str | None:
        return why_not(state, Assign({horse.id: job}), rules)

    openings = []
    spared = is_spared(horse, state, rules)
    meets = meets_on(state, rules)
    for meet, terms in zip(meets, terms_at(meets, horse, state, rules), strict=True):
        job = Job("compete", meet.sport)
        sport = rules.sports[meet.sport]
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
                cards=shown_moves(meet.moves, rules),
                contested=meet.contested,
            )
        )
    for fixture in state.fixtures:
        job = Job("race", fixture.id)
        route = route_of(fixture, rules)
        name = fixture.course.name
        openings.append(Opening(job, name, closed(job), grade=fixture.id, route=route))
    for job, name in special_jobs(state, rules).items():
        openings.append(Opening(job, name, closed(job)))
    if drills := drills_for(horse, state, rules):
        why = closed(drills[0].job)  # Whatever closes one closes them all.
        openings += [Opening(drill.job, drill.name(rules), why) for drill in drills]
    elif rules.racecraft:
        for stat in rules.racecraft.lessons:
            job = Job("train", stat)
            weeks = weeks_to_gain(horse, stat, rules)
            openings.append(Opening(job, f"Train {stat_name(stat)}", closed(job), lessons=weeks))
    elif rules.training:
        for attribute in ATTRIBUTES:
            job = Job("train", attribute)
            openings.append(Opening(job, f"Train {attribute.title()}", closed(job), attribute))
    return openings


def prospects_of(state: State, rules: Rules) -> Prospects:
    """The terms and the odds of every entry for a meet that could be made this week."""
    if why_not(state, Assign(), rules):
        return {}
    meets = meets_on(state, rules)
    prospects = {}
    for key, horse in state.horses.items():
        if why_idle(horse, state, rules):
            continue
        spared = is_spared(horse, state, rules)
        for meet, terms in zip(meets, terms_at(meets, horse, state, rules), strict=True):
            prospects[key, meet.sport] = terms, prospect_of(terms, horse.spirit, spared, rules)
    return prospects


def chances_at(meet: Meet, week: int, state: State, rules: Rules) -> dict[str, float]:
    """The chance at a meet, as they are today, of the horses that are grown by that week."""
    return {
        key: prospect_of(terms_for(horse, meet, state, rules), horse.spirit, False, rules).win
        for key, horse in state.horses.items()
        if horse.debut <= week
    }


def decider_in(state: State, rules: Rules) -> str | None:
    """The id of the race on which the whole run hangs, if there is one."""
    for mechanic in mechanics_in(rules):
        if decider := mechanic.decider(state):
            return decider
    return None


def as_last_week(state: State, rules: Rules) -> Plan:
    """Last week's jobs. For a sport that is off the card, the best left for its attribute."""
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
            prizes = {
                opening.job: opening.prospect.prize
                for opening in openings_for(horse, state, rules)
                if opening.prospect
                and opening.attribute == rules.sports[job.what].attribute
                and fits(horse.id, opening.job)
            }
            if prizes:
                plan[horse.id] = max(prizes, key=prizes.__getitem__)
    return plan
