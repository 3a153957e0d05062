"""`make balance`: each building, bought and not bought, from the same moment of the same seed."""

import sys
from collections import Counter

from attrs import evolve

from horsegame import Erect
from horsegame.bots.play import next_command
from horsegame.bots.trainer import sensible
from horsegame.content.rulesets import load_rules
from horsegame.engine import game
from horsegame.engine.model.commands import CommandContext
from horsegame.engine.view import View
from horsegame.lab.running import Experiment, cores, progress


def play(table, bot, until=lambda view: False):
    while not (view := View(table.state, table.rules)).over and not until(view):
        game.decide(table, next_command(bot, view, ""))
    return view


class Paired(Experiment):
    """The fork is the first moment that `sensible` could pay for it with a week's upkeep over."""

    batch = 5

    def __init__(self, building):
        self.rules, self.building = load_rules(), building

    def run(self, count, dice, tally):
        buy, bot = Erect(self.building), evolve(sensible, shuns=self.building)
        price = self.rules.buildings[self.building].price
        for _ in range(count):
            context = CommandContext(
                game.start(str(dice.d(10**9)), True, self.rules)[1], self.rules
            )
            fork = play(
                context, bot, lambda v: v.balance >= price + v.upkeep[1] and not v.why_not(buy)
            )
            if fork.over:
                continue
            other = CommandContext(context.state, self.rules)
            game.decide(other, buy)
            gain = play(other, bot).score.total - play(context, bot).score.total
            tally.update(Counter(pairs=1, better=gain > 0, gain=gain))


def main(runs=200, seed="untuned"):
    print("| building | pairs | buying beats not buying (15-85%) | mean gain in score |")
    print("| --- | --- | --- | --- |")
    rules = load_rules()
    for name, plans in rules.buildings.items():
        if plans.first_turn <= rules.start.turns:
            *_, (_, tally) = progress(Paired(name), int(runs), seed, cores())
            share, gain = (tally[key] / tally["pairs"] for key in ("better", "gain"))
            mark = "" if 0.15 <= share <= 0.85 else " (missed)"
            print(
                f"| {plans.name} | {tally['pairs']} | {share:.0%}{mark} | {gain:+.0f} |", flush=True
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
