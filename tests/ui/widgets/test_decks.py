"""Where a card came from, in words."""

import pytest

from horsegame.engine.championship.forfeits import FOR_A_MISS
from horsegame.engine.model.horse import OwnCard
from horsegame.engine.model.rules.strides import Stride
from horsegame.engine.stable.foal_decks import OF_CLOSE_KIN
from horsegame.ui.widgets.decks import origin_of


@pytest.mark.parametrize(
    ("history", "words"),
    [
        ((), "born with it"),
        (("at Polo", 4, "Ned"), "learnt at Polo in week 4"),
        (("", 0, "", "Ned", 1), "from Ned"),
        (("at Polo", 4, "Ned", "Ned", 1), "from Ned, who learnt it at Polo in week 4"),
        (
            ("at Polo", 4, "Ned", "Sal", 2),
            "from Sal, and first from Ned, who learnt it at Polo in week 4",
        ),
        ((OF_CLOSE_KIN, 9, "Ned"), "a dud, because its parents were close kin"),
        ((FOR_A_MISS, 6, "Ned"), "left in place of a card forfeited in week 6"),
    ],
)
def test_a_cards_origin_is_told_in_plain_words(history, words):
    assert origin_of(OwnCard(Stride(7, "moxie"), *history)) == words
