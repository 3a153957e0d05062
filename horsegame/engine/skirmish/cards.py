"""The damage card: its value is the place, and its suit the harm."""

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.rules.skirmish import Armour, Combat, Weapon
from horsegame.engine.model.skirmish import VALUES, Hit


def read_card(card: int, weapon: Weapon, armour: Armour | None, combat: Combat, dice: Dice) -> Hit:
    """The hit that a card deals. Armour over the place may make it one step lighter, on a d6."""
    suit, value = divmod(card, len(VALUES))
    place = combat.places[value]
    harm = weapon.matrix[suit]
    grave = harm.startswith("significant")
    scar = harm.endswith("scar")
    roll = 0
    if armour and place in armour.covers:
        roll = dice.d(6)
        if roll <= armour.rating:
            return Hit(card, place, "minor" if grave else "none", scar and grave, roll, turned=True)
    return Hit(card, place, "significant" if grave else "minor", scar, roll)
