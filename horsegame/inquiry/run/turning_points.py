"""The turning points of a run under rules that have no model: its biggest news, and its score."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from attrs import evolve

from horsegame.engine.championship.contract_offers import ContractSigned
from horsegame.engine.championship.contracts import ContractMissed
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.score import score_of
from horsegame.history import Step
from horsegame.inquiry.run.choices import choice_of, occasions_in
from horsegame.inquiry.run.moments import MOST_MOMENTS, Moment
from horsegame.inquiry.run.record import PlayedWeek, events_in, row_before
from horsegame.inquiry.run.telling import news_in, told
from horsegame.inquiry.run.weeks import Swing, idle_spell, running_of, was_idle

THE_BIGGEST_MOVE = 60
"""The news that the run's biggest move in the score counts for. Others count in proportion."""
AN_IDLE_WEEK = 15
"""The news that each week of an idle spell counts for."""
CHOICES = 2
"""Wins make more news than dealings do, so this many choices are sure of a place."""


def turning_points(weeks: Sequence[PlayedWeek], rules: Rules) -> tuple[Moment, ...]:
    """Return the few moments with most news in them. None is judged."""
    found = [each for week in weeks for each in _in_a_week(week, weeks, rules)]
    for idle, spell in groupby(weeks, lambda week: was_idle(week, rules)):
        if idle:
            swings = [_swing(week, rules) for week in spell]
            found.append((AN_IDLE_WEEK * len(swings), idle_spell(swings, rules)))
    biggest = max([1, *(abs(moment.move) for _, moment in found)])
    found.sort(key=lambda each: -each[0] - THE_BIGGEST_MOVE * abs(each[1].move) / biggest)
    moments = [moment for _, moment in found]
    kept = [each for each in moments if each.ended_the_run]
    kept += [each for each in moments if each.kind == "choice"][:CHOICES]
    return tuple(dict.fromkeys([*kept, *moments]))[:MOST_MOMENTS]


def points(state: State, rules: Rules) -> int:
    return score_of(state, rules).total


def _swing(week: PlayedWeek, rules: Rules) -> Swing:
    return Swing(week, points(week.ready, rules), points(week.closed, rules))


def _in_a_week(
    week: PlayedWeek, weeks: Sequence[PlayedWeek], rules: Rules
) -> Iterator[tuple[int, Moment]]:
    """Yield each of a week's moments, after the size of its news."""
    for steps in occasions_in(week):
        if news := news_in(steps, rules):
            before, after = points(steps[0].before, rules), points(steps[-1].after, rules)
            moment = choice_of(steps, before, after, rules)
            yield news[0].size, evolve(moment, went_well=news[0].tone != "bad")
    news = news_in(week.running, rules)
    moment = running_of(_swing(week, rules), rules)
    if any(events_in(week.running, ContractMissed)) and (signing := _signing(week, weeks)):
        headline, _ = told(news, "bad")
        turn = signing.before.turn
        story = f"That was in week {week.turn}. You had signed it in week {turn}."
        missed = evolve(moment, kind="choice", headline=headline, story=story)
        yield news[0].size, evolve(missed, turn=turn, row=row_before(signing))
    elif rolled := [each for each in news if each.rolled]:
        tone = rolled[0].tone
        headline, story = told(rolled, tone)
        yield (
            rolled[0].size,
            evolve(moment, headline=headline, story=story, went_well=tone != "bad"),
        )


def _signing(missed_in: PlayedWeek, weeks: Sequence[PlayedWeek]) -> Step | None:
    """Return the last command up to that week in which a contract was signed."""
    steps = [step for week in weeks if week.turn <= missed_in.turn for step in week.preparing]
    return next((step for step in reversed(steps) if any(events_in([step], ContractSigned))), None)
