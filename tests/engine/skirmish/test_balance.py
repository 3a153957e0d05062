"""What the lab says of combat. The runs are seeded."""

import json

import pytest

from horsegame.cli import main
from tests.support.skirmishes import COMBAT

PRICES = {name: weapon.price for name, weapon in COMBAT.weapons.items() if weapon.price}


@pytest.fixture
def lab(capsys):
    def lab(*words, runs=1500):
        assert main(["lab", *words, "--runs", str(runs), "--seed=1", "--jobs=1", "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return lab


@pytest.fixture
def fight(lab):
    return lambda ours, theirs, **more: lab("fight", "--side", ours, "--side", theirs, **more)


@pytest.mark.parametrize(("weapon", "rates"), [("sword", [0.5, 0.5]), ("axe", [0.75, 1])])
def test_the_lab_finds_the_printed_rates(lab, weapon, rates):
    found = lab("wounds", "--weapon", weapon, runs=3000)
    assert [found["significant_rate"], found["scar_rate"]] == pytest.approx(rates, abs=0.03)


@pytest.mark.parametrize("side", ["villager:axe", "villager:sword+leather, villager:bow, goblin"])
def test_mirrored_sides_win_equally_often(fight, side):
    first, second = fight(side, side, runs=6400)["sides"]
    assert first["win_rate"] == pytest.approx(second["win_rate"], abs=4 / 6400**0.5)


@pytest.mark.parametrize("weapon", ["sword", "axe"])
def test_an_even_three_a_side_is_dangerous_but_not_deadly(fight, weapon):
    for side in fight(*[f"3 villager:{weapon}"] * 2, runs=500)["sides"]:
        assert side["hurt_rate"] > 0.5
        assert 0 < side["death_rate"] < 0.1


def test_archers_against_archers_is_settled_long_before_the_fiftieth_round(fight):
    found = fight("3 villager:bow", "3 villager:bow", runs=300)
    assert found["draw_rate"] < 0.1 and found["mean_rounds"] < 25


def test_every_weapon_is_the_best_buy_for_something(fight):
    def against_brigands(kit):
        ours, theirs = fight(f"3 villager:{kit}", "3 brigand", runs=2000)["sides"]
        return ours["win_rate"], theirs["mean_scars"]

    wins, scars = {}, {}
    for kit in ("fists", "staff", "sword", "axe", "sword+sling", "sword+bow"):
        wins[kit], scars[kit] = against_brigands(kit)
    first = {name: wins[name] - wins["fists"] for name in ("staff", "sword", "axe")}
    second = {name: wins[f"sword+{name}"] - wins["sword"] for name in ("sling", "bow")}
    assert {*first, *second} == {*PRICES}
    # Whatever is dearer wins more fights, and whatever is cheaper wins more for each coin.
    for gains in (first, second):
        assert min(gains.values()) > 0
        assert sorted(gains, key=gains.get) == sorted(gains, key=PRICES.get)
        assert max(gains, key=lambda name: gains[name] / PRICES[name]) == min(gains, key=PRICES.get)
    # A scar halves a raider's bounty.
    assert 0 == scars["staff"] < scars["sword"] < scars["axe"]
