"""What a horse inherits, picks up, and grows out of."""

from collections import Counter

import pytest
from pytest import approx

from horsegame import Assign, Breed, EndWeek, Job
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import Legs
from horsegame.engine.stable.generation import generate
from tests.support.rulesets import CLASSIC
from tests.support.stables import a_horse
from tests.support.yard import CALM, at, with_perks

POLO = Assign({"dobbin": Job("compete", "polo")})
AGEING = CALM.ageing


def foals(first, second, best=None, count=300):
    for seed in range(count):
        stable = at("polo", first, second, seed=str(seed))
        yield list(stable.when(Breed(first.id, second.id, best)).state.horses.values())[-1]


def test_a_win_can_earn_a_quirk_of_its_kind_until_the_horse_is_full():
    (quirk,) = at("polo", a_horse()).when(POLO, sport=[1, 1, 1])["dobbin"].quirks
    assert "win" in CALM.quirks[quirk].earned
    full = ("stoic", "bolter", "stayer")
    assert at("polo", a_horse(quirks=full)).when(POLO, sport=[1, 1])["dobbin"].quirks == full
    assert not at("polo", a_horse()).when(POLO, sport=[1, 100])["dobbin"].quirks


def test_quirks_coats_and_markings_pass_to_foals():
    dam = a_horse("dam", quirks=("stoic",), markings=("blaze",), colour="pinto")
    born = list(foals(dam, a_horse("sire", markings=("blaze",))))
    stranger = CALM.horses.marking_chance / 100

    def share(test):
        return sum(map(test, born)) / len(born)

    assert share(lambda foal: "stoic" in foal.quirks) == approx(0.5, abs=0.09)
    assert share(lambda foal: "blaze" in foal.markings) == approx((2 + stranger) / 3, abs=0.08)
    assert share(lambda foal: "socks" in foal.markings) == approx(stranger / 3, abs=0.05)
    assert share(lambda foal: foal.colour == "pinto") == approx(1.1 / 3, abs=0.09)
    assert {(foal.age, foal.generation) for foal in born} == {(0, 1)}


def test_classic_horses_have_markings_and_nothing_else():
    horses = [generate("", "horse", CLASSIC, Dice(str(n))) for n in range(30)]
    assert any(horse.markings for horse in horses)
    assert not any(horse.quirks or horse.age for horse in horses)


@pytest.mark.parametrize(
    ("generation", "moxie", "expected"),
    [(0, 19, 19), (1, 19, 19), (2, 19, 20), (9, 20, 21), (99, 24, 24)],
)
def test_a_bloodline_passes_the_usual_limit_a_point_every_second_generation(
    generation, moxie, expected
):
    dam = a_horse("dam", moxie=moxie, generation=generation)
    assert {foal.moxie for foal in foals(dam, a_horse("sire"), "moxie", 5)} == {expected}


def test_the_forecast_counts_bloodlines_and_buildings():
    legs = Legs(19, 12, 10, 9)
    pair = a_horse("dam", generation=3, revealed=True, legs=legs), a_horse("sire", revealed=True)
    forecast = (
        at("polo", *pair).view.breeding.forecast(Breed("dam", "sire", "movement")).stats["movement"]
    )
    seen = Counter(foal.legs.movement for foal in foals(*pair, "movement"))
    assert min(forecast) == 20 and set(seen) <= set(forecast)
    assert seen[20] / 300 == approx(forecast[20], abs=0.06)


def birthday(age, *others, rules=CALM, **horse):
    return at("polo", a_horse(age=age, birthday=2, **horse), *others, rules=rules).when(EndWeek())


def test_a_horse_ages_on_its_birthday_and_declines_when_old():
    young, old = (birthday(AGEING.declines - n)["dobbin"] for n in (2, 1))
    assert (young.age, young.talent, old.talent) == (AGEING.declines - 1, 30, 27)


def test_it_retires_for_half_its_points_unless_it_is_the_only_adult():
    stable = birthday(AGEING.retires - 1, a_horse("b"), moxie=15)
    assert list(stable.state.horses) == ["b"]
    assert stable.state.pasture_points == (150 // 20 + 2 * 5) // 2
    assert birthday(AGEING.retires - 1)["dobbin"].age == AGEING.retires


def test_an_evergreen_puts_both_off():
    rules = with_perks("lifespan +3")
    stable = birthday(AGEING.declines + 1, a_horse("b"), rules=rules, quirks=("odd",))
    assert stable["dobbin"].talent == 30
    assert stable.view.breeding.retiring_age("dobbin") == AGEING.retires + 3
