"""`make search`: find the expert's and the specialists' weights, and write them to assets/bots/.

Weights are found by CMA-ES, in logarithms, starting from those on file. Likes are found by ridge
regression over runs in which they were shaken at random. `make balance` has other seeds.
"""

import argparse
from random import Random
from statistics import mean

import numpy
from attrs import asdict, evolve, fields_dict
from cmaes import CMA

from horsegame.bots.expert.player import SPECIALISTS, Expert
from horsegame.bots.expert.weights import Weights, tuning_of
from horsegame.content.assets import asset
from horsegame.content.rulesets import load_rules
from tests.benchmarks.championships import play_all

CANDIDATES, SHAKE, RIDGE = 32, 0.08, 40


def merit(result):
    """A win, with a little for lasting, which tells early losses from late ones."""
    return result.won + 0.2 * result.turn / 24


def search_weights(name, tuning, generations, runs, step, seed):
    names = list(fields_dict(Weights))
    start = numpy.log([getattr(tuning.weights, each) for each in names])
    optimiser = CMA(start, step, population_size=CANDIDATES, seed=Random(seed).getrandbits(32))

    def tuned(point):
        values = dict(zip(names, numpy.exp(point).tolist(), strict=True))
        return evolve(tuning, weights=Weights(**values))

    for generation in range(generations):
        points = [optimiser.ask() for _ in range(CANDIDATES)]
        seeds = [f"search/{seed}/{generation}/{n}" for n in range(runs)]
        bots = [Expert(name, tuning=tuned(point)) for point in points]
        results = play_all([(bot, each) for bot in bots for each in seeds])
        merits = numpy.reshape([merit(result) for result in results], (CANDIDATES, runs)).mean(1)
        optimiser.tell(list(zip(points, -merits, strict=True)))
        print(f"{name} {generation}: wins {mean(each.won for each in results):.2f}", flush=True)
    return tuned(optimiser.mean)


def search_likes(name, tuning, runs, seed):
    """Each like is shaken for each run, so its effect is seen free of what led to its choice."""
    rules, dice = load_rules("championship"), Random(seed)
    keys = [*rules.strap.brasses, *rules.buildings, *rules.contracts.patrons]
    likes = numpy.array([tuning.likes.get(key, 0) for key in keys])
    shakes = numpy.array([[dice.choice((-1, 1)) for _ in keys] for _ in range(runs)])
    shaken = (dict(zip(keys, (likes + SHAKE * each).tolist(), strict=True)) for each in shakes)
    games = [
        (Expert(name, tuning=evolve(tuning, likes=each)), f"likes/{seed}/{n // 2}")
        for n, each in enumerate(shaken)
    ]
    results = play_all(games)
    taken = numpy.array([[key in result.taken for key in keys] for result in results], float)
    merits = numpy.array([merit(result) for result in results])
    # Two runs share each seed, and only their difference is used.
    gaps, gains = taken[0::2] - taken[1::2], merits[0::2] - merits[1::2]
    steps = shakes[0::2] - shakes[1::2]
    moved = gaps * (gaps * steps > 0)
    effects = numpy.linalg.solve(moved.T @ moved + RIDGE * numpy.eye(len(keys)), moved.T @ gains)
    print(f"{name} likes: wins {mean(each.won for each in results):.2f}", flush=True)
    return evolve(tuning, likes=dict(zip(keys, (likes + effects).tolist(), strict=True)))


def write(name, tuning):
    lines = ["# Written by `make search`."]
    for table, values in asdict(tuning).items():
        lines += ["", f"[{table}]", *(f"{key} = {value:.4g}" for key, value in values.items())]
    asset(f"bots/{name}.toml").write_text("\n".join(lines) + "\n", "utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="*", default=["expert", *SPECIALISTS])
    parser.add_argument("--generations", type=int, default=8)
    parser.add_argument("--runs", type=int, default=12, help="for each candidate")
    parser.add_argument("--step", type=float, default=0.4)
    parser.add_argument("--like-runs", type=int, default=2000)
    parser.add_argument("--seed", default="0")
    asked = parser.parse_args()
    for name in asked.bots:
        tuning = search_weights(
            name, tuning_of(name), asked.generations, asked.runs, asked.step, asked.seed
        )
        if asked.like_runs:
            tuning = search_likes(name, tuning, asked.like_runs // 2 * 2, asked.seed)
        write(name, tuning)


if __name__ == "__main__":
    main()
