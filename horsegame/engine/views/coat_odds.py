"""The exact odds of a foal's coat, from the stud book and no secret.

The book is a Bayesian network, with loops wherever kin were bred together. Each group of genes is
worked out by variable elimination, in whole numbers.
"""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import product
from math import prod
from typing import NamedTuple

from horsegame.engine.model.coats import Coated, Foaling
from horsegame.engine.model.rules.coats import Coats
from horsegame.engine.stable.genes import (
    COATS,
    GROUPS,
    Copies,
    Group,
    fitting,
    ways_at_large,
    ways_to_inherit,
)


class Table(NamedTuple):
    """A weight for each way in which some horses might have a group's genes between them."""

    horses: tuple[Coated, ...]
    weights: dict[tuple[Copies, ...], int]


@lru_cache(maxsize=64)
def coat_odds(
    first: Coated, second: Coated, book: tuple[Foaling, ...], terms: Coats
) -> dict[str, Fraction]:
    """The chance of each coat that a pair's foal might have. Shared: do not change the result."""
    by_group = {group: _foals_copies(first, second, book, group, terms) for group in GROUPS}
    odds = {}
    for coat in COATS:
        chance = Fraction(1)
        for group, chances in by_group.items():
            chance *= sum(chances[copies] for copies in fitting(coat, group))
        if chance:
            odds[coat] = chance
    return odds


def _foals_copies(
    first: Coated, second: Coated, book: tuple[Foaling, ...], group: Group, terms: Coats
) -> dict[Copies, Fraction]:
    """The chance of all that the foal might have of one group's genes."""
    written = (horse for entry in book for horse in entry.horses)
    everybody = list(dict.fromkeys([first, second, *written]))
    homebred = {entry.foal for entry in book}
    tables = [_of_a_stranger(horse, group, terms) for horse in everybody if horse not in homebred]
    tables += [_of_a_foaling(entry, group) for entry in book]
    others = [horse for horse in everybody if horse not in (first, second)]
    parents = _summed_over(others, tables, group)
    ways = {
        foal: sum(weight * ways_to_inherit(foal, *pair) for pair, weight in parents.weights.items())
        for foal in product(range(3), repeat=len(group))
    }
    total = sum(ways.values())
    return {foal: Fraction(count, total) for foal, count in ways.items()}


def _of_a_stranger(horse: Coated, group: Group, terms: Coats) -> Table:
    options = fitting(horse.coat, group)
    return Table((horse,), {(each,): ways_at_large(each, group, terms) for each in options})


def _of_a_foaling(entry: Foaling, group: Group) -> Table:
    trios = product(*(fitting(horse.coat, group) for horse in entry.horses))
    return Table(entry.horses, {trio: ways for trio in trios if (ways := ways_to_inherit(*trio))})


def _summed_over(horses: list[Coated], tables: list[Table], group: Group) -> Table:
    """The product of the tables, with these horses summed out of it, the cheapest first."""

    def rows_needed(horse: Coated) -> int:
        linked = {each for table in tables if horse in table.horses for each in table.horses}
        return prod(len(fitting(each.coat, group)) for each in linked)

    left = list(horses)
    while left:
        horse = min(left, key=rows_needed)
        left.remove(horse)
        with_it = [table for table in tables if horse in table.horses]
        tables = [table for table in tables if horse not in table.horses]
        tables.append(_without(horse, reduce(_times, with_it)))
    return reduce(_times, tables)


def _times(one: Table, other: Table) -> Table:
    """The product of two tables, whose rows must agree about any horse that is in both."""
    shared = [horse for horse in other.horses if horse in one.horses]
    added = [horse for horse in other.horses if horse not in one.horses]
    shared_in_one = [one.horses.index(horse) for horse in shared]
    shared_in_other = [other.horses.index(horse) for horse in shared]
    added_in_other = [other.horses.index(horse) for horse in added]
    agreeing = defaultdict(list)
    for row, weight in other.weights.items():
        agreeing[_cells(row, shared_in_other)].append((_cells(row, added_in_other), weight))
    weights = {
        row + more: weight * factor
        for row, weight in one.weights.items()
        for more, factor in agreeing[_cells(row, shared_in_one)]
    }
    return Table((*one.horses, *added), weights)


def _cells(row: tuple[Copies, ...], columns: list[int]) -> tuple[Copies, ...]:
    return tuple([row[column] for column in columns])


def _without(horse: Coated, table: Table) -> Table:
    """The table with one horse summed out."""
    at = table.horses.index(horse)
    weights: dict[tuple[Copies, ...], int] = defaultdict(int)
    for row, weight in table.weights.items():
        weights[row[:at] + row[at + 1 :]] += weight
    return Table(table.horses[:at] + table.horses[at + 1 :], weights)
