"""The inquiry into one race: each round's change in the chance to win, as orders and as dice."""

from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from threading import Event

from attrs import evolve, frozen

from horsegame.engine.model.race import Race
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.field import Field
from horsegame.engine.race.riding import late_surges
from horsegame.engine.views.racing import CHANCE_RUNS, RaceView, WinningChance
from horsegame.inquiry.evidence import Evidence
from horsegame.inquiry.riding import Orders, rounds_ridden, wins_after
from horsegame.lab.findings import Figure
from horsegame.lab.workers import in_parallel

BATCH, MOST_RUNS, TRIFLE = 60, 720, 0.03
"""Runs are added until an order's worth is known to within a trifle, or it is plainly worse."""


@frozen
class RoundReview:
    number: int
    """Counted from 1."""
    given: Orders
    before: float
    """The chance to win that the race screen showed."""
    by_orders: Figure
    """What those given added to it, against auto-ride's."""
    other: Orders
    """The likeliest to have been better, if there was any choice."""
    gain: Figure
    after: float | None = None
    """None until the next round has been reviewed."""


@frozen
class RaceReview:
    rounds: tuple[RoundReview, ...]
    progress: float


def review_race(
    race: Race, rules: Rules, jobs: int, stop: Event
) -> Generator[RaceReview, None, None]:
    """Yield the review as it grows: a first look at each round, and then a thorough one."""
    if not race.finished:
        raise Refusal("unfinished", "The stewards sit only when the race is over.")
    ridden, rounds = list(rounds_ridden(race, rules)), dict[int, RoundReview]()
    won = float(race.latest.order[0] <= len(race.entrants))
    looks = [(runs, *each) for runs in (BATCH, MOST_RUNS) for each in ridden]
    task = partial(_review_round, race, rules)
    with closing(in_parallel(task, iter(looks), jobs, stop)) as reviews:
        for done, (_, review) in enumerate(reviews, 1):
            rounds[review.number] = review
            afters = {n - 1: each.before for n, each in rounds.items()} | {len(ridden): won}
            joined = tuple(evolve(each, after=afters.get(n)) for n, each in rounds.items())
            yield RaceReview(joined, done / len(looks))


def _review_round(whole: Race, rules: Rules, runs: int, race: Race, given: Orders) -> RoundReview:
    shown, view = WinningChance(race, rules), RaceView(race, rules)
    shown.simulate(min(CHANCE_RUNS, 2 * runs))
    surgers = len(race.entrants) if race.is_final else 0
    auto = view.advice() | late_surges(Field(race, rules), surgers)
    others = [auto, *(each for each in _other_orders(given, view, whole) if each != auto)]
    gains = _gains(others, given, race, rules, runs)
    tried = [(gain, each) for gain, each in zip(gains, others, strict=True) if each != given]
    gain, other = max(tried, key=lambda pair: (pair[0].low > 0, pair[0]), default=(gains[0], {}))
    by_orders = Figure(-gains[0].value, -gains[0].high, -gains[0].low)
    return RoundReview(len(race.rounds) + 1, given, shown.wins / shown.runs, by_orders, other, gain)


def _other_orders(given: Orders, view: RaceView, whole: Race) -> Iterator[Orders]:
    """Yield the orders that differ from those given for one mount only.

    A surge is proposed only if one was left unspent at the line.
    """
    for number, order in given.items():
        spare = len(whole.entrants[number - 1].knacks.surge_costs) > whole.surges_of(number)
        for choice in (each for each in view.paces(number, {}) if not each.closed):
            surges = {order.surge, order.surge or spare} if choice.pace != "shortcut" else {False}
            for surge in sorted(surges):
                yield given | {number: evolve(order, pace=choice.pace, surge=surge)}
        if order.move:
            yield given | {number: evolve(order, move=None, target=0)}


def _gains(
    others: list[Orders], given: Orders, race: Race, rules: Rules, most: int
) -> list[Figure]:
    """Return what each of the other orders would have added to the chance of winning.

    The first is measured closely even if it is worse, since it is auto-ride's.
    """
    found = [Evidence() for _ in others]
    open_ones = [n for n, each in enumerate(others) if each != given]
    for first in range(0, most, BATCH):
        runs = range(first, first + BATCH) if open_ones else range(0)
        ours = {run: wins_after(given, race, rules, run, race.is_final) for run in runs}
        for n in open_ones:
            theirs = (
                wins_after(others[n], race, rules, run, race.is_final) - ours[run] for run in runs
            )
            found[n] += Evidence.of(theirs, 1)
        floor = max(TRIFLE, *(each.mean for each in found))
        open_ones = [
            n
            for n in open_ones
            if found[n].margin() > TRIFLE and (not n or found[n].figure.high > floor)
        ]
    return [each.figure for each in found]
