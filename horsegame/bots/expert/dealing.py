"""What the expert buys, sells and breeds before it gives the week's jobs."""

from collections.abc import Iterator
from itertools import combinations
from statistics import fmean

from attrs import evolve

from horsegame.bots.expert.brasses import worst_held, worth_of_brass
from horsegame.bots.expert.outlook import Outlook, Prospect
from horsegame.engine.championship.shop import BuyBrass, BuyCard
from horsegame.engine.model.commands import Command
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import ATTRIBUTES, Legs
from horsegame.engine.model.rules.strides import Stride
from horsegame.engine.stable.breeding import Breed
from horsegame.engine.stable.dealers import Buy, Sell
from horsegame.engine.stable.decks import card_of
from horsegame.engine.stable.foal_decks import FROM_EACH
from horsegame.engine.views.mounts import Mount

WORTH_DOING = 0.05
A_WEEKS_WORK = 0.1
"""What a horse with a leg loses by a week off, in cards and money."""
WEEKS_OF_NEXT_YEAR = 10
"""How many of them it counts on, in a dynasty."""
DEALS = 5
"""How many decks are imagined for a foal."""

Idea = tuple[float, Command]


def dealings(outlook: Outlook) -> Iterator[Command]:
    """Whatever is worth its price, the best for its money first."""
    view = outlook.view
    if view.money.weeks_to_foreclosure == 1:
        spare = _spare_horse(outlook)
        if spare and len(view.horses) > 1:
            yield Sell(spare.id)
    ideas = [*_from_the_shop(outlook), *_from_the_dealers(outlook), *_foals(outlook)]
    for worth, command in sorted(ideas, key=lambda idea: -idea[0]):
        if worth > WORTH_DOING:
            yield command


def _from_the_shop(outlook: Outlook) -> Iterator[Idea]:
    shop = outlook.view.shop
    if not shop:
        return
    if outlook.can_spare(shop.card_price):
        for card in shop.cards:
            assert card.move
            for key in outlook.roles if outlook.view.last_turn else outlook.horses:
                gain, forget = outlook.learning(key, card_of(card.move, outlook.rules))
                yield gain - outlook.a_coin * shop.card_price, BuyCard(card.move, key, forget)
    if shop.brass and outlook.can_spare(shop.brass_price):
        replaces, lost = worst_held(outlook)
        gain = worth_of_brass(shop.brass_id, outlook) - lost
        yield gain - outlook.a_coin * shop.brass_price, BuyBrass(replaces)


def earnings(horse: Prospect, outlook: Outlook) -> float:
    """What a horse's weeks at meets would be worth in money and denials, less its keep."""
    best = max(horse.attributes.values())
    crowding = 1 - 0.1 * len(outlook.horses)
    weeks = max(0, outlook.view.turn + outlook.weeks_left - max(horse.ready, outlook.view.turn + 1))
    if outlook.stays_on(horse):
        weeks += WEEKS_OF_NEXT_YEAR
    return weeks * (outlook.a_coin * (0.22 * best**2 * crowding - 14) + 0.001 * best)


def _missed(key: str, outlook: Outlook) -> float:
    """What it would cost to be without one of the stable's horses that has no leg."""
    others = [horse for horse in outlook.horses.values() if horse.id != key]
    later = outlook.next_year - outlook.next_year_with(others)
    return earnings(outlook.horses[key], outlook) + later


def _spare_horse(outlook: Outlook) -> Mount | None:
    """The horse that would be missed least, of those with no leg."""
    spare = [mount for mount in outlook.view.horses if mount.id not in outlook.roles]
    return min(spare, key=lambda mount: _missed(mount.id, outlook), default=None)


def worth_of_newcomer(horse: Prospect, outlook: Outlook) -> float:
    later = outlook.next_year_with([*outlook.horses.values(), horse]) - outlook.next_year
    return outlook.gain_with([*outlook.free, horse]) + earnings(horse, outlook) + later


