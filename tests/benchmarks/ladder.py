"""`make balance`: how much harder the ladder gets, and how little an old champion is worth."""

import sys

from horsegame.bots.expert.player import Expert
from tests.benchmarks.championships import print_table, runs_of, wins
from tests.support.champions import a_champion

RUNGS = 1, 5, 10


def ladder(plain, runs):
    below = plain
    for rung in RUNGS:
        won = wins(runs_of(Expert(), runs, "", rung))
        yield f"`expert` wins on rung {rung}", "<", round(below, 3), won
        below = won
    yield "`expert` wins on the top rung", ">=", 0.1, below
    yield "`expert` wins on the top rung", "<=", 0.25, below


def legacy(runs):
    """For the breeding specialist, who has most to gain by a stud."""
    champion = a_champion()
    without, with_one = (
        wins(runs_of(Expert("breeding"), runs, "", 0, stud)) for stud in (None, champion)
    )
    yield f"what an old champion adds to its wins ({without:.3g})", "<", 0.1, with_one - without


def main(runs=400):
    runs = int(runs)
    print_table(ladder(wins(runs_of(Expert(), runs)), runs), legacy(runs))


if __name__ == "__main__":
    main(*sys.argv[1:])
