"""`make balance`: the standard ruleset against its targets, with classic beside it."""

import sys

from horsegame import Buy, EndWeek, Erect
from horsegame.bots.catalogue import OF_STANDARD
from horsegame.bots.trainer import sensible
from horsegame.content.rulesets import load_rules
from horsegame.lab.campaigns import CampaignExperiment
from horsegame.lab.catalogue import set_up
from horsegame.lab.running import cores
from tests.benchmarks.verdicts import SENSES
from tests.support.lab import findings_of

SEED, SPECIALISTS = "untuned", ("sports", "racing", "breeding")


def splurge(view, dice):
    """Plays as `sensible`, and then spends all it can on the last turn."""
    if view.turn != view.last_turn or view.phase != "stable":
        return sensible(view, dice)
    offers = sorted(view.offers, key=lambda offer: -offer.mount.points / offer.price)
    wishes = [*(Buy(offer.mount.id) for offer in offers), Buy()]
    wishes += [Erect(name) for name in view.rules.buildings]
    fallback = EndWeek() if view.week.action == "acquire" else sensible(view, dice)
    return next((wish for wish in wishes if not view.why_not(wish)), fallback)


def measure(rules, runs):
    bots = {
        name: findings_of(CampaignExperiment(rules, bot), runs, SEED, cores()).figures
        for name, bot in (OF_STANDARD | {"splurge": splurge}).items()
    }
    score = {name: figures["median_score"].value for name, figures in bots.items()}
    weakest, best = min(map(score.get, SPECIALISTS)), max(map(score.get, SPECIALISTS))
    course = "generated" if rules.meetings else "lake-sentimental"
    smart, chancer = (
        findings_of(set_up("race", rules, [course, f"18/10/10:{style}"]), 20 * runs, SEED, cores())
        .groups["runners"][0]
        .figures["win_rate"]
        .value
        for style in ("smart", "chancer")
    )
    return [
        ("`sensible` goes bust", "<", 0.05, bots["sensible"]["bust_rate"].value),
        ("`random` goes bust", ">", 0.3, bots["random"]["bust_rate"].value),
        ("the weakest specialist's median score, over the best's", ">=", 0.75, weakest / best),
        ("`sensible`'s, over the best specialist's", ">", 1, score["sensible"] / best),
        ("`repeat`'s, over the weakest specialist's", "<", 1, score["repeat"] / weakest),
        ("`flipper`'s, over the weakest specialist's", "<", 1, score["flipper"] / weakest),
        ("`sensible`'s mounts at turn 8", ">=", 3, bots["sensible"]["median_mounts_turn_8"].value),
        ("`sensible`'s mounts at the end", ">=", 5, bots["sensible"]["median_mounts"].value),
        (
            "`sensible`'s idle coins on turn 23",
            "<",
            2500,
            bots["sensible"]["median_balance_turn_23"].value,
        ),
        (
            "spending everything on the last turn, over not",
            "<",
            1.03,
            score["splurge"] / score["sensible"],
        ),
        ("`smart`'s wins, over `chancer`'s", ">=", 1.25, smart / chancer),
        *((f"`{name}`'s median score", "", "", score[name]) for name in OF_STANDARD),
    ]


def shown(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def main(runs=1000):
    standard, classic = (measure(load_rules(name), int(runs)) for name in ("standard", "classic"))
    print("| what | target | standard | classic |\n| --- | --- | --- | --- |")
    for (what, sense, target, value), (*_, other) in zip(standard, classic, strict=True):
        mark = " (missed)" if sense and not SENSES[sense](value, target) else ""
        print(
            f"| {what} | {sense} {target} | {shown(value)}{mark} | {shown(other)} |".replace(
                "|   |", "| |"
            )
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
