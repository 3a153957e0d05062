"""A hand's kit: what to give it or the whole party, and what that would do for a coming fight."""

from collections.abc import Sequence
from typing import NamedTuple

from horsegame.engine.model.rules.skirmish import Combat
from horsegame.engine.model.skirmish import Fight, Fighter
from horsegame.engine.skirmish.hands import Equip, Hire, combat_in, kit_prices
from horsegame.engine.skirmish.troops import equipped, in_usual_place, slot_for
from horsegame.engine.view import View
from horsegame.engine.views.skirmish import LINE_UP_RUNS, fight_odds


class Outfit(NamedTuple):
    """A way to get the whole party ready."""

    hires: list[Hire]
    kit: list[Equip]
    price: int
    hands: list[Fighter]
    """The party as it would then be."""


def best_outfit(view: View, budget: int, hiring: bool) -> Outfit:
    """Return the best that a budget buys: first any more hands, and then kit for those who are fit.

    Everybody gets a cheaper item before anybody gets a dearer. An archer is left to its bow.
    """
    combat = combat_in(view.rules)
    prices = kit_prices(combat)
    recruits = _recruits(view, budget) if hiring else []
    party = [hand for hand in (*view.hands, *recruits) if not hand.out]
    chosen: dict[tuple[str, str], str] = {}
    outfit = _outfit(view, recruits, party, chosen)
    for item in sorted(prices, key=prices.__getitem__):
        slot = slot_for(item, combat)
        for hand in party:
            if slot == "missile" or (slot == "weapon" and in_usual_place(hand).rear):
                continue
            if prices[item] <= prices.get(getattr(hand, slot), 0):
                continue
            dearer = chosen | {(hand.id, slot): item}
            better = _outfit(view, recruits, party, dearer)
            if better.price <= budget:
                chosen = dearer
                outfit = better
    return outfit


def _recruits(view: View, budget: int) -> list[Fighter]:
    """Return the best of the applicants, as many as there are beds and money for."""
    terms = view.rules.hands
    if not terms:
        return []
    recruits: list[Fighter] = []
    for hand in sorted(view.applicants, key=lambda each: -each.power):
        has_a_bed = len(view.hands) + len(recruits) < terms.most
        if has_a_bed and terms.fee * (len(recruits) + 1) <= budget:
            recruits.append(hand)
    return recruits


def _outfit(
    view: View, recruits: list[Fighter], party: list[Fighter], chosen: dict[tuple[str, str], str]
) -> Outfit:
    """Price an item for each hand and slot. A spare is free, and what it replaces becomes one."""
    combat = combat_in(view.rules)
    hands = {hand.id: hand for hand in party}
    spares = list(view.trouble.armoury)
    price = len(recruits) * view.rules.hands.fee if view.rules.hands else 0
    kit = []
    for (key, slot), item in chosen.items():
        if item in spares:
            spares.remove(item)
        else:
            price += kit_prices(combat)[item]
        if old := getattr(hands[key], slot):
            spares.append(old)
        hands[key] = equipped(hands[key], item, combat)
        kit.append(Equip(key, item))
    return Outfit([Hire(hand.id) for hand in recruits], kit, price, list(hands.values()))


def spares_for(hand: Fighter, armoury: Sequence[str], combat: Combat) -> list[str]:
    """Return the dearest spare of each kind, where the hand has none or a cheaper one."""
    prices = kit_prices(combat)
    chosen: dict[str, str] = {}
    for item in sorted(armoury, key=lambda each: prices.get(each, 0)):
        slot = slot_for(item, combat)
        own = getattr(hand, slot)
        if not own or prices.get(item, 0) > prices.get(own, 0):
            chosen[slot] = item
    return list(chosen.values())


def with_kit(hand: Fighter, items: Sequence[str], combat: Combat) -> Fighter:
    """Return the hand as it would be with these items."""
    for item in items:
        hand = equipped(hand, item, combat)
    return hand


def chance_against(foes: Sequence[Fighter], hands: Sequence[Fighter], combat: Combat) -> float:
    """Return the chance that those of the hands who are fit would win, as the line-up gives it."""
    ours = tuple(in_usual_place(hand) for hand in hands if not hand.out)
    if not ours:
        return 0
    return fight_odds(Fight((*ours, *foes), len(ours)), combat, LINE_UP_RUNS).win
