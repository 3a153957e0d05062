"""`make search`: find the expert's weights, and write them to assets/bots/.

Weights are found by CMA-ES, in logarithms, starting from those on file. Likes are found by ridge
regression over runs in which they were shaken at random. `make balance` has other seeds.
"""

import argparse
from random import Random
from statistics import mean

import numpy
from attrs import asdict, evolve, fields_dict
from cmaes import CMA
from horsegame.bots.expert.dealing import UNTRIED
from horsegame.bots.expert.weights import Weights, searched_tuning

from horsegame.bots.expert.player import Expert
from horsegame.content.assets import asset
from horsegame.content.rulesets import load_rules
from tests.benchmarks.championships import play_all

CANDIDATES, SHAKE, RIDGE = 32, 0.08, 30
A_POINT = 0.03
"""The share of a win that a point of pace in the final is taken for. It is less noisy than wins."""


def merit(result):
    """A win, with a little for lasting, which tells early losses from late ones."""
    return result.won + 0.2 * result.turn / 24


def search_weights(tuning, generations, runs, step, seed):
    names = list(fields_dict(Weights))
    start = numpy.log([getattr(tuning.weights, each) for each in names])
    optimiser = CMA(start, step, population_size=CANDIDATES, seed=Random(seed).getrandbits(32))

    def tuned(point):
        values = dict(zip(names, numpy.exp(point).tolist(), strict=True))
        return evolve(tuning, weights=Weights(**values))

    for generation in range(generations):
        points = [optimiser.ask() for _ in range(CANDIDATES)]
        seeds = [f"search/{seed}/{generation}/{n}" for n in range(runs)]
        bots = [Expert(tuning=tuned(point)) for point in points]
        results = play_all([(bot, each) for bot in bots for each in seeds])
        merits = numpy.reshape([merit(result) for result in results], (CANDIDATES, runs)).mean(1)
        optimiser.tell(list(zip(points, -merits, strict=True)))
        print(f"generation {generation}: wins {mean(each.won for each in results):.2f}", flush=True)
    return tuned(optimiser.mean)


def search_likes(tuning, runs, seed):
    """From runs in which the likes were shaken, so that every card is sometimes taken."""
    rules, dice = load_rules("championship"), Random(seed)
    keys = [*rules.strap.brasses, *rules.buildings]

    def shaken():
        likes = {key: tuning.likes.get(key, 0) + dice.choice((-SHAKE, SHAKE)) for key in keys}
        return Expert(tuning=evolve(tuning, likes=tuning.likes | likes))

    results = play_all([(shaken(), f"likes/{seed}/{n}") for n in range(runs)])
    print(f"likes: wins {mean(each.won for each in results):.2f}", flush=True)
    # Not finalists alone, or nothing would be liked for getting a stable into the final.
    lasted = [each for each in results if each.turn >= rules.start.turns - 1]
    likes = _effects(list(rules.strap.brasses), lasted, tuning.likes, 0)
    likes |= _effects(list(rules.buildings), lasted, tuning.likes, UNTRIED)
    return evolve(tuning, likes=likes | _patrons(rules.contracts.patrons, results))


def _effects(keys, results, before, usual):
    """What each adds over the usual one of its kind, drawn towards what was thought before."""
    taken = numpy.array([[key in each.taken for key in keys] for each in results], float)
    pace = mean(each.pace for each in results if each.pace)
    merits = numpy.array([0.5 * each.won + A_POINT * (each.pace or pace) for each in results])
    prior = numpy.array([before.get(key, usual) - usual for key in keys])
    # A stable that is doing well has more of everything, so the count is allowed for.
    terms = numpy.column_stack([taken, taken.sum(1), numpy.ones(len(results))])
    ridge = numpy.diag([RIDGE] * len(keys) + [1e-6, 1e-6])
    found = numpy.linalg.solve(terms.T @ terms + ridge, terms.T @ (merits - taken @ prior))
    return dict(zip(keys, (usual + prior + found[: len(keys)]).tolist(), strict=True))


def _patrons(patrons, results):
    """How much more often than most each one's contract was met."""
    signed = [contract for each in results for contract in each.contracts.values()]
    usual = mean(met for _, met in signed)
    records = {key: [met - usual for patron, met in signed if patron == key] for key in patrons}
    return {key: sum(each) / (len(each) + RIDGE) for key, each in records.items()}


def write(tuning):
    lines = ["# Written by `make search`."]
    for table, values in asdict(tuning).items():
        lines += ["", f"[{table}]", *(f"{key} = {value:.4g}" for key, value in values.items())]
    asset("bots/expert.toml").write_text("\n".join(lines) + "\n", "utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=8)
    parser.add_argument("--runs", type=int, default=12, help="for each candidate")
    parser.add_argument("--step", type=float, default=0.4)
    parser.add_argument("--like-runs", type=int, default=2000)
    parser.add_argument("--seed", default="0")
    asked = parser.parse_args()
    tuning = search_weights(
        searched_tuning(), asked.generations, asked.runs, asked.step, asked.seed
    )
    if asked.like_runs:
        tuning = search_likes(tuning, asked.like_runs, asked.seed)
    write(tuning)


if __name__ == "__main__":
    main()
