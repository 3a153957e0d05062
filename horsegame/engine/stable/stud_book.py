"""Giving a foal its coat by its parents' genes, and writing it in the stud book.

Genes are kept in `State.genes` and never on a horse, so they do not follow one into a view, a race
or the cabinet.
"""

from attrs import evolve, frozen

from horsegame.engine.model.coats import Coated, Foaling, Genes
from horsegame.engine.model.commands import CommandContext
from horsegame.engine.model.dice import KeyedDice
from horsegame.engine.model.events import Event
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.rules.coats import Coats
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.genes import COATS, coat_of, genes_of_a_foal, genes_to_fit
from horsegame.engine.stable.heredity import foal_species

FOALS_KEPT = 24
"""The stud book's length, which bounds the state and the work of reckoning a foal's odds."""


@frozen
class FoalRegistered(Event):
    entry: Foaling
    genes: dict[str, Genes]
    """The foal's and its parents', by id."""
    forgotten: str = ""
    """The id of the foal whose entry makes room."""

    def apply(self, state: State) -> State:
        kept = [entry for entry in state.stud_book if entry.foal.id != self.forgotten]
        book = (*kept, self.entry)
        in_play = {*ids_in(book), *state.horses, *state.stolen}
        genes = {key: each for key, each in (state.genes | self.genes).items() if key in in_play}
        return evolve(state, stud_book=book, genes=genes)


def ids_in(book: tuple[Foaling, ...]) -> set[str]:
    """The id of every foal and parent in a stud book."""
    return {horse.id for entry in book for horse in entry.horses}


def coat_terms_for(parents: tuple[Horse, Horse], rules: Rules) -> Coats | None:
    """The rules' genes, if this pair's foal goes by them.

    That needs a species which comes in all ten coats, and parents that each have one of those.
    """
    has_all_ten = set(COATS) <= set(rules.species[foal_species(*parents, rules)].colours)
    if has_all_ten and all(parent.colour in COATS for parent in parents):
        return rules.coats
    return None


def genes_of(horse: Horse, state: State, terms: Coats) -> Genes:
    """A horse's genes: those that it was born with here, or else some that fit its coat.

    A stranger's dice are of no week, so it has the same genes whenever it is first bred from.
    """
    if horse.id in state.genes:
        return state.genes[horse.id]
    return genes_to_fit(horse.colour, terms, KeyedDice(state.seed, 0, "genes", horse.id))


def registration(
    key: str, parents: tuple[Horse, Horse], context: CommandContext
) -> FoalRegistered | None:
    """Roll the genes and so the coat of the foal with this id, if its coat goes by genes."""
    state = context.state
    terms = coat_terms_for(parents, context.rules)
    if not terms:
        return None
    first, second = parents
    genes = {parent.id: genes_of(parent, state, terms) for parent in parents}
    dice = context.dice("foal-genes", f"{first.id}+{second.id}")
    genes[key] = genes_of_a_foal(genes[first.id], genes[second.id], dice)
    foal = Coated(key, coat_of(genes[key]))
    entry = Foaling(foal, Coated(first.id, first.colour), Coated(second.id, second.colour))
    return FoalRegistered(entry, genes, _to_forget(state))


def _to_forget(state: State) -> str:
    """The id of the foal that a full book drops: the oldest to have left, or else the oldest."""
    if len(state.stud_book) < FOALS_KEPT:
        return ""
    foals = [entry.foal.id for entry in state.stud_book]
    return next((key for key in foals if key not in state.horses), foals[0])
