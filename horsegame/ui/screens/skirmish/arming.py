"""A hand's kit: which spares to give it, and what it would do for the fight that is coming."""

from collections.abc import Sequence

from horsegame.engine.model.rules.skirmish import Combat
from horsegame.engine.model.skirmish import Fight, Fighter
from horsegame.engine.skirmish.hands import kit_prices
from horsegame.engine.skirmish.troops import equipped, in_usual_place, slot_for
from horsegame.engine.views.skirmish import LINE_UP_RUNS, fight_odds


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
