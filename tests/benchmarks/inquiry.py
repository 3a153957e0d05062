"""`make bench`: the Stewards' Inquiry against 1,000 `sensible` campaigns, on the same cores."""

import sys
from tempfile import TemporaryDirectory
from threading import Event
from time import perf_counter

from horsegame import Campaign
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import autoplay
from horsegame.history import run_of
from horsegame.inquiry.run import record_of, review_run
from horsegame.lab.running import cores
from tests.benchmarks.lab import LAB, measured
from tests.benchmarks.verdicts import missed


def inquiry_into(rules, bot, seed, saves):
    """Seconds to the first finding, and to the last."""
    with Campaign.create(rules, seed=seed, rules=rules, saves=saves) as campaign:
        autoplay(campaign, BOTS[bot])
        began = perf_counter()
        reviews = review_run(record_of(run_of(campaign)), cores(), Event())
        times = [perf_counter() - began for review in reviews if review.findings]
    return times[0], times[-1]


def main():
    rows = []
    with TemporaryDirectory() as folder:
        campaigns, _ = measured([*LAB, "campaign", "--bot", "sensible", "--runs", 1000], folder)
        # Whole runs, by bots whose every week the stewards dispute.
        for rules, bot in (("championship", "autopilot"), ("standard", "repeat")):
            first, whole = inquiry_into(rules, bot, 3, folder)
            print(f"{rules}: first {first:.1f} s, whole {whole:.0f} s, campaigns {campaigns:.0f} s")
            rows.append(
                (f"{rules}: first finding, over the campaigns", first / campaigns, "<=", 0.1)
            )
            rows.append((f"{rules}: whole inquiry, over the campaigns", whole / campaigns, "<=", 2))
    return missed(*rows)


if __name__ == "__main__":
    sys.exit(main())
