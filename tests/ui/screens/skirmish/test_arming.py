"""Getting hands ready for the Match's fight, with its odds known before anything is paid."""

import re

import pytest

from horsegame import EndWeek
from horsegame.engine.skirmish.hands import Dismiss, Equip
from tests.support.player import playing
from tests.support.year import a_year, at_leg, saved


def before_the_fight(hands, **more):
    return a_year(week=19, family="grimsdyke", hands=hands, **more)


def odds_after(words, player):
    return re.search(rf"{words}.*?((about|under|over) \d+%) to win", " ".join(player.rows))[1]


async def test_each_piece_of_kit_shows_the_odds_that_buying_it_gives():
    async with playing(saved(before_the_fight(3))) as player:
        await player.click("Yard", "Hands")
        today = odds_after("The Match's fight", player)
        await player.click("Arm ")
        assert odds_after("you now have", player) == today
        promised = odds_after("Mail", player)
        await player.click("Mail")
        assert odds_after("The Match's fight", player) == promised != today


async def test_a_new_hand_takes_the_best_spares():
    stable = before_the_fight(3)
    leaver = next(iter(stable.state.hands))
    for item in ("leather", "mail", "staff", "axe"):
        stable.when(Equip(leaver, item))
    stable.when(Dismiss(leaver))
    async with playing(saved(stable)) as player:
        await player.click("Yard", "Hands", stable.state.applicants[0].name)
        await player.click(f"Hire {stable.state.applicants[0].name.split()[0]}")
        player.sees("axe+mail")
        assert player.view.balance == stable.state.balance - stable.rules.hands.fee


@pytest.mark.parametrize(
    ("balance", "price", "kit"),
    [(2000, 50 + 4 * (55 + 110), ("axe", "mail")), (180, 50 + 4 * 30, ("sword", "leather"))],
)
async def test_one_button_hires_and_arms_for_the_price_and_the_odds_that_it_shows(
    balance, price, kit
):
    async with playing(saved(before_the_fight(3, balance=balance))) as player:
        await player.click("Yard", "Hands")
        promised = odds_after("arm everybody", player)
        await player.click(f"Hire 1 and arm everybody: {price}c")
        assert player.view.balance == balance - price
        assert [(hand.weapon, hand.armour) for hand in player.view.hands] == [kit] * 4
        assert odds_after("The Match's fight", player) == promised
        assert "everybody" not in player.text


async def test_arming_everybody_for_a_ruin_hires_nobody_and_leaves_the_bills_covered():
    async with playing(saved(a_year(week=8, hands=2, balance=200))) as player:
        await player.click("Yard", "Hands", "Arm everybody")
        assert len(player.view.hands) == 2 and all(hand.armour for hand in player.view.hands)
        assert player.view.money.bill.most <= player.view.balance < 200


async def test_the_button_that_moves_a_hand_says_who_goes_where():
    stable = at_leg(1, family="grimsdyke", hands=2).when(EndWeek())
    name = stable.view.hands[0].name.split()[0]
    async with playing(saved(stable)) as player:
        await player.click("Begin", f"Move {name} to the rear")
        player.sees(f"{name} starts in the rear", f"Move {name} to the front")
