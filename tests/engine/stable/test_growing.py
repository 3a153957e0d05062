from collections import Counter

import pytest
from pytest import approx

from horsegame import Assign, Breed, Buy, EndWeek, Evolve, Job
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import Legs
from horsegame.engine.stable.advancement import rise_and_fall
from horsegame.engine.stable.heredity import foal_of, inherit, stat_of
from tests.support.rulesets import CLASSIC, QUIET, STANDARD
from tests.support.stables import a_horse, given

ATTRIBUTES = Evolve("dobbin", "attributes")


def test_evolving_at_10_rises_20_25_percent_and_falls_25():
    assert rise_and_fall(10, CLASSIC) == approx((0.2025, 0.25))


def test_both_dice_strictly_under_rise_and_strictly_over_fall():
    stable = given(a_horse(evolves=1))
    horse = stable.when(ATTRIBUTES, razzledazzle=[9, 1], gumption=[11, 20], moxie=[10, 1])["dobbin"]
    assert (horse.razzledazzle, horse.gumption, horse.moxie) == (11, 9, 10)


def test_attributes_stay_within_3_and_19():
    stable = given(a_horse(evolves=1, moxie=19, gumption=3))
    horse = stable.when(ATTRIBUTES, moxie=[1, 1], gumption=[20, 20])["dobbin"]
    assert (horse.moxie, horse.gumption) == (19, 3)


def test_evolving_spirit_adds_a_d6_to_both():
    horse = given(a_horse(evolves=1, spirit=4)).when(Evolve("dobbin", "spirit"), spirit=[5])[
        "dobbin"
    ]
    assert (horse.spirit, horse.max_spirit) == (9, 15)


@pytest.mark.parametrize(("rules", "wait"), [(CLASSIC, 11), (STANDARD, 8)])
def test_the_wait_runs_from_joining_and_from_evolving(rules, wait):
    assert given(rules=rules, turn=3).when(Buy()).view.horses[0].evolves == 3 + wait
    stable = given(a_horse(evolves=1), rules=rules).when(ATTRIBUTES)
    assert f"week {1 + wait}" in stable.view.why_not(ATTRIBUTES)


def test_evolving_takes_classics_action_but_only_one_horses_week_in_standard():
    pair, train = (a_horse(evolves=1), a_horse("b")), Job("train", "moxie")
    assert given(*pair).when(ATTRIBUTES).view.why_not(Assign())
    view = given(*pair, rules=STANDARD).when(ATTRIBUTES).view
    assert view.why_not(Assign({"b": train})) is None
    assert "evolving" in view.why_not(Assign({"dobbin": train}))


def test_training_brings_evolution_closer_and_adds_a_d3_in_place_of_the_roll():
    stable = given(a_horse(evolves=4, spirit=5), rules=QUIET)
    assert stable.when(Assign({"dobbin": Job("train", "moxie")}))["dobbin"].spirit == 5
    assert stable.when(ATTRIBUTES, training=[3])["dobbin"].moxie == 13


@pytest.mark.parametrize(
    ("stat", "values", "whole", "foal"),
    [
        ("moxie", [10, 10, 12], False, 11),
        ("moxie", [10, 10, 11], False, 10),
        ("moxie", [10, 17, 11], True, 17),
        ("dexterity", [10, 10, 12], False, 10),
        ("dexterity", [10, 14, 10], False, 12),
    ],
)
def test_a_foal_averages_three(stat, values, whole, foal):
    assert inherit(stat, values, whole, "horse", STANDARD) == foal


def test_a_foal_costs_50_is_hidden_and_debuts_five_turns_on():
    stable = given(a_horse(), a_horse("b"), stalls=4, turn=2).when(Breed("dobbin", "b"))
    foal = stable.view.horses[-1]
    assert (stable.paid("breeding"), foal.debut, foal.legs) == (-50, 7, None)
    assert {parent.name for parent in foal.parents} == {"Dobbin", "B"}
    assert "had a foal" in stable.view.why_not(Breed("dobbin", "b"))
    assert "foal until" in stable.when(EndWeek()).view.why_not(
        Assign({foal.id: Job("compete", "polo")})
    )


def test_classic_needs_a_stall_and_standard_builds_one():
    pair, breed = (a_horse(), a_horse("b")), Breed("dobbin", "b")
    assert "no empty stall" in given(*pair).view.why_not(breed)
    assert given(*pair, rules=STANDARD).when(breed).state.balance == 1000 - 150


def test_species_do_not_mix_but_warhorses_are_horses():
    herd = (
        a_horse(),
        *(a_horse(key, species=key[:-1]) for key in ("orn1", "warhorse1", "warhorse2")),
    )
    assert "species" in given(*herd, stalls=5).view.why_not(Breed("dobbin", "orn1"))
    for mate, species in (("dobbin", "horse"), ("warhorse2", "warhorse")):
        assert (
            given(*herd, stalls=5).when(Breed("warhorse1", mate)).view.horses[-1].species == species
        )


def test_the_champion_costs_100_and_a_tenth_of_its_price():
    stud = a_horse("stud", legs=Legs(19, 10, 10, 9), revealed=True)
    stable = given(a_horse(), rules=STANDARD, stalls=2, stud=stud).when(Breed("dobbin", "stud"))
    assert stable.paid("breeding") == -(50 + 100 + 75)


def test_the_forecast_matches_real_foals():
    first = a_horse(moxie=15, legs=Legs(20, 14, 10, 9), revealed=True)
    second = a_horse("b", gumption=6, legs=Legs(19, 10, 16, 9), revealed=True)
    stable, dice = given(first, second, rules=STANDARD), Dice("foals")
    forecast = stable.view.breeding.forecast(Breed("dobbin", "b", "gumption"))
    foals = [
        foal_of("f", first, second, "gumption", stable.state, STANDARD, dice) for _ in range(4000)
    ]
    assert len(forecast.stats) == 6
    for stat, spread in forecast.stats.items():
        seen = Counter(stat_of(foal, stat) for foal in foals)
        assert set(seen) <= set(spread)
        assert {value: seen[value] / 4000 for value in spread} == approx(spread, abs=0.025)
