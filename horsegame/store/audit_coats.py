"""What must hold of the stud book in an imported save, or the pen could not give its odds."""

from collections.abc import Iterator

from horsegame.engine.model.coats import GENES
from horsegame.engine.model.state import State
from horsegame.engine.stable.genes import coat_of, ways_to_inherit
from horsegame.engine.stable.stud_book import FOALS_KEPT, FoalRegistered, ids_in


def registration_claims(event: FoalRegistered, state: State) -> Iterator[tuple[object, str]]:
    """A foal is new to the book, its genes are of its parents', and each coat fits."""
    entry = event.entry
    ids = {horse.id for horse in entry.horses}
    yield len(ids) == 3 and event.genes.keys() == ids, "a foal lacks two parents"
    yield entry.foal.id not in ids_in(state.stud_book), "a foal is born twice"
    yield len(event.apply(state).stud_book) <= FOALS_KEPT, "the stud book is too long"
    copies = []
    for horse in entry.horses:
        genes = event.genes[horse.id]
        copies.append(tuple(genes[gene] for gene in GENES))
        yield set(copies[-1]) <= {0, 1, 2}, "a gene is out of range"
        yield coat_of(genes) == horse.coat, "a coat does not fit its genes"
        yield state.genes.get(horse.id, genes) == genes, "a horse's genes have changed"
    yield ways_to_inherit(*copies), "a foal's genes are not its parents'"
