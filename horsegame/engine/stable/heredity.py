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
from horsegame.engine.model.rules.perks import Effect
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.perks.bonus import bonus
from horsegame.engine.stable.generation import generate, spirit_for
from horsegame.engine.stable.quirks import inherited_quirks

Heritable = Literal[Attribute, LegStat]
HERITABLE: tuple[Heritable, ...] = (*ATTRIBUTES, *LEG_STATS)
GENERATIONS_KEPT = 3


def taking_after(
    foal: Horse, parents: tuple[Horse, Horse], state: State, rules: Rules, dice: Dice
) -> Horse:
    """The foal, with its ground and each marking from a parent or the stranger, and its quirks."""
    three = (*parents, foal)
    markings = tuple(m for m in rules.horses.markings if m in dice.pick(three).markings)
    certain = _best("heirloom", parents, state, rules) > 0
    quirks = inherited_quirks(parents, rules, dice, certain)
    return evolve(
        foal,
        markings=markings,
        quirks=quirks or foal.quirks,
        ground=dice.pick(three).ground,
        kin=_forebears(parents) if rules.customs.close_kin else (),
    )


def _forebears(parents: tuple[Horse, Horse]) -> tuple[str, ...]:
    """The ids of a foal's parents, and then of those of its grandparents that are known."""
    first, second = parents
    return (first.id, second.id, *first.kin[:2], *second.kin[:2])


def _best(effect: Effect, parents: tuple[Horse, Horse], state: State, rules: Rules) -> int:
    """The larger of the two parents' bonuses."""
    return max(bonus(effect, state, rules, parent) for parent in parents)


def are_close_kin(first: Horse, second: Horse) -> bool:
    """Whether one is the other's parent or grandparent, or they have a parent in common."""
    descended = first.id in second.kin or second.id in first.kin
    return descended or bool(set(first.kin[:2]) & set(second.kin[:2]))


def is_inbred(parents: tuple[Horse, Horse], state: State, rules: Rules) -> bool:
    """Whether a foal of these two would suffer for their being close kin."""
    return are_close_kin(*parents) and _best("kinship", parents, state, rules) <= 0


def born_with(
    stat: Heritable,
    strangers: int,
    best: Heritable | None,
    parents: tuple[Horse, Horse],
    state: State,
    rules: Rules,
) -> int:
    """A foal's stat, given the stranger's. The foal and its forecast both come of this."""
    whole = (
        stat == best
        or (rules.customs.best_legs and stat in LEG_STATS)
        or _best("true-blood", parents, state, rules) > 0
    )
    three = [stat_of(parents[0], stat), stat_of(parents[1], stat), strangers]
    value = inherit(stat, three, whole, foal_species(*parents, rules), rules)
    value = bred_up(stat, value, stat == best, parents, state, rules)
    if yard := rules.yard:
        inbred = is_inbred(parents, state, rules)
        if stat == "movement":
            if inbred:
                value -= yard.kin_movement
            elif any(parent.races_won for parent in parents):
                value += yard.outcross
            value = min(value, yard.fastest_foal)
        elif inbred and stat in ATTRIBUTES:
            value -= yard.kin_attributes
    if stat == "movement":
        value += _best("foal-speed", parents, state, rules)
    return max(1, value)


def foal_species(first: Horse, second: Horse, rules: Rules) -> str:
    """The parents' species, or their breed's where they differ."""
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
    if stat == "dexterity":  # It is always even.
        return 2 * round(sum(values) / 6)
    return round(sum(values) / 3)


def bred_up(
    stat: Heritable,
    value: int,
    whole: bool,
    parents: tuple[Horse, Horse],
    state: State,
    rules: Rules,
) -> int:
    """The stat, with what good parents and a bloodline add to it."""
    generation = max(parent.generation for parent in parents)
    gain = 0
    if rules.bloodlines and whole and generation:
        gain = rules.bloodlines.gain
        if stat == "dexterity":
            gain *= 2
    if stat in ATTRIBUTES:
        gain += _best("foal", parents, state, rules)
    elif rules.species[foal_species(*parents, rules)].only_exceptional not in (None, stat):
        return value
    limit = max(value, _bred_limit(stat, generation, rules))
    return max(1, min(value + gain, limit))


def _bred_limit(stat: Heritable, generation: int, rules: Rules) -> int:
    """The most that breeding can raise a stat to. Every second generation adds one."""
    limit = rules.advancement.highest
    if rules.bloodlines:
        limit += generation // 2
        if stat == "movement":
            limit += 2
        limit = min(limit, rules.bloodlines.highest)
    if stat == "dexterity":  # It is always even.
        limit -= limit % 2
    return limit


def foal_of(
    key: str,
    first: Horse,
    second: Horse,
    best: Heritable | None,
    state: State,
    rules: Rules,
    dice: Dice,
) -> Horse:
    """Roll a stranger, and make a foal of its stats and the two parents'."""
    species = foal_species(first, second, rules)
    # Drawn first: the stranger's hidden legs take a varying number of rolls.
    after = dice.d(3)
    spirit_roll = dice.roll(rules.horses.spirit)
    third = generate(key, species, rules, dice)
    three = first, second, third
    stats = {
        stat: born_with(stat, stat_of(third, stat), best, (first, second), state, rules)
        for stat in HERITABLE
    }
    spirit = spirit_for(stats["gumption"], spirit_roll)
    looks = three[after - 1]
    is_known = bool(rules.yard and rules.yard.foals_known) and first.revealed and second.revealed
    horse_type = ""
    if third.type:
        horse_type = looks.type or third.type
    return evolve(
        third,
        razzledazzle=stats["razzledazzle"],
        gumption=stats["gumption"],
        moxie=stats["moxie"],
        legs=Legs(
            stats["movement"], stats["dexterity"], stats["constitution"], third.legs.hit_points
        ),
        revealed=is_known or rules.learning is not None,
        spirit=spirit,
        max_spirit=spirit,
        generation=max(first.generation, second.generation) + 1,
        colour=looks.colour,
        type=horse_type,
        parents=pedigree_of((first, second)),
    )


def pedigree_of(parents: tuple[Horse, Horse]) -> tuple[Ancestor, ...]:
    """What a foal keeps of its parents and their forebears."""
    return tuple(
        Ancestor(p.name, p.species, p.colour, _pruned(p.parents, GENERATIONS_KEPT - 1))
        for p in parents
    )


def _pruned(line: tuple[Ancestor, ...], generations: int) -> tuple[Ancestor, ...]:
    """The ancestors, cut off after so many generations."""
    if not generations:
        return ()
    return tuple(evolve(a, parents=_pruned(a.parents, generations - 1)) for a in line)
