"""The inquiry into one race: each round's change in the chance to win, as orders and as luck."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from functools import partial
from threading import Event

from attrs import evolve, frozen

from horsegame.engine.model.race import Race
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.cards.riders import smart
from horsegame.engine.race.cards.riding import lined_up
from horsegame.engine.race.field import Field
from horsegame.engine.race.riding import late_surges
from horsegame.engine.views.racing import CHANCE_RUNS, RaceView, WinningChance
from horsegame.inquiry.cards import Orders, choices_in_round, other_cards
from horsegame.inquiry.evidence import Evidence
from horsegame.inquiry.hindsight import beaten_from
from horsegame.inquiry.riding import Wins, reruns_of, rounds_ridden
from horsegame.lab.findings import Figure
from horsegame.lab.workers import in_parallel

BATCH = 60
MOST_RUNS = 720
TRIFLE = 0.03
"""Runs are added until an order's worth is known to within a trifle, or it is plainly worse."""
CHECK_RUNS = 2
"""With cards, the best-looking order is measured again on so many times as many fresh runs."""

Choice = tuple[Race, Orders]
"""A position, and the orders given in it. A round has one, and one more for each dig."""


@frozen
class RoundReview:
    number: int
    """Counted from 1."""
    given: Orders
    before: float
    """The chance to win by auto-ride, as the round began."""
    by_orders: Figure
    """What those given added to it, against auto-ride's."""
    other: Orders
    """The likeliest to have been better, if there was any choice."""
    gain: Figure
    choice: Choice
    """The one of the round's choices in which the other orders would have been given."""
    after: float | None = None
    """None until the next round has been reviewed."""


@frozen
class RaceReview:
    rounds: tuple[RoundReview, ...]
    progress: float
    beaten_from: int | None = None
    """In a race with cards, the first round from which no riding would have won."""


def review_race(
    race: Race, rules: Rules, jobs: int, stop: Event
) -> Generator[RaceReview, None, None]:
    """Yield the review as it grows: a first look at each round, and then a thorough one."""
    if not race.finished:
        raise Refusal("unfinished", "The stewards sit only when the race is over.")
    ridden = _choices_by_round(race, rules)
    rounds: dict[int, RoundReview] = {}
    won = float(race.latest.order[0] <= len(race.entrants))
    looks = [(runs, choices) for runs in (BATCH, MOST_RUNS) for choices in ridden]
    hindsight = race.with_cards and not won
    steps = len(looks) + 1 if hindsight else len(looks)
    joined: tuple[RoundReview, ...] = ()
    task = partial(_review_round, race, rules)
    with closing(in_parallel(task, iter(looks), jobs, stop)) as reviews:
        for done, (_, review) in enumerate(reviews, 1):
            rounds[review.number] = review
            afters = {n - 1: each.before for n, each in rounds.items()} | {len(ridden): won}
            joined = tuple(evolve(each, after=afters.get(n)) for n, each in rounds.items())
            yield RaceReview(joined, done / steps)
    if hindsight and not stop.is_set():
        # In a worker too, so that it can be stopped and leaves the screen responsive.
        with closing(in_parallel(beaten_from, iter([(race, rules)]), 1, stop)) as searches:
            for _, beaten in searches:
                yield RaceReview(joined, 1, beaten)


def _choices_by_round(race: Race, rules: Rules) -> list[list[Choice]]:
    if race.with_cards:
        return [list(choices_in_round(race, n)) for n in range(len(race.rounds))]
    return [[choice] for choice in rounds_ridden(race, rules)]


def _review_round(whole: Race, rules: Rules, runs: int, choices: Sequence[Choice]) -> RoundReview:
    """Review a round. Of its choices, the one that could most have been bettered is kept."""
    start, _ = choices[0]
    _, given = choices[-1]
    shown = WinningChance(start, rules)
    shown.simulate(min(CHANCE_RUNS, 2 * runs))
    verdicts = [_judge(choice, whole, rules, runs) for choice in choices]
    sums = map(sum, zip(*(each.by_orders for each in verdicts), strict=True))
    worst = max(verdicts, key=lambda each: _promise(each.gain, each.other))
    before = shown.wins / shown.runs
    # Each dig is judged from a position of its own, so the sum could overshoot a certainty.
    by_orders = Figure(*(max(-before, min(1 - before, each)) for each in sums))
    number = len(start.rounds) + 1
    return RoundReview(number, given, before, by_orders, worst.other, worst.gain, worst.choice)


@frozen
class _Verdict:
    choice: Choice
    by_orders: Figure
    other: Orders
    gain: Figure


def _promise(gain: Figure, orders: Orders) -> tuple[bool, float, float]:
    """Rank a gain that is proved above any that is not. A dig must be clearly the better."""
    if any(order.dig for order in orders.values()):
        return gain.low > 0, gain.value - TRIFLE, gain.low
    return gain.low > 0, gain.value, gain.low


def _judge(choice: Choice, whole: Race, rules: Rules, runs: int) -> _Verdict:
    """Try one choice against auto-ride's, and against the others that were open."""
    race, given = choice
    auto, *rest = _alternatives(choice, whole, rules)
    others = [auto, *(each for each in rest if each != auto)]
    wins = reruns_of(race, rules, race.is_final)
    gains = _gains(others, given, wins, runs)
    by_orders = Figure(-gains[0].value, -gains[0].high, -gains[0].low)
    tried = [(gain, each) for gain, each in zip(gains, others, strict=True) if each != given]
    gain, other = max(tried, key=lambda pair: _promise(*pair), default=(gains[0], {}))
    if race.with_cards and gain.value > 0:
        # The best of a dozen is flattered by the runs that picked it.
        fresh = range(runs, runs + CHECK_RUNS * runs)
        gain = Evidence.of((wins(other, run) - wins(given, run) for run in fresh), 1).figure
    return _Verdict(choice, by_orders, other, gain)


def _alternatives(choice: Choice, whole: Race, rules: Rules) -> Iterator[Orders]:
    """Yield auto-ride's orders, and then the others to try."""
    race, given = choice
    if race.with_cards:
        field = lined_up(race, rules)
        yield {number: smart(field, field.runners[number - 1]) for number in given}
        yield from other_cards(given, race, rules)
    else:
        view = RaceView(race, rules)
        surgers = len(race.entrants) if race.is_final else 0
        yield view.advice() | late_surges(Field(race, rules), surgers)
        yield from _other_orders(given, view, whole)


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


def _gains(others: list[Orders], given: Orders, wins: Wins, most: int) -> list[Figure]:
    """Return what each of the other orders would have added to the chance of winning.

    The first is measured closely even if it is worse, since it is auto-ride's.
    """
    found = [Evidence() for _ in others]
    open_ones = [n for n, each in enumerate(others) if each != given]
    for first in range(0, most, BATCH):
        runs = range(first, first + BATCH) if open_ones else range(0)
        ours = {run: wins(given, run) for run in runs}
        for n in open_ones:
            theirs = (wins(others[n], run) - ours[run] for run in runs)
            found[n] += Evidence.of(theirs, 1)
        floor = max(TRIFLE, *(each.mean for each in found))
        open_ones = [
            n
            for n in open_ones
            if found[n].margin() > TRIFLE and (not n or found[n].figure.high > floor)
        ]
    return [each.figure for each in found]
