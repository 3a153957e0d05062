"""What the expert makes of a brass: by its model of races, and by a table for all else."""

import tomllib
from functools import cache

from horsegame.bots.expert.outlook import Outlook
from horsegame.content.assets import asset

UNKNOWN = 0.4
"""The worth over a year of a brass from house rules."""


@cache
def likings() -> dict[str, dict[str, float]]:
    return tomllib.loads(asset("bots/brasses.toml").read_text("utf-8"))


def worth_of_brass(key: str, outlook: Outlook) -> float:
    rules = outlook.rules
    assert rules.strap and rules.year
    others = tuple(each for each in outlook.brasses if each != key)
    worth = 0.0
    for racer, leg in outlook.roles.items():
        if leg.kind == "race":
            horse = outlook.horses[racer]
            without = outlook.judge(horse.deck, horse.legs, others)
            gain = outlook.judge(horse.deck, horse.legs, (*others, key)) - without
            worth += outlook.weight(leg) * gain
        else:
            worth += outlook.weight(leg) * likings()["contest"].get(key, 0)
    over_a_year = likings()["year"].get(key, 0 if rules.strap.brasses[key].does else UNKNOWN)
    weeks = max(0, outlook.weeks_left - 1)
    return worth + over_a_year * weeks / rules.year.weeks + likings()["match"].get(key, 0)


def worst_held(outlook: Outlook) -> tuple[str, float]:
    """The brass to give up for a new one, and its worth. With room on the strap there is none."""
    if not outlook.rules.strap or len(outlook.brasses) < outlook.rules.strap.size:
        return "", 0
    worst = min(outlook.brasses, key=lambda key: worth_of_brass(key, outlook))
    return worst, worth_of_brass(worst, outlook)
