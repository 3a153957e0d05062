"""What a brass is worth to the expert, in points of Movement on its hope for the final."""

from attrs import evolve

from horsegame.bots.expert.outlook import Outlook
from horsegame.bots.valuation import a_week_of
from horsegame.engine.championship.brasses import BrassHung
from horsegame.engine.model.horse import ATTRIBUTES, LEG_STATS
from horsegame.engine.model.rules.championship import Brass

A_POINT = 2000
"""About what a point of Movement costs from the racing dealer and the builders."""
A_WEEK = {
    "win": 0.2, "loss": 0.15, "race-won": 0.2, "race-lost": 0.1, "rest": 0.15, "lesson": 0.3,
    "evolving": 0.12, "foal": 0.07, "arrival": 0.04, "fight-won": 0.5, "lair": 0.15, "season": 0.17,
}  # fmt: skip
"""How often each trigger fires for the hope."""
CHANGES = {"school": 0.3, "heart": 0.1, "spirit": 0.003, "gear": 0.03, "coins": 3 / A_POINT}
CHANGES |= dict.fromkeys(ATTRIBUTES, 0.15)
TRICKS = {"aim": 0.03, "spite": 0.15, "unseen": 0.6}
FOALS = {"foal-speed": 0.9, "true-blood": 0.8, "heirloom": 0.4, "kinship": 0.3}
"""A rating leaves out tricks, and foals not yet born."""


def gain_from(key: str, instead_of: str, outlook: Outlook) -> float:
    gain = outlook.gain_if(BrassHung(key, instead_of))
    return gain + _besides_speed(key, outlook) - _besides_speed(instead_of, outlook)


def _besides_speed(key: str, outlook: Outlook) -> float:
    view = outlook.view
    if not view.rules.strap or not key:
        return 0
    brass = view.rules.strap.brasses[key]
    in_the_yard = tuple(perk for perk in brass.perks if perk.effect not in LEG_STATS)
    coins = a_week_of(evolve(brass, perks=in_the_yard), min(4, len(view.horses))) * outlook.weeks
    will_breed = "breeding" not in outlook.barred and outlook.weeks > 8
    unrated = TRICKS | (FOALS if will_breed else {})
    perks = sum(unrated.get(perk.effect, 0) * perk.by for perk in brass.perks)
    liking = outlook.weights.liking * outlook.likes.get(key, 0)
    return liking + coins / A_POINT + perks + _firing(brass, will_breed, outlook)


def _firing(brass: Brass, will_breed: bool, outlook: Outlook) -> float:
    idle = {"foal": not will_breed} | dict.fromkeys(("lair", "fight-won"), not outlook.view.hands)
    if not brass.on or idle.get(brass.on):
        return 0
    times = A_WEEK[brass.on] * outlook.weeks / (1 + len(brass.needs))
    return times * sum(CHANGES.get(change.kind, 0) * change.by for change in brass.then)
