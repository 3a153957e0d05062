"""`make balance`: `sensible` over five years of free play, and under each way of starting."""

import sys
from statistics import median

from horsegame.bots.play import views_of
from horsegame.bots.trainer import sensible
from horsegame.content.rulesets import load_rules

YEARS = 5


def years_of(seed, rules):
    """For each year: the league, the place, what was built, and the stable's best generation."""
    built, last = 0, None
    for view in views_of(sensible, rules, seed, timed=False):
        if last and view.turn > last.turn > 0 and last.turn % rules.year.weeks == 0:
            spent = -last.takings.get("building", 0)
            generation = max((mount.generation for mount in last.horses), default=0)
            yield last.league + 1, last.place, spent - built, generation
            built = spent
        if view.turn > YEARS * rules.year.weeks:
            return
        last = view


def main(runs=40):
    rules, seeds = load_rules(), [f"untuned {n}" for n in range(int(runs))]
    dynasties = [list(years_of(seed, rules)) for seed in seeds]
    print("| year | stables | league | not top | built something | spent on it | generation |")
    print("| --- " * 7 + "|")
    for year in range(YEARS):
        rows = [each[year] for each in dynasties if len(each) > year]
        leagues, places, spent, generations = zip(*rows, strict=True)
        beaten, building = sum(p > 1 for p in places), sum(map(bool, spent))
        print(
            f"| {year + 1} | {len(rows)} | {median(leagues):g} | {beaten / len(rows):.0%} "
            f"| {building / len(rows):.0%} | {median(spent):,.0f}c | {median(generations):g} |"
        )
    print("\n| start | median score | bust |\n| --- | --- | --- |")
    starts = [(name, "") for name in rules.backgrounds] + [
        ("", name) for name in rules.difficulties
    ][1:]
    for start in starts:
        ends = [
            [*views_of(sensible, rules, f"{seed} {n}", *start)][-1]
            for seed in seeds
            for n in (1, 2)
        ]
        score, bust = median(v.score.total for v in ends), sum(v.ending != "time" for v in ends)
        print(f"| {''.join(start)} | {score:,.0f} | {bust / len(ends):.0%} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
