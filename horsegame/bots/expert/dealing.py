"""What the expert does before giving out the week's jobs: buy, breed, build and evolve."""

from collections.abc import Iterator

from horsegame.bots.expert.brasses import on_joining
from horsegame.bots.expert.outlook import Outlook
from horsegame.bots.races import USUAL_LEGS
from horsegame.bots.valuation import best_of
from horsegame.engine.model.commands import Command
from horsegame.engine.model.horse import ATTRIBUTES
from horsegame.engine.stable.advancement import Evolve
from horsegame.engine.stable.breeding import Breed
from horsegame.engine.stable.dealers import Buy, Sell, TrialGallop
from horsegame.engine.stable.estate import BuildingErected, Erect
from horsegame.engine.stable.tack import MOST_OF_EACH, BuyGear
from horsegame.engine.views.mounts import Mount

Idea = tuple[float, Command]
A_STAGE = 0.7
"""About what evolving adds, in spirit and a quirk, as points of Movement."""
UNTRIED = 0.03
"""The liking for a building that the search has not met."""


def dealings(outlook: Outlook) -> Iterator[Command]:
    yield from _gallops(outlook)
    yield from _gear(outlook)
    if outlook.weeks:
        yield from _evolutions(outlook)
    ideas = [*_buildings(outlook), *_purchases(outlook), *_matings(outlook)]
    for worth, command in sorted(ideas, key=lambda idea: -idea[0]):
        if worth > 0:
            yield command
            if (
                not isinstance(command, Erect)
                and _is_full(outlook)
                and worth > 2 * outlook.point / 3
            ):
                yield Sell(min(list(outlook.view.horses), key=lambda m: _keeping(m, outlook)).id)


def _is_full(outlook: Outlook) -> bool:
    most = outlook.view.yard.most_stalls
    return most is not None and len(outlook.view.horses) >= most


def _keeping(mount: Mount, outlook: Outlook) -> float:
    return outlook.a_week_from(mount) + outlook.hope(mount.id)


def _gallops(outlook: Outlook) -> Iterator[Command]:
    view = outlook.view
    untried = [mount for mount in view.horses if not mount.legs]
    if untried and (price := view.money.gallop_price) <= view.balance:
        curious = 20 * price < outlook.weights.gallop * outlook.spare
        yield from (TrialGallop(mount.id) for mount in untried if mount.generation or curious)


def _gear(outlook: Outlook) -> Iterator[Command]:
    view = outlook.view
    cup_week = (
        view.championship.cup and view.championship.cup.turn == view.turn and outlook.spare > 200
    )
    wanted = MOST_OF_EACH if not outlook.weeks else 2 * bool(cup_week)
    unseen = wanted and any(
        view.races.as_racer(m.id, outlook.final).knacks.unseen for m in view.horses[:1]
    )
    for gear in ("hex", "lemon") if unseen else ("lemon",):
        if view.yard.gear.get(gear, 0) < wanted:
            yield BuyGear(gear)


def _evolutions(outlook: Outlook) -> Iterator[Command]:
    view = outlook.view
    if view.championship.cup and view.championship.cup.turn == view.turn:
        return
    for mount in view.horses:
        if mount.evolves <= view.turn and mount.adult:
            worth = outlook.hope(mount.id) * A_STAGE + outlook.weights.evolve * outlook.weeks / 12
            if worth > outlook.a_week_from(mount) * outlook.coin:
                yield Evolve(mount.id, "spirit")


def _buildings(outlook: Outlook) -> Iterator[Idea]:
    view = outlook.view
    for site in view.sites if outlook.spare >= 100 else ():
        if not site.closed and site.price <= outlook.spare:
            liking = (
                outlook.weights.liking * outlook.likes.get(site.id, UNTRIED) * outlook.weeks / 24
            )
            speed = outlook.gain_if(BuildingErected(0, site.id))
            worth = outlook.weights.building * (
                outlook.weights.point * liking + outlook.point * speed
            )
            yield worth - site.price * outlook.coin, Erect(site.id)


def _earnings(a_week: float, weeks: int, outlook: Outlook) -> float:
    share = 1 - outlook.weights.crowding * len(outlook.view.horses)
    return (outlook.weights.earnings * a_week * max(0, share) - 15) * max(0, weeks - 2)


def _an_extra_worker(outlook: Outlook) -> float:
    """What another horse is worth to the contract, while the card has meets to spare."""
    contract = outlook.view.contract
    if not contract or len(outlook.view.horses) > 6:
        return 0
    weeks, wanted = contract.due - outlook.view.turn, outlook.for_the_contract
    a_week = (
        wanted("meets", 0.6) + wanted("big-meets", 0.2) + wanted("renown", 1) + wanted("lessons")
    )
    return weeks * a_week / 2


def _purchases(outlook: Outlook) -> Iterator[Idea]:
    view = outlook.view
    budget = outlook.spare - view.yard.housing_cost if view.horses else view.balance
    welcome = on_joining("arrival", outlook)
    for offer in view.offers if budget >= 100 and outlook.weeks else ():
        if offer.price <= budget:
            worth = _earnings(outlook.a_week_from(offer.mount), outlook.weeks, outlook)
            worth += _an_extra_worker(outlook) + 1000 * (not view.horses)
            if offer.mount.legs or welcome:
                faster = max(0, outlook.potential(offer.mount) + welcome - outlook.best_potential)
                worth += outlook.weights.buy_speed * outlook.weights.point * faster
            yield worth - (offer.price + view.yard.housing_cost) * outlook.coin, Buy(offer.mount.id)


def _matings(outlook: Outlook) -> Iterator[Idea]:
    view, weights = outlook.view, outlook.weights
    wanted = outlook.for_the_contract("foals")
    if outlook.weeks < 3 or view.balance < 50 + view.yard.housing_cost:
        return
    if view.championship.cup and view.championship.cup.turn == view.turn and not wanted:
        return
    adults = [mount for mount in view.horses if mount.adult]
    mates = adults + ([view.stud.mount] if view.stud else [])
    mates.sort(key=lambda mount: -_movement(mount))
    others = sorted(mates[1:], key=lambda mount: -best_of(mount))
    homebred = outlook.for_the_contract("homebred-wins", 2)
    for first, second in [(mates[0], other) for other in others[:3]]:
        breed = Breed(first.id, second.id, max(ATTRIBUTES, key=lambda a: max(first[a], second[a])))
        if view.why_not(breed) and not _is_full(outlook):
            continue
        foal = view.breeding.forecast(breed, only=["movement"])
        weeks = outlook.weeks - (foal.debut - view.turn)
        if (wanted or foal.cost <= outlook.spare) and weeks >= 0:
            spread = foal.stats.get("movement", {_movement(first): 1})
            movement = sum(value * chance for value, chance in spread.items())
            hope = movement + _the_rest_of_a_foal(first, outlook) + outlook.trainable(0, weeks - 1)
            hope += on_joining("foal", outlook)
            worth = weights.breed * weights.point * max(0, hope - outlook.best_potential)
            worth += (
                _earnings(outlook.a_week_from(second) * 0.7, weeks, outlook) + wanted + homebred
            )
            yield worth - foal.cost * outlook.coin - weights.parent_cost, breed


def _movement(mount: Mount) -> int:
    return (mount.legs or USUAL_LEGS).movement


def _the_rest_of_a_foal(parent: Mount, outlook: Outlook) -> float:
    """What a foal's rating will have over its Movement: somewhat less than its faster parent's."""
    model = parent if parent in outlook.view.horses else outlook.view.horses[0]
    return outlook.speed(model) - _movement(model) - outlook.weights.greenness
