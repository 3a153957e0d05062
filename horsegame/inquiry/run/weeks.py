"""The running of the weeks before the Match: whether the plan moved the chance, or the dice did."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from attrs import evolve

from horsegame.bots.expert.jobs import best_jobs
from horsegame.engine.assign import why_idle
from horsegame.engine.championship.contracts import ContractMissed
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.skirmish.expeditions import ExpeditionBegan
from horsegame.history import sentences
from horsegame.inquiry.chance.forecast import Forecast
from horsegame.inquiry.chance.reasons import Position
from horsegame.inquiry.run.moments import A_MISTAKE, CLOSED, Moment, exactly
from horsegame.inquiry.run.record import PlayedWeek, events_in, row_before
from horsegame.inquiry.run.reruns import RERUNS, chances_after, difference
from horsegame.inquiry.run.telling import capital, news_in, plan_in_words, told

MOST_RERUN = 5
"""So many of the weeks that moved most are run again."""
A_SHORT_PLAN = 2
"""With more jobs than this, no one of them can be given the credit or the blame."""
THE_DICES_SHARE = 0.4
"""A week is luck if so much of its move is beyond what its plan usually brings."""


class Swing(NamedTuple):
    """A week, with the chance as it was about to be run and as it closed."""

    week: PlayedWeek
    before: float
    after: float


def moments_of_weeks(swings: Sequence[Swing], forecast: Forecast) -> Iterator[Moment]:
    """Yield a moment for each idle spell, and for the working weeks that moved most."""
    worked: list[Swing] = []
    for idle, spell in groupby(swings, lambda each: was_idle(each.week, forecast.rules)):
        if idle:
            yield _weighed_rest(list(spell), forecast)
        else:
            worked += spell
    worked.sort(key=lambda each: (not each.week.closed.ending, -abs(each.after - each.before)))
    yield from filter(None, (_weighed(swing, forecast) for swing in worked[:MOST_RERUN]))


def running_of(swing: Swing, rules: Rules) -> Moment:
    """Return what came of a week's jobs, as luck."""
    week, before, after = swing
    headline, story = told(news_in(week.running, rules), "good" if after > before else "bad")
    race = week.riding[0].before.race if week.riding else None
    return Moment(
        turn=week.turn,
        row=row_before(week.running[0]),
        at=week.turn + CLOSED,
        kind="luck",
        headline=headline,
        story=story,
        about=race.course.name if race else "",
        chosen=capital(plan_in_words(week.jobs, week.ready, rules)),
        before=before,
        after=after,
        ended_the_run=week.closed.ending not in (None, "time", "won", "beaten"),
    )


def was_idle(week: PlayedWeek, rules: Rules) -> bool:
    """Whether nobody had a job, although some horse could have had one."""
    if week.jobs or any(events_in(week.running, ExpeditionBegan)):
        return False
    return any(not why_idle(horse, week.ready, rules) for horse in week.ready.horses.values())


def idle_spell(spell: Sequence[Swing], rules: Rules) -> Moment:
    """Return one moment for some idle weeks running. Its move leaves out any dealings in them."""
    first, last = spell[0].week, spell[-1].week
    news = [each for swing in spell for each in news_in(swing.week.running, rules)]
    worst = sorted((each for each in news if each.tone == "bad"), key=lambda each: -each.size)
    headline = "You rested every horse"
    if len(spell) > 1:
        headline += f" in weeks {first.turn} to {last.turn}"
    return evolve(
        running_of(spell[-1], rules),
        turn=first.turn,
        row=row_before(first.running[0]),
        kind="choice",
        headline=headline,
        story=sentences(*(f"{each.words}." for each in worst[:2])),
        before=spell[-1].after + sum(swing.before - swing.after for swing in spell),
    )


def _weighed_rest(spell: Sequence[Swing], forecast: Forecast) -> Moment:
    """Return an idle spell, as a mistake if work is shown to be better in one of its weeks."""
    rules = forecast.rules
    moment = idle_spell(spell, rules)
    moment = evolve(moment, before=max(0, min(1, moment.before)))
    fall = -moment.move
    if fall < A_MISTAKE:
        return moment
    for week, *_ in sorted(spell, key=lambda each: each.after - each.before)[:MOST_RERUN]:
        jobs = best_jobs(Position(week.ready, rules).outlook)
        working = chances_after(jobs, week.ready, forecast)
        if difference(working, chances_after({}, week.ready, forecast)).low > 0:
            other = f"In week {week.turn}, {plan_in_words(jobs, week.ready, rules)}"
            return evolve(moment, other=other, cost=exactly(fall))
    return moment


def _weighed(swing: Swing, forecast: Forecast) -> Moment | None:
    """Return a working week as a mistake if a better plan is shown, or else as what moved it.

    A week in which no horse could work, and nothing befell the stable, has no moment.
    """
    week, before, after = swing
    rules = forecast.rules
    moment = running_of(swing, rules)
    if any(events_in(week.running, ExpeditionBegan)):  # A ruin is not run again.
        return moment
    befell = week.closed.ending or any(events_in(week.running, ContractMissed))
    if not week.jobs:
        return evolve(moment, kind="choice") if befell else None
    ours = chances_after(week.jobs, week.ready, forecast)
    luck = difference([after] * RERUNS, ours)
    plan = evolve(
        moment,
        kind="choice",
        headline=f"You had {plan_in_words(week.jobs, week.ready, rules)}",
        story=sentences(f"{moment.headline}.", moment.story),
    )
    jobs = best_jobs(Position(week.ready, rules).outlook) if after < before else week.jobs
    if jobs != week.jobs:
        cost = difference(chances_after(jobs, week.ready, forecast), ours)
        if cost.low > 0 and cost.value >= max(A_MISTAKE, -luck.value):
            headline = f"You had {plan_in_words(week.jobs, week.ready, rules, jobs)}"
            other = capital(plan_in_words(jobs, week.ready, rules, week.jobs))
            return evolve(plan, headline=headline, other=other, cost=cost)
    if moment.move and luck.value / moment.move >= THE_DICES_SHARE:
        return evolve(moment, luck=luck)
    if befell:
        return evolve(moment, kind="choice")
    return plan if len(week.jobs) <= A_SHORT_PLAN else None
