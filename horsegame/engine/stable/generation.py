"""Rolling up a new mount."""

from collections.abc import Iterable
from itertools import count
from typing import Any

from horsegame.engine.dice import Dice, Handful
from horsegame.engine.horse import ATTRIBUTES, Horse, Legs
from horsegame.engine.records import changed
from horsegame.engine.rules import Rules
from horsegame.engine.state import State

NUMERALS = ((100, "C"), (90, "XC"), (50, "L"), (40, "XL"), (10, "X"), (9, "IX"), (5, "V"))


def generate(
    key: str, species: str, rules: Rules, dice: Dice, exceptional: bool | None = None
) -> Horse:
    """A fresh mount. Its legs are rolled last, so that nothing on show depends on them."""
    kind = rules.species[species]
    scores = {attribute: dice.roll(rules.horses.attribute) for attribute in ATTRIBUTES}
    horse_type = dice.pick(list(rules.horses.types)) if kind.typed and rules.horses.types else ""
    if horse_type:
        scores[rules.horses.types[horse_type]] += 1
    spirit = spirit_for(scores["gumption"], dice.roll(rules.horses.spirit))
    ages = rules.ageing.age.count if rules.ageing else 0
    character = _character(rules, Handful(dice, len(rules.horses.markings) + 3 + ages))
    name, colour = roll_name(rules, dice), dice.pick(kind.colours)
    return Horse(
        id=key,
        name=name,
        species=species,
        colour=colour,
        type=horse_type,
        razzledazzle=scores["razzledazzle"],
        gumption=scores["gumption"],
        moxie=scores["moxie"],
        spirit=spirit,
        max_spirit=spirit,
        legs=roll_legs(species, rules, dice, exceptional),
        **character,
    )


def _character(rules: Rules, dice: Dice) -> dict[str, Any]:
    chance = rules.horses.marking_chance
    found: dict[str, Any] = {
        "markings": tuple([mark for mark in rules.horses.markings if dice.percent(chance)])
    }
    if rules.character and rules.quirks and dice.percent(rules.character.born):
        found["quirks"] = (dice.pick(list(rules.quirks)),)
    if rules.ageing:
        found |= {"age": dice.roll(rules.ageing.age), "birthday": dice.d(rules.ageing.year)}
    return found


def spirit_for(gumption: int, roll: int) -> int:
    return max(1, roll + gumption // 2)


def roll_name(rules: Rules, dice: Dice) -> str:
    adjectives = dice.draw(rules.names.adjectives, dice.d(2))
    return " ".join([*adjectives, dice.pick(rules.names.nouns)])


def roll_hit_points(species: str, rules: Rules, dice: Dice) -> int:
    return dice.total(rules.species[species].hit_dice, rules.racing.hit_die)


def roll_legs(species: str, rules: Rules, dice: Dice, exceptional: bool | None = None) -> Legs:
    kind, table = rules.species[species], rules.exceptional
    hit_points = roll_hit_points(species, rules, dice)
    stats = {
        "movement": kind.movement,
        "dexterity": kind.dexterity,
        "constitution": kind.constitution,
    }
    if dice.percent(table.chance) if exceptional is None else exceptional:
        gifts = (kind.only_exceptional,) if kind.only_exceptional else dice.pick(table.gifts)
        for stat in gifts:
            stats[stat] += dice.pick(table[stat]).gain
    return Legs(hit_points=hit_points, **stats)


def is_exceptional(legs: Legs, species: str, rules: Rules) -> bool:
    kind = rules.species[species]
    plain = kind.movement, kind.dexterity, kind.constitution
    return (legs.movement, legs.dexterity, legs.constitution) != plain


def names_in_play(state: State) -> list[str]:
    offered = (offer.horse for offer in state.offers)
    visiting = [state.stud] if state.stud else []
    return [horse.name for horse in (*state.horses.values(), *offered, *visiting)]


def uniquely_named(horse: Horse, taken: Iterable[str]) -> Horse:
    names = {name.casefold() for name in taken}
    if horse.name.casefold() not in names:
        return horse
    tries = (f"{horse.name} {_roman(n)}" for n in count(2))
    return changed(horse, name=next(name for name in tries if name.casefold() not in names))


def _roman(number: int) -> str:
    for value, letters in (*NUMERALS, (4, "IV"), (1, "I")):
        if number >= value:
            return letters + _roman(number - value)
    return ""