def _housed(worth: float, price: int, command: Command, outlook: Outlook) -> Iterator[Idea]:
    """The idea of taking a newcomer, or in a full yard, of first selling a horse to make room."""
    yard = outlook.view.yard
    if not yard.is_full:
        cost = price + yard.housing_cost
        if outlook.can_spare(cost):
            yield worth - outlook.a_coin * cost, command
    elif (spare := _spare_horse(outlook)) and outlook.can_spare(price - spare.sale_price):
        lost = _missed(spare.id, outlook) + 4 * WORTH_DOING
        is_a_parent = isinstance(command, Breed) and spare.id in (command.first, command.second)
        if not is_a_parent:
            yield worth - lost - outlook.a_coin * (price - spare.sale_price), Sell(spare.id)


def _from_the_dealers(outlook: Outlook) -> Iterator[Idea]:
    for offer in outlook.view.offers:
        if offer.price <= outlook.view.balance:
            horse = evolve(Prospect.of(offer.mount), ready=outlook.view.turn + 1)
            worth = worth_of_newcomer(horse, outlook)
            yield from _housed(worth, offer.price, Buy(offer.mount.id), outlook)


def _foals(outlook: Outlook) -> Iterator[Idea]:
    view = outlook.view
    if view.last_turn and outlook.weeks_left < view.rules.breeding.debut:
        return
    parents = [mount for mount in view.horses if mount.adult and not view.week.why_busy(mount.id)]
    parents = [mount for mount in parents if _has_the_time(mount, outlook)]
    if view.stud:
        parents.append(view.stud.mount)
    parents.sort(key=lambda mount: -outlook.strength(Prospect.of(mount)))
    breeds = view.rules.species
    for first, second in combinations(parents[:3], 2):
        if breeds[first.species].breed != breeds[second.species].breed:
            continue
        breed, foals = _imagined(first, second, outlook)
        worth = fmean(worth_of_newcomer(foal, outlook) for foal in foals)
        for parent in (first, second):
            if parent.id in outlook.horses:
                weeks = view.breeding.weeks_off(parent.id)
                worth -= weeks * A_WEEKS_WORK * (1.5 if parent.id in outlook.roles else 0.7)
        with_the_stud = view.stud and view.stud.mount.id in (first.id, second.id)
        price = view.rules.breeding.fee + (view.stud.price if view.stud and with_the_stud else 0)
        yield from _housed(worth, price, breed, outlook)


def _has_the_time(mount: Mount, outlook: Outlook) -> bool:
    """Whether a horse would be back at work in time for any leg that it has."""
    leg = outlook.roles.get(mount.id)
    return not leg or outlook.view.turn + outlook.view.breeding.weeks_off(mount.id) <= leg.week


def _imagined(first: Mount, second: Mount, outlook: Outlook) -> tuple[Breed, list[Prospect]]:
    """The best way to breed two horses, and some of the foals that it might give."""
    parents = Prospect.of(first), Prospect.of(second)
    best = max(ATTRIBUTES, key=lambda attribute: max(first[attribute], second[attribute]))
    stranger = outlook.rules.horses.attribute.mean
    attributes = {a: round((first[a] + second[a] + stranger) / 3) for a in ATTRIBUTES}
    attributes[best] = max(first[best], second[best])
    sure = [_best_card(parent, outlook) for parent in parents]
    breed = Breed(first.id, second.id, best if outlook.rules.breeding.passes_best else None, *sure)
    legs = Legs(
        parents[0].legs.movement,
        max(parent.legs.dexterity for parent in parents),
        max(parent.legs.constitution for parent in parents),
    )
    ready = outlook.view.turn + outlook.rules.breeding.debut
    dud = outlook.view.learning.passes_a_dud(breed)
    dice = Dice("a foal")
    foals = []
    for _ in range(DEALS):
        deck: list[Stride] = []
        for parent, key in zip(parents, sure, strict=True):
            others = parent.deck[: key - 1] + parent.deck[key:]
            deck += [parent.deck[key - 1], *dice.draw(others, FROM_EACH - 1)]
        if dud:
            deck[-1] = Stride(1, deck[-1].suit)
        foals.append(Prospect("foal", tuple(deck), legs, attributes, ready))
    return breed, foals


def _best_card(horse: Prospect, outlook: Outlook) -> int:
    """The id of the card that its deck would miss most."""
    middling = Stride(6, "moxie")
    ids = range(1, len(horse.deck) + 1)
    return min(ids, key=lambda key: outlook.strength(horse.with_card(key, middling)))
