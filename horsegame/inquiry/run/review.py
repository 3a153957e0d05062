"""Reviewing a run: first its line, which is quick, and then its moments."""

from collections.abc import Generator, Iterator, Sequence
from threading import Event
from typing import Literal, NamedTuple

from attrs import frozen

from horsegame.engine.championship.contracts import ContractMet, ContractMissed
from horsegame.engine.championship.family import match_in
from horsegame.engine.championship.legs import LegSettled
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.settling import race_in
from horsegame.engine.view import View
from horsegame.inquiry.chance.forecast import Forecast
from horsegame.inquiry.chance.model import model_for
from horsegame.inquiry.run.big_days import LegDay, slip_in_a_cup
from horsegame.inquiry.run.choices import choices_in
from horsegame.inquiry.run.moments import CLOSED, OFF, READY, Moment, the_few
from horsegame.inquiry.run.record import PlayedWeek, RunRecord, events_in
from horsegame.inquiry.run.turning_points import points, turning_points
from horsegame.inquiry.run.unspent import cards_passed_over
from horsegame.inquiry.run.weeks import Swing, moments_of_weeks

A_MOVE = 0.02
"""The least change in the chance that is worth a moment."""
LINE_DRAWN = 0.5
"""About how much of the work is done, once there is a line."""


class Point(NamedTuple):
    at: float
    """In weeks: 3 is the opening of week 3, and 4 is its close."""
    height: float


class Landmark(NamedTuple):
    turn: int
    kind: Literal["cup", "leg", "contract"]
    name: str
    won: bool


@frozen
class RunReview:
    has_a_chance: bool
    """Whether the line is the chance to win the Match. If not, it is the score."""
    line: tuple[Point, ...]
    landmarks: tuple[Landmark, ...]
    moments: tuple[Moment, ...] = ()
    """The costliest first, and then those that moved the line most."""
    progress: float = 1


def review_run(record: RunRecord, stop: Event) -> Generator[RunReview, None, None]:
    """Yield the line alone and then, unless it is stopped, the whole review."""
    rules = record.view.rules
    weeks = record.weeks
    landmarks = tuple(each for week in weeks for each in _landmarks_in(week))
    if not (model := model_for(rules)):
        line = _line_of_the_score(weeks, rules)
        yield RunReview(False, line, landmarks, turning_points(weeks, rules))
        return
    forecast = Forecast(model, rules, len(weeks[0].ready.championship.past_matches))
    first_leg = match_in(weeks[0].ready).legs[0].week
    year = [_swing(week, forecast) for week in weeks if week.turn < first_leg]
    legs = _leg_days([week for week in weeks if week.turn >= first_leg], forecast)
    line = tuple(_line_of_the_chance(weeks, year, legs, forecast))
    yield RunReview(True, line, landmarks, progress=LINE_DRAWN)
    found = []
    for moment in _moments(year, legs, forecast):
        if stop.is_set():
            return
        found.append(moment)
    yield RunReview(True, line, landmarks, the_few(found, A_MOVE))


def _swing(week: PlayedWeek, forecast: Forecast) -> Swing:
    return Swing(week, forecast.chance(week.ready), forecast.chance(week.closed))


def _leg_days(weeks: Sequence[PlayedWeek], forecast: Forecast) -> list[LegDay]:
    """Return each leg that could still change the Match, with a forecast that knows their odds."""
    legs = []
    for week in weeks:
        match = View(week.ready, forecast.rules).match
        if match and (leg := match.this_week) and not (match.result.won or match.result.lost):
            legs.append((week, leg))
            if horse := week.entered_for(leg):
                odds = match.leg_chance(leg.number, horse)
                forecast = forecast.knowing(week.ready, leg, horse, odds)
    return [LegDay(_swing(week, forecast), leg, forecast) for week, leg in legs]


def _line_of_the_chance(
    weeks: Sequence[PlayedWeek], year: Sequence[Swing], legs: Sequence[LegDay], forecast: Forecast
) -> Iterator[Point]:
    yield Point(float(weeks[0].turn), forecast.chance(weeks[0].steps[0].before))
    for week, before, after in year:
        yield Point(week.turn + READY, before)
        yield Point(week.turn + CLOSED, after)
    for leg in legs:
        week, before, after = leg.swing
        yield Point(week.turn + READY, before)
        yield Point(week.turn + OFF, leg.as_it_began)
        yield Point(week.turn + CLOSED, after)
    for week in weeks[len(year) + len(legs) :]:  # The Match is settled.
        yield Point(week.turn + CLOSED, forecast.chance(week.closed))


def _line_of_the_score(weeks: Sequence[PlayedWeek], rules: Rules) -> tuple[Point, ...]:
    line = [Point(week.turn, points(week.steps[0].before, rules)) for week in weeks[:1]]
    line += [Point(week.turn + CLOSED, points(week.closed, rules)) for week in weeks]
    return tuple(line)


def _moments(year: Sequence[Swing], legs: Sequence[LegDay], forecast: Forecast) -> Iterator[Moment]:
    """Yield every moment that might be among the few."""
    for swing in year:
        yield from choices_in(swing.week, forecast)
        if slip := slip_in_a_cup(swing, forecast):
            yield slip
    if unspent := cards_passed_over(year, forecast):
        yield unspent
    yield from moments_of_weeks(year, forecast)
    for leg in legs:
        yield from leg.moments()


def _landmarks_in(week: PlayedWeek) -> Iterator[Landmark]:
    """Yield a week's leg or cup, and any contract that was met or missed in it."""
    for leg in events_in(week.running, LegSettled):
        yield Landmark(week.turn, "leg", str(leg.number), leg.won)
    cup = week.ready.championship.cup
    if cup and any(each.id == cup.id for each in week.ready.fixtures):
        entered = week.riding and race_in(week.riding[0].before).fixture.id == cup.id
        won = bool(entered) and week.closed.races_won > week.ready.races_won
        yield Landmark(week.turn, "cup", cup.course.name, won)
    for _ in events_in(week.running, ContractMet):
        yield Landmark(week.turn, "contract", "contract", True)
    for _ in events_in(week.running, ContractMissed):
        yield Landmark(week.turn, "contract", "contract", False)
