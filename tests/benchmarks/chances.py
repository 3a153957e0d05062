"""`make balance`: whether the chance that a race with dice shows is how often auto-ride wins."""

import asyncio
import sys
from functools import partial
from itertools import count, islice, pairwise

from attrs import evolve

from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import views_of
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.dice import Dice, KeyedDice
from horsegame.engine.race.riding import ride_round
from horsegame.engine.views.racing import RaceView
from horsegame.ui.screens.race.chances import Chances
from tests.benchmarks.verdicts import missed

RACES = 1500
EDGES = (0, 0.05, 0.15, 0.25, 0.35, 0.45, 0.55, 0.65, 0.75, 0.85, 0.95, 1.01)


def starts(rules, bot):
    """Each race that the bot enters, but for finals, whose chances are not auto-ride's."""
    for seed in count():
        for view in views_of(BOTS[bot], rules, f"chances/{seed}"):
            if view.phase == "racing" and not (view.race.race.rounds or view.race.race.is_final):
                yield view.race.race


def shown_and_won(race, rules, seed):
    """At one point of the race, so that no two samples share a result."""
    stop, dice_for = Dice(seed).d(race.course.rounds) - 1, partial(KeyedDice, seed, 1)
    while not race.finished:
        if len(race.rounds) == stop:
            chances = Chances(race, rules)
            for _ in range(2):  # A first look, and then the whole figure.
                asyncio.run(chances.refine(stop))
        run = ride_round(race, RaceView(race, rules).advice(), rules, dice_for)
        race = evolve(race, rounds=(*race.rounds, run))
    return chances.after(stop), race.latest.order[0] <= len(race.entrants)


def main():
    rules = load_rules("standard")
    races = islice(starts(rules, "racing"), RACES)
    samples = [shown_and_won(race, rules, f"standard/{n}") for n, race in enumerate(races)]
    print("| shown | positions | mean shown | won | standard error |\n" + "| --- " * 5 + "|")
    worst = 0.0
    for low, high in pairwise(EDGES):
        band = [(shown, won) for shown, won in samples if low <= shown < high]
        shown, won = (sum(column) / len(band) for column in zip(*band, strict=True))
        error = (shown * (1 - shown) / len(band)) ** 0.5
        worst = max(worst, abs(won - shown) / error)
        figures = f"{len(band)} | {shown:.1%} | {won:.1%} | {error:.1%}"
        print(f"| {low:.0%} to {min(1, high):.0%} | {figures} |")
    return missed(("the worst band, in standard errors", worst, "<", 3))


if __name__ == "__main__":
    sys.exit(main())
