"""What a foal is likely to be."""

from collections import defaultdict
from collections.abc import Collection
from fractions import Fraction

from attrs import frozen

from horsegame.engine.model.coats import Coated
from horsegame.engine.model.dice import Spread
from horsegame.engine.model.horse import ATTRIBUTES, LEG_STATS, Attribute, Horse, LegStat
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.perks.bonus import bonus
from horsegame.engine.stable.breeding import Breed, debut_for
from horsegame.engine.stable.generation import spirit_for
from horsegame.engine.stable.heredity import (
    Heritable,
    are_close_kin,
    born_with,
    foal_species,
)
from horsegame.engine.stable.stalls import housing_cost
from horsegame.engine.stable.stud_book import coat_terms_for
from horsegame.engine.views.coat_odds import coat_odds


@frozen
class Forecast:
    species: str
    debut: int
    cost: int
    stats: dict[Heritable, Spread]
    """The exact chance of each value. Racing stats are left out unless both parents' are known."""
    close_kin: bool


def forecast(breed: Breed, state: State, rules: Rules, only: Collection[Heritable]) -> Forecast:
    """What a pairing would cost, and the chances of its foal's stats, for `only` those."""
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
    """The chance of each value of a stranger's attribute, to which its type may add one."""
    types = list(rules.horses.types.values()) if rules.species[species].typed else []
    favoured = types.count(attribute) / len(types) if types else 0.0
    spread: Spread = defaultdict(float)
    for value, chance in rules.horses.attribute.spread.items():
        spread[value] += chance * (1 - favoured)
        spread[value + 1] += chance * favoured
    return spread


def _leg(stat: LegStat, species: str, rules: Rules) -> Spread:
    """The chance of each value of a stranger's racing stat."""
    kind = rules.species[species]
    table = rules.exceptional
    gifts = ((kind.only_exceptional,),) if kind.only_exceptional else table.gifts
    with_it = [gift for gift in gifts if stat in gift]
    gifted = table.chance / 100 * len(with_it) / len(gifts)
    spread: Spread = defaultdict(float, {kind.plain[stat]: 1 - gifted})
    for step in table[stat]:
        spread[kind.plain[stat] + step.gain] += gifted / len(table[stat])
    return spread


@frozen
class Likeness:
    """The exact chance of each spirit, coat and quirk that a foal might have."""

    spirit: Spread
    coats: dict[str, Fraction]
    quirks: dict[str, float]
    """By id, for those that a parent has."""
    new_quirk: float
    """The chance that it takes none of its parents' quirks, and has another from the stranger."""


def likeness(breed: Breed, state: State, rules: Rules) -> Likeness:
    """The chances of the spirit, coat and quirks of a pairing's foal."""
    parents = breed.parents(state)
    spirit: Spread = defaultdict(float)
    for gumption, chance in forecast(breed, state, rules, ["gumption"]).stats["gumption"].items():
        for roll, rolled in rules.horses.spirit.spread.items():
            spirit[spirit_for(gumption, roll)] += chance * rolled
    odds = coats(breed, state, rules)
    return Likeness(dict(sorted(spirit.items())), odds, *_quirks(parents, state, rules))


def coats(breed: Breed, state: State, rules: Rules) -> dict[str, Fraction]:
    """The chance of each coat that a pairing's foal might have, the likeliest first."""
    parents = breed.parents(state)
    odds: dict[str, Fraction] = defaultdict(Fraction)
    if terms := coat_terms_for(parents, rules):
        first, second = (Coated(parent.id, parent.colour) for parent in parents)
        odds = coat_odds(first, second, state.stud_book, terms)
    else:
        colours = rules.species[foal_species(*parents, rules)].colours
        for colour in colours:
            odds[colour] += Fraction(1, 3 * len(colours))
        for parent in parents:
            odds[parent.colour] += Fraction(1, 3)
    return dict(sorted(odds.items(), key=lambda coat: -coat[1]))


def _quirks(
    parents: tuple[Horse, Horse], state: State, rules: Rules
) -> tuple[dict[str, float], float]:
    """The chance of each of the parents' quirks, and the chance of a new one."""
    if not (character := rules.character):
        return {}, 0
    certain = any(bonus("heirloom", state, rules, parent) > 0 for parent in parents)
    passes = 1 if certain else character.inherited / 100
    # The chance of each set that has been passed on so far, in the order that the rules go by.
    taken: dict[tuple[str, ...], float] = {(): 1}
    for quirk in (*parents[0].quirks, *parents[1].quirks):
        before = taken
        taken = defaultdict(float)
        for held, chance in before.items():
            taken[held] += chance * (1 - passes)
            with_it = held if quirk in held else (*held, quirk)
            taken[with_it[: character.most]] += chance * passes
    quirks: dict[str, float] = defaultdict(float)
    for held, chance in taken.items():
        for quirk in held:
            quirks[quirk] += chance
    born = taken[()] * character.born / 100 if rules.quirks else 0
    for quirk in quirks:
        quirks[quirk] += born / len(rules.quirks)
    if not born:
        return dict(quirks), 0
    return dict(quirks), born * (1 - len(quirks) / len(rules.quirks))
