"""`make balance`: of positions that the Inquiry shows near some chance, how many were won.

The runs are by the same mix of players as the fit's, on seeds that it never saw.
"""

import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from statistics import fmean
from tempfile import TemporaryDirectory
from threading import Event

from horsegame import Campaign
from horsegame.bots.play import autoplay
from horsegame.history import run_of
from horsegame.inquiry.run.record import record_of
from horsegame.inquiry.run.review import review_run
from horsegame.lab.findings import Z
from horsegame.lab.running import cores
from tests.benchmarks.mixed_players import start_of

BANDS = 5


def a_run(seed):
    """The chances on a run's line while its Match was open, and whether it was won."""
    player, rules, background, difficulty = start_of(seed)
    start = {"rung": len(rules.rungs), "background": background, "difficulty": difficulty}
    with (
        TemporaryDirectory() as saves,
        Campaign.create("run", seed=seed, rules="championship", saves=saves, **start) as campaign,
    ):
        autoplay(campaign, player)
        review = next(review_run(record_of(run_of(campaign)), Event()))
        assert review.has_a_chance, "Run `make chances` first."
        return [chance for _, chance in review.line if 0 < chance < 1], campaign.view.won


def table(runs):
    """Print a row for each band. A run's positions share its result, so the error counts runs."""
    bands = defaultdict(list)
    for chances, won in runs:
        for band in range(BANDS):
            if shown := [chance for chance in chances if int(chance * BANDS) == band]:
                bands[band].append((shown, won))
    print("| shown | on average | won | positions | runs |")
    print("| --- | --- | --- | --- | --- |")
    for band, found in sorted(bands.items()):
        positions = [chance for shown, _ in found for chance in shown]
        rate = sum(len(shown) * won for shown, won in found) / len(positions)
        spread = sum((len(shown) * (won - rate)) ** 2 for shown, won in found)
        error = Z * sqrt(spread) / len(positions)
        print(
            f"| {band / BANDS:.0%} to {(band + 1) / BANDS:.0%} | {fmean(positions):.0%} "
            f"| {rate:.0%} ± {100 * error:.0f} | {len(positions):,} | {len(found)} |"
        )


def main(runs=160):
    with ProcessPoolExecutor(cores()) as pool:
        table(pool.map(a_run, (f"unseen/{n}" for n in range(int(runs)))))


if __name__ == "__main__":
    main(*sys.argv[1:])
