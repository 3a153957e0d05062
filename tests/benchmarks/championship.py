"""`make balance`: the Championship against its targets, on seeds that it was not tuned on."""

import sys
from collections import Counter
from statistics import mean

from horsegame.bots.autopilot import autopilot
from horsegame.bots.expert.player import Expert
from horsegame.content.rulesets import load_rules
from tests.benchmarks.championships import EARLY, print_table, runs_of, wins

RULES = load_rules("championship")
SKILLS = {"planning": "suggested jobs", "drafting": "random picks", "riding": "auto-ride"}
MARGINS = {
    "-4 or worse": range(-99, -3),
    "-3 or -2": range(-3, -1),
    "-1 to +1": range(-1, 2),
    "+2 or +3": range(2, 4),
    "+4 to +6": range(4, 7),
    "+7 or better": range(7, 99),
}


def headline(expert, idle):
    yield "`expert` wins", ">=", 0.65, wins(expert)
    yield "`expert` wins", "<=", 0.85, wins(expert)
    yield "`autopilot` wins", "<", 0.1, wins(idle)
    yield "`autopilot` lasts past week 12", ">", 0.5, mean(each.turn > 12 for each in idle)
    ranked, third = sorted(expert, key=lambda each: each.early_score), len(expert) // 3
    ratio = wins(ranked[:third]) / wins(ranked[-third:])
    yield f"`expert`'s worst third at week {EARLY}, over its best", ">=", 0.5, ratio
    won = [each for each in expert if each.won]
    key, times = Counter(key for each in won for key in each.held).most_common(1)[0]
    yield f"the commonest brass or building in its wins (`{key}`)", "<=", 0.5, times / len(won)


def skills(expert, paired):
    for skill, instead in SKILLS.items():
        without = runs_of(Expert(barred=skill), paired)
        yield f"what `expert` loses with {instead}", ">=", 0.1, wins(expert) - wins(without)


def backgrounds(expert, paired):
    for name in list(RULES.backgrounds)[1:]:
        gap = wins(runs_of(Expert(), paired, name)) - wins(expert)
        yield f"`expert` as {name}, from the default ({gap:+.2f})", "<=", 0.15, abs(gap)


def print_margins(results):
    print("\n| form over the Bronzewinds' | finals | won |\n| --- | --- | --- |")
    for name, margins in MARGINS.items():
        if finals := [each for each in results if each.margin in margins]:
            print(f"| {name} | {len(finals)} | {wins(finals):.0%} |")


def main(runs=1000, paired=400):
    runs, paired = int(runs), int(paired)
    expert, idle = runs_of(Expert(), runs), runs_of(autopilot, runs)
    print_table(
        headline(expert, idle),
        *(each(expert[:paired], paired) for each in (skills, backgrounds)),
    )
    print_margins(expert)


if __name__ == "__main__":
    main(*sys.argv[1:])
