"""`make balance`: the Championship's targets.

`python -m tests.benchmarks.championship [RUNS [GROUP...]]` measures only some of the groups.
"""

import sys
from collections import Counter
from functools import cache
from statistics import mean

from horsegame.bots.autopilot import autopilot
from horsegame.bots.expert.player import Expert
from tests.benchmarks.championships import RULES, print_table, runs_of, wins
from tests.benchmarks.deck_kinds import kinds
from tests.support.champions import a_champion


@cache
def experts(count, rung=0):
    return runs_of(Expert(), count, rung=rung)


def plain(count):
    runs = experts(count)
    yield "`expert` wins", "within", (0.75, 0.9), wins(runs)
    for key, family in RULES.families.items():
        theirs = [run for run in runs if run.match.family == key]
        about = round(wins(runs) - 0.15, 2), round(min(1, wins(runs) + 0.15), 2)
        yield f"`expert` wins against the {family.name}", "within", about, wins(theirs)
    deciders = mean(run.match.had_a_decider for run in runs if run.tried_both)
    yield "`expert`'s Matches at one leg each, having tried both", ">=", 0.35, deciders
    in_the_match = mean(run.reached_the_match for run in runs if not run.won)
    yield "`expert`'s losses that come in the Match", ">=", 0.6, in_the_match
    won = [run for run in runs if run.won]
    for thing in ("moves", "brasses"):
        ((name, times),) = Counter(e for run in won for e in getattr(run, thing)).most_common(1)
        what = f"winning stables with the commonest of the {thing}, `{name}`"
        yield what, "<", 0.4, times / len(won)
    moves = mean(run.moves_shown for run in runs) / len(RULES.strides.moves)
    yield "moves that one run shows", "<", 0.6, moves
    brasses = mean(run.brasses_shown for run in runs) / len(RULES.strap.brasses)
    yield "brasses that one run shows", "<", 0.4, brasses
    yield "seconds of a core for a run by `expert`", "<=", 3, mean(run.seconds for run in runs)


def trusting(count):
    runs = runs_of(autopilot, count)
    yield "`autopilot` reaches the Match", ">=", 0.7, mean(run.reached_the_match for run in runs)
    yield "`autopilot` wins", "within", (0.05, 0.2), wins(runs)


def top(count):
    yield "`expert` wins on rung 10", "within", (0.1, 0.25), wins(experts(count, 10))


def blind(count):
    seeing = wins(experts(count, 5))
    yield "`expert` wins on rung 5", "", 0, seeing
    mistakes = {
        "wrong-family": "preparing for the wrong family",
        "numbers-alone": "judging cards by their numbers alone",
    }
    for blindness, words in mistakes.items():
        lost = seeing - wins(runs_of(Expert(blindness), count, rung=5))
        yield f"what it loses there by {words}", ">=", 0.15, lost


def legacy(count):
    gained = wins(runs_of(Expert(), count, champion=a_champion())) - wins(experts(count))
    yield "what an old champion's foal adds to `expert`'s wins", "<", 0.1, gained


GROUPS = {each.__name__: each for each in (plain, trusting, top, blind, kinds, legacy)}


def main(count=300, *groups):
    print_table(*(GROUPS[name](int(count)) for name in groups or GROUPS))


if __name__ == "__main__":
    main(*sys.argv[1:])
