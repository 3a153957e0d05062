"""`make bench`: `horsegame inquiry` against the time that `autopilot` takes on the same deal."""

import sys
from statistics import median
from tempfile import TemporaryDirectory

from horsegame.content.rulesets import load_rules
from horsegame.inquiry.chance.model import model_for
from tests.benchmarks.lab import measured
from tests.benchmarks.verdicts import missed

SEEDS = range(9001, 9005)
PLAYERS = ("championship", "autopilot"), ("championship", "expert"), ("standard", "sensible")


def ratio(rules, bot, seed, folder):
    """The inquiry into a bot's run, over `autoplay --bot autopilot` on that seed."""

    def seconds(*words):
        command = [sys.executable, "-m", "horsegame", "--saves", f"{folder}/saves", *words]
        return measured(command, folder)[0]

    name = f"{rules} {bot} {seed}"
    for each in (name, f"{name} again"):
        seconds("new", each, "--rules", rules, "--seed", seed)
    seconds("autoplay", name, "--bot", bot)
    return seconds("inquiry", name) / seconds("autoplay", f"{name} again", "--bot", "autopilot")


def main():
    assert model_for(load_rules("championship")), "Run `make chances` first."
    rows = []
    with TemporaryDirectory() as folder:
        ratio(*PLAYERS[0], 1, folder)  # This one compiles the game.
        for rules, bot in PLAYERS:
            ratios = [ratio(rules, bot, seed, folder) for seed in SEEDS]
            name = f"the inquiry into {bot}'s {rules} run, over autopilot's play"
            rows.append((f"{name}: median", median(ratios), "<=", 5))
            rows.append((f"{name}: worst", max(ratios), "<=", 5))
    return missed(*rows)


if __name__ == "__main__":
    sys.exit(main())
