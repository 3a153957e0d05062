"""Cards that have come down from Cake, and horses that hold them."""

from attrs import evolve

from horsegame.engine.model.horse import OwnCard
from horsegame.engine.model.rules.learning import Lines
from horsegame.engine.stable.decks import card_of
from tests.support.year import YEAR, a_deck, a_learner

LINES = evolve(YEAR, lines=Lines(generations=3, sure=2))
TUCK_IN = card_of("tuck-in", YEAR)


def handed_down(times, move="tuck-in", founder="Cake"):
    """A move that its founder learnt at Polo, and that has been passed on so many times."""
    stride = card_of(move, YEAR)._replace(founder=founder if times >= 3 else "")
    return OwnCard(stride, "at Polo", 4, founder, "Crumb", times)


def a_descendant(*cards, id="dam", **changes):
    """A horse with these cards, and sevens for the rest."""
    return evolve(a_learner(id, **changes), cards=(*cards, *a_deck()[len(cards) :]))
