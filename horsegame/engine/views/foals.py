"""What a foal is likely to be."""

from collections import defaultdict
from collections.abc import Collection

from attrs import frozen

from horsegame.engine.model.dice import Spread
from horsegame.engine.model.horse import ATTRIBUTES, LEG_STATS, Attribute, LegStat
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.breeding import Breed, debut_for
from horsegame.engine.stable.heredity import (
    Heritable,
    are_close_kin,
    born_with,
    foal_species,
)
from horsegame.engine.stable.stalls import housing_cost


@frozen
class Forecast:
    species: str
    debut: int
    cost: int
    stats: dict[Heritable, Spread]
    """The exact chance of each value. Racing stats are left out unless both parents' are known."""
    close_kin: bool


def forecast(breed: Breed, state: State, rules: Rules, only: Collection[Heritable]) -> Forecast:
    first, second = breed.parents(state)
    species = foal_species(first, second, rules)
    strangers: dict[Heritable, Spread] = {
        a: _attribute(a, species, rules) for a in ATTRIBUTES if a in only
    }
    if first.revealed and second.revealed:
        strangers.update({stat: _leg(stat, species, rules) for stat in LEG_STATS if stat in only})
    stats = {}
    for stat, stranger in strangers.items():
        spread: Spread = defaultdict(float)
        for value, chance in stranger.items():
            spread[born_with(stat, value, breed.best, (first, second), state, rules)] += chance
        stats[stat] = {value: spread[value] for value in sorted(spread) if spread[value]}
    cost = breed.cost(state, rules) + housing_cost(state, rules)
    debut = debut_for((first, second), state, rules)
    return Forecast(species, debut, cost, stats, are_close_kin(first, second))


def _attribute(attribute: Attribute, species: str, rules: Rules) -> Spread:
    types = list(rules.horses.types.values()) if rules.species[species].typed else []
    bonus = types.count(attribute) / len(types) if types else 0.0
    spread: Spread = defaultdict(float)
    for value, chance in rules.horses.attribute.spread.items():
        spread[value] += chance * (1 - bonus)
        spread[value + 1] += chance * bonus
    return spread


def _leg(stat: LegStat, species: str, rules: Rules) -> Spread:
    kind, table = rules.species[species], rules.exceptional
    gifts = ((kind.only_exceptional,),) if kind.only_exceptional else table.gifts
    gifted = table.chance / 100 * sum(stat in gift for gift in gifts) / len(gifts)
    spread: Spread = defaultdict(float, {kind.plain[stat]: 1 - gifted})
    for step in table[stat]:
        spread[kind.plain[stat] + step.gain] += gifted / len(table[stat])
    return spread
