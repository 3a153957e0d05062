"""`make balance`: `expert` over five years of a dynasty, and what a tenth year costs.

`python -m tests.benchmarks.dynasty [RUNS [SEEDS]]`
"""

import sys
from functools import partial
from statistics import mean, median
from time import process_time

from attrs import frozen

from horsegame.bots.expert.player import Expert
from horsegame.bots.play import views_of
from horsegame.store import codec
from tests.benchmarks.championships import RULES, pool, print_table

YEARS = 5
LONG_RUNS = 4
"""How many are played on to a tenth year."""


@frozen
class Year:
    won: bool
    cash: int
    generation: int
    seconds: float
    size: int
    """Of the state as it would be saved, in bytes."""


def years_of(number, years, seeds):
    """Each whole year of one dynasty. The families take turns to be its first."""
    family = list(RULES.families)[number % len(RULES.families)]
    played, began, last = [], process_time(), None
    for view in views_of(Expert(), RULES, f"{seeds}/{number}", timed=False, family=family):
        if view.turn > (len(played) + 1) * RULES.year.weeks:
            generation = max((mount.generation for mount in last.horses), default=0)
            size = len(codec.encode_state(last.match.state))
            won = view.match.results[-2].won
            played.append(Year(won, last.balance, generation, process_time() - began, size))
            began = process_time()
        if len(played) == years:
            break
        last = view
    return played


def _dynasty(number, seeds):
    return years_of(number, 10 if number < LONG_RUNS else YEARS, seeds)


def targets(runs):
    def over(years, what, among=runs):
        return [getattr(run[n - 1], what) for run in among for n in years if len(run) >= n]

    yield "stables that last five years", "", 0, mean(len(run) >= YEARS for run in runs)
    yield "Matches won in years three to five", "within", (0.4, 0.85), mean(over((3, 4, 5), "won"))
    growth = mean(over((5,), "cash")) / mean(over((2,), "cash"))
    yield "mean cash after five years, to that after two", "<=", 3, growth
    long = [run for run in runs if len(run) == 10]
    for what, words in (("seconds", "time"), ("size", "saved state")):
        for year in (1, 3):
            ratio = mean(over((10,), what, long)) / mean(over((year,), what, long))
            yield f"the {words} of year 10, to that of year {year}", "", 0, ratio


def main(count=48, seeds="held-out"):
    runs = list(pool().map(partial(_dynasty, seeds=seeds), range(int(count))))
    print("| year | stables | Matches won | median cash | deepest generation |")
    print("| --- " * 5 + "|")
    for number in range(YEARS):
        years = [run[number] for run in runs if len(run) > number]
        won, cash = mean(year.won for year in years), median(year.cash for year in years)
        generation = median(year.generation for year in years)
        print(f"| {number + 1} | {len(years)} | {won:.0%} | {cash:,.0f}c | {generation:g} |")
    print()
    print_table(targets(runs))


if __name__ == "__main__":
    main(*sys.argv[1:])
