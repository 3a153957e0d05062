"""What the cards of drafts and happenings say, and which of them is lit first."""

import re

import pytest

from horsegame.engine.model.championship import Contract
from horsegame.engine.model.rules.world import Change, Choice
from horsegame.engine.views.world import Option
from horsegame.ui.screens.questions.contract_odds import contract_odds
from horsegame.ui.screens.questions.happening import first_choice
from horsegame.ui.text_style import BAD, GOOD
from horsegame.ui.widgets.race_chances import RaceChances
from tests.support.championship import ROUND, a_dash, a_stable
from tests.support.stables import a_horse

GRAND, VILLAGE = ROUND.card.grades["grand"], ROUND.card.grades["village"]
POLO, DIVE = (10 + VILLAGE.modifier) / 20, (10 + GRAND.modifier) / 20
"""A plain horse's chance at each of the two meets on the card."""


def odds(demand, target, stable):
    """For a contract with five weeks to run."""
    return contract_odds(Contract("", demand, target, due=6), stable.view, RaceChances())


@pytest.mark.parametrize(
    ("demand", "horses", "expected"),
    [
        ("meets", 1, POLO),
        ("meets", 3, POLO + DIVE),
        ("big-meets", 2, DIVE),
        ("renown", 2, POLO * VILLAGE.renown + DIVE * GRAND.renown),
        ("homebred-wins", 2, 0),
    ],
)
def test_a_weeks_wins_put_one_horse_in_each_meet(demand, horses, expected):
    stable = a_stable(*(a_horse(f"h{n}") for n in range(horses)))
    assert stable.view.championship.weekly_wins(demand) == pytest.approx(expected)


def test_a_card_sets_the_wins_to_expect_against_those_asked_for():
    hard, easy = odds("meets", 10, a_stable()), odds("meets", 1, a_stable())
    assert hard.plain == f"Your horses can expect {round(5 * POLO)} by then."
    assert (hard.style, easy.style) == (BAD, GOOD)


def test_a_race_contract_gives_the_best_grown_horses_chance():
    def chance_beside_a_plain_horse(debut):
        plain = a_horse()
        flier = a_horse("flier", legs=plain.legs.plus(plain.legs), debut=debut, revealed=True)
        words = odds("races", 1, a_stable(plain, flier, fixtures=(a_dash(),))).plain
        return int(re.search(r"(\d+)%", words)[1])

    assert chance_beside_a_plain_horse(debut=0) >= 99
    assert chance_beside_a_plain_horse(debut=9) < 90  # The flier is still a foal.


def test_other_cards_give_their_costs():
    stable = a_stable(balance=100)
    assert odds("lessons", 4, stable).plain == "Costs 160c or more. Your horses have time for 5."
    assert "time for only 5" in odds("lessons", 6, stable).plain
    assert "second parent" in odds("foals", 1, stable).plain
    assert odds("rooms", 4, stable).plain == "You have hired nobody to send. A ruin is ready."
    weekly = (600 + round(4 * stable.view.money.bill.net) - 100) / 5
    assert f"about {weekly:.0f}c a week" in odds("instalment", 600, stable).plain


def test_the_first_card_lit_is_the_least_risky():
    def option(closed=None, *then, chance=1, cost=0):
        return Option("", chance, "", "", closed, Choice("", "", then=then), cost)

    assert first_choice([option(), option()], 0) == 0
    assert first_choice([option("Too dear."), option("Too dear."), option()], 0) == 2
    for kind in ("sell", "pawn", "later"):
        assert first_choice([option(None, Change(kind, "", 1)), option(), option("Dear.")], 0) == 1
    assert first_choice([option(chance=0.9), option(cost=50)], spare=50) == 1
    assert [first_choice([option(cost=50), option()], spare) for spare in (50, 49)] == [0, 1]
    errand = option(None, Change("away", "", 1))
    assert [first_choice([errand, option()], 0, cup_week) for cup_week in (False, True)] == [0, 1]
