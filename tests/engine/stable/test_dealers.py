from itertools import product

import pytest
from pytest import approx

from horsegame import Buy, BuyGear, EndWeek, Sell, TrialGallop
from horsegame.engine.model.horse import Legs
from horsegame.engine.stable.dealers import pick_species
from horsegame.engine.stable.generation import roll_legs
from horsegame.engine.stable.prices import price_of
from horsegame.lab.catalogue import set_up
from tests.support.dice import Scripted
from tests.support.lab import findings_of
from tests.support.rulesets import CLASSIC, STANDARD
from tests.support.stables import a_horse, given


def exceptional(*rolls, species="horse"):
    hit_dice = [1] * CLASSIC.species[species].hit_dice
    return roll_legs(species, CLASSIC, Scripted(*hit_dice, *rolls), exceptional=True)


@pytest.mark.parametrize(
    ("species", "hit_dice", "armour", "legs", "gold"),
    [
        ("horse", 2, 12, "18/10/10", 50),
        ("warhorse", 3, 12, "18/10/10", 100),
        ("orn", 2, 12, "18/12/8", 75),
        ("gorolisk", 2, 14, "18/8/12", 75),
    ],
)
def test_species(species, hit_dice, armour, legs, gold):
    plain = roll_legs(species, CLASSIC, Scripted(*[8] * hit_dice, 26))
    assert (str(plain), plain.hit_points) == (legs, 8 * hit_dice)
    assert (CLASSIC.species[species].armour, price_of(species, plain, CLASSIC)) == (
        armour,
        gold * 3,
    )


def test_a_quarter_of_horses_are_exceptional():
    assert str(roll_legs("horse", CLASSIC, Scripted(1, 1, 25, 1, 1))) == "19/10/10"


@pytest.mark.parametrize(
    ("rolls", "legs", "gold"),
    [
        ((1, 3), "19/10/10", 250),
        ((2, 4), "20/10/10", 450),
        ((2, 6), "21/10/10", 650),
        ((3, 1), "18/12/10", 150),
        ((3, 5), "18/14/10", 250),
        ((4, 6), "18/10/16", 350),
        ((5, 1, 1), "19/12/10", 525),
        ((6, 6, 4), "18/16/14", 825),
        ((7, 5, 2), "20/10/12", 825),
        ((8, 6, 6, 6), "21/16/16", 2500),
    ],
)
def test_the_exceptional_tables(rolls, legs, gold):
    rolled = exceptional(*rolls)
    assert (str(rolled), price_of("horse", rolled, CLASSIC)) == (legs, gold * 3)


def test_an_exceptional_horse_averages_607_29g_and_tops_out_at_2500g():
    every_roll = product(range(1, 9), *[range(1, 7)] * 3)
    gold = [price_of("horse", exceptional(*rolls), CLASSIC) / 3 for rolls in every_roll]
    assert (sum(gold) / len(gold), max(gold)) == approx((607.29, 2500), abs=0.005)


def test_an_exceptional_warhorse_has_only_constitution_at_twice_the_price():
    legs = exceptional(6, species="warhorse")
    assert (str(legs), price_of("warhorse", legs, CLASSIC)) == ("18/10/16", 700 * 3)


def test_an_exceptional_orn_reaches_dexterity_18_at_half_as_much_again():
    legs = exceptional(3, 6, species="orn")
    assert (str(legs), price_of("orn", legs, CLASSIC)) == ("18/18/8", 525 * 3)


def test_a_bred_mount_is_priced_pro_rata():
    assert price_of("horse", Legs(18, 10, 13), CLASSIC) == (50 + 150) * 3


@pytest.mark.parametrize(
    ("kind", "exceptional", "seen"), [("regular", 0.25, 0.1), ("racing", 1, 0.6)]
)
def test_dealers_recognise_40_and_60_percent(kind, exceptional, seen):
    result = findings_of(set_up("dealer", CLASSIC, [kind, "horse"]), 6000, "1").as_json()
    assert (result["exceptional_rate"], result["recognised_rate"]) == approx(
        (exceptional, seen), abs=0.02
    )
    assert result["mean_price"] == approx(3 * (seen * 607.29 + (1 - seen) * 50), rel=0.08)


def test_the_first_mount_is_a_horse_and_the_others_roll_a_d12():
    species = [pick_species(False, CLASSIC, Scripted(roll)) for roll in (1, 2, 3, 4)]
    assert species == ["warhorse", "orn", "gorolisk", "horse"]
    assert pick_species(True, CLASSIC, Scripted(1)) == "horse"


def test_the_racing_dealer_calls_on_turns_3_9_15_and_21():
    stable = given(a_horse())
    sizes = {stable.when(EndWeek()).state.turn: len(stable.state.offers) for _ in range(23)}
    assert sizes == {turn: 6 if turn in (3, 9, 15, 21) else 3 for turn in range(2, 25)}


def test_an_unseen_horse_costs_150():
    assert given().when(Buy()).paid("dealing") == -150


def test_a_trial_gallop_reveals_a_mount_for_30():
    stable = given(a_horse(legs=Legs(19, 10, 10, 9)))
    assert stable.view.horses[0].legs is None
    assert stable.when(TrialGallop("dobbin")).paid("care") == -30
    assert stable.view.horses[0].legs.movement == 19


@pytest.mark.parametrize(
    ("rules", "known", "price"),
    [
        (CLASSIC, {}, 50),
        (CLASSIC, {"revealed": True}, 250),
        (STANDARD, {"revealed": True}, 50),
        (STANDARD, {"revealed": True, "races_won": 1}, 250),
    ],
)
def test_selling_pays_a_third_of_what_is_known(rules, known, price):
    horse = a_horse(legs=Legs(19, 10, 10, 9), **known)
    assert given(horse, rules=rules).when(Sell("dobbin")).paid("dealing") == price


def test_shopping_for_gear_leaves_the_action_free():
    state = given().when(BuyGear("lemon")).when(BuyGear("lemon")).state
    assert (state.gear, state.action) == ({"lemon": 2}, None)
    assert given().view.why_not(BuyGear("kick"))
