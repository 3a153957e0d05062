"""What a brass is worth to the expert, in points of Movement on its hope for the final."""

from attrs import evolve

from horsegame.bots.expert.outlook import Outlook
from horsegame.bots.valuation import a_week_of
from horsegame.engine.championship.strap import BrassHung
from horsegame.engine.model.horse import ATTRIBUTES, LEG_STATS
from horsegame.engine.model.rules.championship import Brass, Trigger
from horsegame.engine.model.rules.perks import Perk

A_POINT = 2000
"""About what a point of Movement costs from the racing dealer and the builders."""
A_WEEK = {
    "win": 0.3, "loss": 0.15, "race-won": 0.2, "race-lost": 0.2, "rest": 0.15, "lesson": 0.3,
    "evolving": 0.12, "foal": 0.05, "arrival": 0.04, "fight-won": 0.5, "lair": 0.15, "season": 0.17,
}  # fmt: skip
"""How often each trigger fires for the hope."""
CHANGES = {"school": 0.25, "heart": 0.1, "spirit": 0.003, "gear": 0.03, "coins": 3 / A_POINT}
CHANGES |= {"movement": 1, "pardon": 0.15}
CHANGES |= dict.fromkeys(ATTRIBUTES, 0.15)
RATED = {
    "movement": 1, "head-start": 0.75, "chase": 0.3, "finish": 0.3, "schooling": 1,
    "surge": 0.3, "surge-cost": -0.3, "free-surges": 0.35, "edge": 0.7, "company": 0.3,
}  # fmt: skip
"""What a rating will make of a perk, once its condition is met."""
A_STRIKE = 1.5
GLUMMEST = 3
"""What goes to a stablemate comes from the whole yard, and mostly to the racer that surges."""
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
    will_breed = outlook.weeks > 8
    unrated = TRICKS | (FOALS if will_breed else {})
    perks = sum(unrated.get(perk.effect, 0) * perk.by for perk in brass.perks)
    perks += sum(_to_come(perk, will_breed, outlook) for perk in brass.perks)
    liking = outlook.weights.liking * outlook.likes.get(key, 0)
    return liking + coins / A_POINT + perks + _firing(brass, will_breed, outlook)


def _to_come(perk: Perk, will_breed: bool, outlook: Outlook) -> float:
    """What a perk will add when the stable has grown into its condition."""
    if not perk.when or perk.when.negated:
        return 0
    view, hope, year_left = outlook.view, outlook.best_hope, outlook.weeks / 24
    keen_on_ruins = outlook.weights.hands >= 2
    shares = {
        "generation": 0.7 * (will_breed and not (hope and hope.generation)),
        "foals": year_left * will_breed,
        "races-won": year_left,
        "strikes": 0.6 * (not view.championship.strikes and outlook.weeks > 4),
        **dict.fromkeys(("meets-won", "renown", "contracts"), year_left),
        **dict.fromkeys(("lairs", "rooms"), year_left * keen_on_ruins),
    }
    share = shares.get(perk.when.of or perk.when.measure, 0)
    return share * RATED.get(perk.effect, 0) * (perk.most or perk.by)


def speed_on(trigger: Trigger, outlook: Outlook) -> float:
    """What the strap's brasses would add to the horse that set them off."""
    brasses = (brass for brass in outlook.view.championship.brasses.values() if brass.on == trigger)
    changes = (change for brass in brasses for change in brass.then)
    return sum(CHANGES[c.kind] * c.by for c in changes if c.kind in ("school", "movement"))


def on_joining(trigger: Trigger, outlook: Outlook) -> float:
    """What the strap would add to a foal or a purchase, that the stable's hope has not got."""
    brasses, hope = outlook.view.championship.brasses.values(), outlook.best_hope
    gain = speed_on(trigger, outlook)
    if trigger == "foal" and not (hope and hope.generation):
        perks = (perk for brass in brasses for perk in brass.perks if perk.when)
        bred = (perk for perk in perks if perk.when and perk.when.measure == "generation")
        gain += sum(RATED.get(perk.effect, 0) * perk.by for perk in bred)
    return gain


def _firing(brass: Brass, will_breed: bool, outlook: Outlook) -> float:
    """What a brass's trigger will add, over the weeks that are left."""
    idle = {"foal": not will_breed} | dict.fromkeys(("lair", "fight-won"), not outlook.view.hands)
    if not brass.on or idle.get(brass.on):
        return 0
    times = A_WEEK[brass.on] * outlook.weeks / (1 + len(brass.needs))
    times *= GLUMMEST if brass.to == "stablemate" else 1
    pardons = (
        times and outlook.view.championship.strikes and any(c.kind == "pardon" for c in brass.then)
    )
    gain = times * sum(CHANGES.get(change.kind, 0) * change.by for change in brass.then)
    return gain + A_STRIKE * bool(pardons)
