"""Exports with every hash good, and a deck, a shop or a Match that could not have happened."""

import pytest

from horsegame import Refusal
from tests.fixtures.kept import FIXTURES
from tests.support.forging import GONE, forged

CONTEST = (FIXTURES / "format-1-v7" / "contest.jsonl").read_text()
FIGHT = (FIXTURES / "format-1-v7" / "fight.jsonl").read_text()
MATCH = ("family-arrived", "match")
STANDING = ("contest-moved", "contest")


def test_a_forgery_that_could_have_happened_is_let_in(bring_in):
    assert bring_in(forged(CONTEST, (*MATCH, "champion", "cards", 0), "12 moxie bolt")) == "Copy"


@pytest.mark.parametrize(
    ("place", "change", "cause"),
    [
        (("run-began", "family"), "smiths", "a family is unknown"),
        ((*MATCH, "family"), "smiths", "does not exist"),
        ((*MATCH, "champion", "cards"), lambda cards: cards[1:], "a deck is the wrong size"),
        ((*MATCH, "champion", "cards", 0), "3 moxie teleport", "move is unknown"),
        ((*MATCH, "legs"), lambda legs: legs[1:], "not the family's"),
        ((*MATCH, "legs", 1, "week"), 1, "legs are out of order"),
        ((*MATCH, "legs", 2, "fixture"), GONE, "not the family's"),
        ((*MATCH, "legs", 2, "fixture", "paces"), [1], "paces do not fit"),
        (("family-arrived",), GONE, "the Match is not as the rules say"),
        (("candidates-shown", "horses", 0, "cards"), GONE, "a deck is the wrong size"),
        (("deck-inherited", "cards"), lambda cards: cards * 2, "a deck is the wrong size"),
        (("fashion-set", "sports"), ["darts"], "does not exist"),
        (("card-learnt", "forgets"), 0, "not in the deck"),
        (("card-learnt", "card", "stride"), "3 moxie teleport", "does not exist"),
        (("card-altered", "card"), -1, "not in the deck"),
        (("card-forfeited", "card"), -1, "not in the deck"),
        (("card-pawned", "card"), -1, "not in the deck"),
        (("champion-learnt", "replaces"), 13, "not in the deck"),
        (("champion-set-back", "card"), 0, "not in the deck"),
        (("shop-stocked", "shop", "moves"), ["teleport"], "move is unknown"),
        (("shop-stocked", "shop", "brass"), "kazoo", "a brass is unknown"),
        ((*STANDING, "target"), 10**6, "counts are out of range"),
        ((*STANDING, "saves"), 10**6, "counts are out of range"),
        ((*STANDING, "horse"), "nobody", "a contest is out of turn"),
        (("leg-settled", "number"), -1, "no such leg"),
        (("leg-settled", "number"), 3, "settled out of turn"),
    ],
)
def test_an_impossible_year_is_refused(bring_in, saves, place, change, cause):
    with pytest.raises(Refusal, match=cause):
        bring_in(forged(CONTEST, place, change))
    assert not saves.exists()


def test_so_is_a_fight_that_nobody_came_to(bring_in):
    with pytest.raises(Refusal, match="under way out of turn"):
        bring_in(forged(FIGHT, ("fight-called",), GONE))
