"""Exports with every hash good, and a race with cards that could not have happened."""

import pytest

from horsegame import Refusal
from tests.fixtures.kept import FIXTURES, FORMAT_1
from tests.support.forging import GONE, forged

CARDS = (FIXTURES / "format-1-v7" / "cards.jsonl").read_text()
DICE = (FORMAT_1 / "standard.jsonl").read_text()
DEAL, ROUND = ("hands-dealt", "deal"), ("round-run", "round")
OFFER, DIG = ("race-offered", "fixture"), ("card-changed", "dig")
HELD = ("standings", 0, "held")
ENTRANT = ("race-started", "entrants", 0)


def test_a_forgery_that_could_have_happened_is_let_in(bring_in):
    assert bring_in(forged(CARDS, (*ENTRANT, "deck", 1), "12 moxie bolt")) == "Copy"


@pytest.mark.parametrize(
    ("place", "change", "cause"),
    [
        ((*OFFER, "paces"), lambda paces: paces[1:], "paces do not fit"),
        ((*OFFER, "paces", 0), -1, "a pace is below nothing"),
        ((*OFFER, "paces"), GONE, "not run as the rules say"),
        ((*OFFER, "rivals", 1, "deck"), GONE, "a deck is the wrong size"),
        ((*OFFER, "rivals", 1, "deck", 0), "3 moxie teleport", "move is unknown"),
        ((*ENTRANT, "deck"), lambda deck: deck[:3], "a deck is the wrong size"),
        ((*ENTRANT, "deck", 0), "3 moxie teleport", "move is unknown"),
        ((*ENTRANT, "deck", 0), "13 moxie", "cannot be read"),
        ((*ENTRANT, "deck", 0), 7, "cannot be read"),
        (("hands-dealt",), GONE, "no hands were dealt"),
        ((*DEAL, *HELD, "hand"), [1, 2], "a hand is the wrong size"),
        ((*DEAL, *HELD, "hand"), [1, 2, 2], "in two places"),
        ((*DEAL, *HELD, "hand"), [0, 1, 2], "not in the deck"),
        ((*DEAL, *HELD), GONE, "wrong racers hold cards"),
        ((*DEAL, "standings"), lambda standings: standings[1:], "field is wrong"),
        ((*ROUND, *HELD, "hand"), [1, 2, 13], "not in the deck"),
        ((*ROUND, *HELD, "spent"), [*range(1, 13)], "in two places"),
        ((*ROUND, *HELD, "played"), GONE, "not in the deck"),
        ((*ROUND, *HELD, "lasting"), [99], "not in the deck"),
        ((*ROUND, *HELD, "digs"), -1, "counts are out of range"),
        ((*ROUND, *HELD, "parts"), [{"cause": "magic", "amount": 1}], "part of a total"),
        ((*ROUND, "paces"), lambda paces: paces[1:], "paces do not fit"),
        ((*ROUND, "grounds"), lambda grounds: grounds[1:], "grounds do not fit"),
        ((*ROUND, "beats"), [{"kind": "clause", "who": 1, "what": "fly"}], "move is unknown"),
        ((*ROUND, "beats"), [{"kind": "dig", "who": 1, "amount": 13}], "not in the deck"),
        ((*DIG, "round"), 0, "out of turn"),
        ((*DIG, "who"), 2, "a stranger digs"),
        ((*DIG, "card"), 13, "not in the hand"),
        (DIG, lambda dig: dig | {"drawn": dig["card"]}, "not in the pile"),
    ],
)
def test_an_impossible_race_with_cards_is_refused(bring_in, saves, place, change, cause):
    with pytest.raises(Refusal, match=cause):
        bring_in(forged(CARDS, place, change))
    assert not saves.exists()


@pytest.mark.parametrize(
    ("place", "change", "cause"),
    [
        ((*OFFER, "paces"), [7, 7, 7], "not run as the rules say"),
        ((*OFFER, "rivals", 1, "style"), "searching", "should have no cards"),
        ((*ENTRANT, "deck"), ["1 moxie"] * 12, "should have no cards"),
        ((*ROUND, *HELD), {"hand": [1, 2, 3]}, "a race with dice has cards"),
    ],
)
def test_so_are_cards_in_a_race_with_dice(bring_in, place, change, cause):
    with pytest.raises(Refusal, match=cause):
        bring_in(forged(DICE, place, change))
