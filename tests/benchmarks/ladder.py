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


def legacy(plain, runs):
    with_one = wins(runs_of(Expert(), runs, "", 0, a_champion()))
    yield "what an old champion at stud adds to `expert`'s wins", "<", 0.1, with_one - plain


def main(runs=400):
    runs = int(runs)
    plain = wins(runs_of(Expert(), runs))
    print_table(ladder(plain, runs), legacy(plain, runs))


if __name__ == "__main__":
    main(*sys.argv[1:])
