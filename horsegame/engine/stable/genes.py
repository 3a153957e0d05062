"""Which coat a horse's genes give, which genes a stranger has, and which a foal gets."""

from bisect import bisect_left
from functools import cache
from itertools import accumulate, product
from math import comb, prod

from horsegame.engine.model.coats import GENES, Gene, Genes
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.rules.coats import Coats

COATS = (
    "chestnut", "flaxen", "palomino", "red", "tan", "black", "brown", "pinto", "spotted", "white",
)  # fmt: skip

Group = tuple[Gene, ...]
Copies = tuple[int, ...]
"""How many copies a horse has of each gene in a group."""
GROUPS: tuple[Group, ...] = (
    ("extension",), ("agouti",), ("flaxen",), ("tobiano",), ("leopard",), ("grey", "cream"),
)  # fmt: skip
"""Given a coat, each group says nothing of the others, and so can be worked out alone.

Grey and Cream go together because a white horse has the one, or else two copies of the other.
"""


def coat_of(genes: Genes) -> str:
    """The coat that these genes give. Each test hides all those below it."""
    if genes.grey or genes.cream == 2:
        return "white"
    if genes.leopard:
        return "spotted"
    if genes.tobiano:
        return "pinto"
    if genes.extension and genes.agouti:
        return "tan" if genes.cream else "red"
    if genes.extension:
        return "brown" if genes.cream else "black"
    if genes.cream:
        return "palomino"
    return "flaxen" if genes.flaxen == 2 else "chestnut"


@cache
def _genes_by_coat() -> dict[str, list[Genes]]:
    by_coat: dict[str, list[Genes]] = {coat: [] for coat in COATS}
    for copies in product(range(3), repeat=len(GENES)):
        genes = Genes(*copies)
        by_coat[coat_of(genes)].append(genes)
    return by_coat


@cache
def fitting(coat: str, group: Group) -> list[Copies]:
    """All that a horse of this coat might have of a group's genes."""
    return sorted({tuple(genes[gene] for gene in group) for genes in _genes_by_coat()[coat]})


def ways_at_large(copies: Copies, group: Group, terms: Coats) -> int:
    """How common these copies are among horses at large, as a weight."""
    return prod(
        comb(2, count) * terms[gene] ** count * (100 - terms[gene]) ** (2 - count)
        for gene, count in zip(group, copies, strict=True)
    )


@cache
def ways_to_inherit(foal: Copies, first: Copies, second: Copies) -> int:
    """How many squares of these parents' Punnett square hold that foal. It has four for a gene."""
    return prod(
        [one + other for one, other in product(_pair(a), _pair(b))].count(count)
        for count, a, b in zip(foal, first, second, strict=True)
    )


def _pair(copies: int) -> tuple[int, int]:
    """The two that a parent might pass on: 1 for a copy of the gene, and 0 for none."""
    return {0: (0, 0), 1: (1, 0), 2: (1, 1)}[copies]


def genes_to_fit(coat: str, terms: Coats, dice: Dice) -> Genes:
    """Roll a stranger's genes, as they are found among horses of its coat."""
    rolled: dict[str, int] = {}
    for group in GROUPS:
        options = fitting(coat, group)
        totals = list(accumulate(ways_at_large(copies, group, terms) for copies in options))
        chosen = options[bisect_left(totals, dice.d(totals[-1]))]
        rolled.update(zip(group, chosen, strict=True))
    return Genes(**rolled)


def genes_of_a_foal(first: Genes, second: Genes, dice: Dice) -> Genes:
    """Roll a foal's genes. Of each, either parent passes on one of its two."""
    return Genes(*(dice.pick(_pair(first[g])) + dice.pick(_pair(second[g])) for g in GENES))
