"""The damage card: its value is the place, and its suit the harm."""

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.rules.skirmish import Armour, Combat, Weapon
from horsegame.engine.model.skirmish import VALUES, Hit


def read_card(card: int, weapon: Weapon, armour: Armour | None, combat: Combat, dice: Dice) -> Hit:
    suit, value = divmod(card, len(VALUES))
    place, harm = combat.places[value], weapon.matrix[suit]
    grave, scar = harm.startswith("significant"), harm.endswith("scar")
    roll = dice.d(6) if armour and place in armour.covers else 0
    if armour and 0 < roll <= armour.rating:
        return Hit(card, place, "minor" if grave else "none", scar and grave, roll, turned=True)
    return Hit(card, place, "significant" if grave else "minor", scar, roll)
