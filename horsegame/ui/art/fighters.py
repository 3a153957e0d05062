"""How a hand or a foe looks, wherever it is drawn."""

from horsegame.engine.model.skirmish import Fighter
from horsegame.ui.art import sprites
from horsegame.ui.art.canvas import Sprite

LOOKS = "villager", "villager-dark", "villager-hatted", "villager-ginger", "villager-grey"


def look_of(fighter: Fighter) -> str:
    """The sprite's name. A hand keeps one head of hair for life."""
    if fighter.creature != LOOKS[0]:
        return fighter.creature
    return LOOKS[sum(map(ord, fighter.name)) % len(LOOKS)]


def at_rest(hand: Fighter, number: int, flip: bool, doubled: bool) -> Sprite:
    weapon = hand.weapon or hand.missile or ""
    return sprites.fighter(look_of(hand), weapon, number, "rest", flip, doubled)
