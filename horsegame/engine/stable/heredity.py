"""What a foal takes from its two parents and one stranger."""

from typing import Literal

from attrs import evolve

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import (
    ATTRIBUTES,
    LEG_STATS,
    Ancestor,
    Attribute,
    Horse,
    Legs,
    LegStat,
)
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.perks.bonus import bonus
from horsegame.engine.stable.generation import generate, spirit_for
from horsegame.engine.stable.quirks import inherited_quirks

Heritable = Literal[Attribute, LegStat]
HERITABLE: tuple[Heritable, ...] = (*ATTRIBUTES, *LEG_STATS)
GENERATIONS_KEPT = 3


def taking_after(foal: Horse, parents: tuple[Horse, Horse], rules: Rules, dice: Dice) -> Horse:
    """Each marking is had, or lacked, as by one of the parents or the stranger."""
    markings = (m for m in rules.horses.markings if m in dice.pick((*parents, foal)).markings)
    return evolve(
        foal, markings=tuple(markings), quirks=inherited_quirks(parents, rules, dice) or foal.quirks
    )


def foal_species(first: Horse, second: Horse, rules: Rules) -> str:
    return first.species if first.species == second.species else rules.species[first.species].breed


def stat_of(horse: Horse, stat: Heritable) -> int:
    value: int = getattr(horse.legs if stat in LEG_STATS else horse, stat)
    return value


def inherit(stat: Heritable, values: list[int], whole: bool, species: str, rules: Rules) -> int:
    """A foal's stat, from its two parents' and the stranger's."""
    kind = rules.species[species]
    if stat in LEG_STATS and kind.only_exceptional not in (None, stat):
        plain: int = getattr(kind, stat)
        return plain
    if whole:
        return max(values)
    return 2 * round(sum(values) / 6) if stat == "dexterity" else round(sum(values) / 3)


def bred_up(
    stat: Heritable,
    value: int,
    whole: bool,
    parents: tuple[Horse, Horse],
    state: State,
    rules: Rules,
) -> int:
    """What good parents and a bloodline add. Every second generation raises the limit by one."""
    generation, blood = max(parent.generation for parent in parents), rules.bloodlines
    gain = blood.gain * (2 if stat == "dexterity" else 1) if blood and whole and generation else 0
    if stat in ATTRIBUTES:
        gain += max(bonus("foal", state, rules, parent) for parent in parents)
    elif rules.species[foal_species(*parents, rules)].only_exceptional not in (None, stat):
        return value
    limit = rules.advancement.highest
    limit = (
        min(blood.highest, limit + generation // 2 + 2 * (stat == "movement")) if blood else limit
    )
    return max(1, min(value + gain, max(value, limit - limit % 2 * (stat == "dexterity"))))


def foal_of(
    key: str,
    first: Horse,
    second: Horse,
    best: Heritable | None,
    state: State,
    rules: Rules,
    dice: Dice,
) -> Horse:
    species = foal_species(first, second, rules)
    # Drawn first: the stranger's hidden legs take a varying number of rolls.
    after, spirit_roll = dice.d(3), dice.roll(rules.horses.spirit)
    third = generate(key, species, rules, dice)
    three = first, second, third
    stats = {}
    for stat in HERITABLE:
        value = inherit(stat, [stat_of(h, stat) for h in three], stat == best, species, rules)
        stats[stat] = bred_up(stat, value, stat == best, (first, second), state, rules)
    spirit, looks = spirit_for(stats["gumption"], spirit_roll), three[after - 1]
    return evolve(
        third,
        razzledazzle=stats["razzledazzle"],
        gumption=stats["gumption"],
        moxie=stats["moxie"],
        legs=Legs(
            stats["movement"], stats["dexterity"], stats["constitution"], third.legs.hit_points
        ),
        spirit=spirit,
        max_spirit=spirit,
        generation=max(first.generation, second.generation) + 1,
        colour=looks.colour,
        type=third.type and (looks.type or third.type),
        parents=tuple(
            Ancestor(p.name, p.species, p.colour, _pruned(p.parents, GENERATIONS_KEPT - 1))
            for p in (first, second)
        ),
    )


def _pruned(line: tuple[Ancestor, ...], generations: int) -> tuple[Ancestor, ...]:
    if not generations:
        return ()
    return tuple(evolve(a, parents=_pruned(a.parents, generations - 1)) for a in line)
