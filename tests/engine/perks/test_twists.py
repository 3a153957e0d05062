from collections import Counter

import pytest
from pytest import approx

from horsegame import Assign, Job
from horsegame.engine.model.dice import Dice
from horsegame.engine.stable.sports import Terms, attempt, prospect_of
from tests.support.rulesets import CLASSIC
from tests.support.stables import a_horse
from tests.support.yard import CALM, VILLAGE, at, terms

GREY = {"colour": "white"}


@pytest.mark.parametrize(
    ("sport", "horse", "need"),
    [
        ("ring-jousting", {}, 10),
        ("ring-jousting", {"streak": 2}, 12),
        ("ring-jousting", {"streak": 9}, 14),
        ("ring-jousting", {"streak": -3}, 10),
        ("lemon-sticking", {"spirit": 6}, 10),
        ("lemon-sticking", {"spirit": 5}, 14),
        ("chariot-racing", {}, 9),
        ("chariot-racing", GREY, 14),
        ("ballroom-dancing", {"scars": ("head", "legs")}, 6),
        ("polo", {"type": "pony"}, 14),
        ("polo", {"type": "draft-horse"}, 8),
        ("running-and-jumping", {"razzledazzle": 17}, 17),
        ("running-and-jumping", {"razzledazzle": 4}, 10),
        ("high-dive-and-swimming", {}, 13),
        ("high-dive-and-swimming", {"spirit": 9}, 8),
        ("horsegammon", {"meets": 3}, 9),
        ("horsegammon", {"meets": 8}, 11),
        ("horsegammon", {"meets": 99}, 14),
        ("social-etiquette", {}, 13),
        ("social-etiquette", {"moxie": 15, "gumption": 9}, 12),
    ],
)
def test_a_twist_moves_the_need(sport, horse, need):
    assert terms(at(sport, a_horse(**horse), a_horse("mate", **GREY))).need == need


def compete(sport, *rolls, **horse):
    return at(sport, a_horse(**horse)).when(Assign({"dobbin": Job("compete", sport)}), sport=rolls)


def test_the_ballroom_pays_for_markings():
    stable = compete("ballroom-dancing", 10, markings=("blaze", "socks"))
    assert stable.paid("prizes") == 10 * (VILLAGE.prize * 140 // 100)


def test_the_duck_gives_a_loser_a_second_roll():
    assert compete("basket-duck", 20, 7).paid("prizes") == 7 * VILLAGE.prize
    assert compete("basket-duck", 20, 8, 10).paid("prizes") == 0


def test_horseball_costs_spirit_win_or_lose_but_a_win_never_breaks_a_horse():
    assert compete("horseball", 1)["dobbin"].spirit == 7
    assert compete("horseball", 20, 10)["dobbin"].spirit == 7
    assert compete("horseball", 1, spirit=2)["dobbin"].spirit == 1


def test_riddling_brings_evolution_closer():
    assert compete("rhyming-and-riddling", 1, evolves=20)["dobbin"].evolves == 17


def test_wins_and_losses_make_streaks():
    assert compete("polo", 1, streak=2)["dobbin"].streak == 3
    assert compete("polo", 1, streak=-2)["dobbin"].streak == 1
    assert compete("polo", 20, 10, streak=2)["dobbin"].streak == -1


def test_a_sports_champion_is_worth_more_than_a_nag():
    champion = at("polo", a_horse(), grade="grand")
    champion.when(Assign({"dobbin": Job("compete", "polo")}), sport=[1])
    renown = CALM.card.grades["grand"].renown
    assert champion.view.horses[0].worth == 150 + renown * CALM.market.worth_of_fame > 150


def test_the_odds_shown_hold_with_every_effect_at_once():
    odd = Terms(12, 9, 20, loss=2, strain=3, consolation=30, second_chance=6)
    dice, sums, runs = Dice("odds"), Counter(), 20_000
    for _ in range(runs):
        entry = attempt(odd, CALM, dice)
        sums.update(win=entry.won, prize=entry.prize if entry.won else 30)
        sums.update(loss=3 if entry.won else entry.spirit_loss, slump=entry.spirit_loss >= 6)
    odds = prospect_of(odd, 6, False, CALM)
    assert odds.win == approx(0.45 + 0.55 * 0.3)
    assert [sums[key] / runs for key in ("win", "prize", "loss", "slump")] == approx(
        [odds.win, odds.prize, odds.spirit_loss, odds.slump], rel=0.05
    )


def test_classic_has_no_twists():
    assert not any(sport.perks for sport in CLASSIC.sports.values())
