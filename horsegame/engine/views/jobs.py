"""The work open to each horse this week, and two ways to fill in the plan at a stroke."""

from attrs import frozen

from horsegame.engine.assign import Assign, special_jobs, why_idle
from horsegame.engine.game import why_not
from horsegame.engine.model.horse import ATTRIBUTES, Attribute, Horse, Job
from horsegame.engine.model.mechanic import Mechanic, mechanics_in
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
from horsegame.engine.views.entries import race_prospects
from horsegame.engine.views.mounts import shown_moves

Plan = dict[str, Job]
Prospects = dict[tuple[str, str], tuple[Terms, Prospect]]
"""By horse and sport, for every entry that is open."""
Worths = dict[tuple[str, str], float]
"""By horse and sport, the `worth` of each entry."""
WEEKS_LOST_TO_A_SLUMP = 2
A_WEEK_SOONER = 10
"""What it is worth, in coins, for a horse to evolve a week sooner."""
NO_HOPER = 0.05
"""No second mount is suggested for the final with less of a chance."""
LONG_SHOT = 0.25
"""Where Suggest thinks only of money, no entry with less of a chance is suggested."""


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


def worth(terms: Terms, odds: Prospect, rules: Rules) -> float:
    """An entry's expected coins and renown, less a rough price for its risks."""
    scoring = rules.score
    # Under its worth in the score, since only coins can be spent on growing.
    renown = terms.renown * scoring.renown_points * scoring.cash_divisor * 0.7
    if rules.customs.suggest_for_money:
        renown = 0
        if odds.win < LONG_SHOT:
            return 0
    weeks_of_rest = odds.spirit_loss / (rules.spirit.rest or 1) / 4
    lost = min(weeks_of_rest, 0.9) + odds.slump * WEEKS_LOST_TO_A_SLUMP
    risk = odds.slump * rules.spirit.nursing_unit + odds.retirement * rules.market.unseen_price * 3
    return (odds.prize + odds.win * (renown + A_WEEK_SOONER * terms.lesson)) * (1 - lost) - risk


def suggested(worths: Worths, rules: Rules) -> Plan:
    """A plan that gives each meet to the horse that makes most of it, and rests the worn."""
    plan: Plan = {}
    taken: set[str] = set()
    for key, sport in sorted(worths, key=worths.__getitem__, reverse=True):
        if key not in plan and sport not in taken and worths[key, sport] > 0:
            plan[key] = Job("compete", sport)
            if rules.card:
                taken.add(sport)
    return plan


def decider_in(state: State, rules: Rules) -> str | None:
    """The id of the race on which the whole run hangs, if there is one."""
    for mechanic in mechanics_in(rules):
        if decider := mechanic.decider(state):
            return decider
    return None


def suggested_with_a_race(worths: Worths, state: State, rules: Rules) -> Plan:
    """The suggested plan, with a race in it if one pays better than that horse's meet.

    A race that decides the run is always entered.
    """
    sports = suggested(worths, rules)
    best = 0.0
    entry: Plan = {}
    also_ran = rules.meetings.spirit_loss.mean if rules.meetings else 0
    for fixture in state.fixtures:
        job = Job("race", fixture.id)
        fit = [h for h in state.horses.values() if not why_not(state, Assign({h.id: job}), rules)]
        prospects = race_prospects(fit, fixture, state, rules)
        if fixture.id == decider_in(state, rules):
            fastest = sorted(prospects, key=prospects.__getitem__, reverse=True)
            hopes = fastest[:1] + [key for key in fastest[1:] if prospects[key].win >= NO_HOPER]
            entry = dict.fromkeys(hopes[: rules.racing.most_entrants], job)
            break
        for key, prospect in prospects.items():
            gain = prospect.coins
            if key in sports:
                gain -= worths[key, sports[key].what]
            sound = prospect.win >= LONG_SHOT and state.horses[key].spirit > also_ran
            if sound and gain > best and not fixture.stakes:
                best = gain
                entry = {key: job}
    return suggested(_left_by(entry, worths), rules) | entry


def _left_by(plan: Plan, worths: Worths) -> Worths:
    """The entries of the horses that have no job in the plan."""
    return {(key, sport): each for (key, sport), each in worths.items() if key not in plan}


def suggested_around(given: Plan, worths: Worths, state: State, rules: Rules) -> Plan:
    """The jobs that were given, and suggestions for the other horses."""
    for mechanic in mechanics_in(rules, Mechanic.suggests):
        for key, job in mechanic.suggests(given, state).items():
            if job:
                given = {key: job} | given
            else:
                worths = {entry: each for entry, each in worths.items() if entry[0] != key}
                state = state.without(key)
    worths = _left_by(given, worths)
    has_raced = any(job.kind == "race" for job in given.values())
    # A mechanic's own race is its own to suggest: a horse that it keeps back is not for a purse.
    is_cleared = any(mechanic.clears_the_races(state) for mechanic in mechanics_in(rules))
    if not rules.customs.suggest_races or has_raced or is_cleared:
        return suggested(worths, rules) | given
    for key in given:
        state = state.without(key)
    return suggested_with_a_race(worths, state, rules) | given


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
