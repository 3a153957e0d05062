"""The pairs that a stable could breed, best first for an aim."""

from itertools import combinations
from typing import NamedTuple

from horsegame.engine.model.dice import Spread
from horsegame.engine.model.horse import ATTRIBUTES, LEG_STATS
from horsegame.engine.stable.breeding import Breed
from horsegame.engine.stable.heredity import Heritable
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount

SHORTLIST = 9
"""How many of the best for the aim are paired, in a big stable."""


class Pair(NamedTuple):
    parents: tuple[Mount, Mount]
    breed: Breed
    expected: float | None
    """The foal's average in the aim. Unknown for a racing stat, while a parent is untried."""
    close_kin: bool


def mean(spread: Spread) -> float:
    return sum(value * chance for value, chance in spread.items())


def stat_of(mount: Mount, stat: Heritable) -> int | None:
    value: int | None = getattr(mount.legs if stat in LEG_STATS else mount, stat, None)
    return value


def _adults(view: View) -> list[Mount]:
    """The stable's grown horses, and any champion at stud."""
    mounts = [mount for mount in view.horses if mount.adult]
    if view.stud:
        mounts.append(view.stud.mount)
    return mounts


def candidates(view: View, aim: Heritable) -> list[Mount]:
    """Return the horses that could be parents, best first for an aim."""
    return sorted(_adults(view), key=lambda mount: -(stat_of(mount, aim) or 0))


def can_pair(first: Mount, second: Mount, view: View) -> bool:
    species = view.rules.species
    return first.id != second.id and species[first.species].breed == species[second.species].breed


def pair_of(first: Mount, second: Mount, aim: Heritable, view: View) -> Pair:
    breed = Breed(first.id, second.id, aim if view.rules.breeding.passes_best else None)
    foal = view.breeding.forecast(breed, [aim])
    spread = foal.stats.get(aim)
    return Pair((first, second), breed, mean(spread) if spread else None, foal.close_kin)


def ranked(view: View, aim: Heritable) -> list[Pair]:
    """Return the pairs, best first for an aim, with those that can be bred now at the top."""
    couples = combinations(candidates(view, aim)[:SHORTLIST], 2)
    pairs = [pair_of(*couple, aim, view) for couple in couples if can_pair(*couple, view)]

    def rank(pair: Pair) -> tuple[bool, float, bool, int]:
        talent = sum(parent[each] for parent in pair.parents for each in ATTRIBUTES)
        return bool(view.why_not(pair.breed)), -(pair.expected or 0), pair.close_kin, -talent

    return sorted(pairs, key=rank)


def best_by_deck(view: View) -> tuple[Mount, Mount] | None:
    """Return the head lad's pair where horses learn: free to breed, no dud, and the best decks."""
    order = view.learning.best_decks_first
    mounts = sorted(_adults(view), key=lambda mount: order.index(mount.id))
    couples = [couple for couple in combinations(mounts, 2) if can_pair(*couple, view)]

    def rank(couple: tuple[Mount, Mount]) -> tuple[bool, bool]:
        breed = Breed(couple[0].id, couple[1].id)
        return bool(view.why_not(breed)), view.learning.passes_a_dud(breed)

    return min(couples, key=rank, default=None)
