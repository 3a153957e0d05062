"""Getting hands ready for the Match's fight, with its odds known before anything is paid."""

import re

from horsegame import EndWeek
from horsegame.engine.skirmish.hands import Dismiss, Equip
from tests.support.player import playing
from tests.support.year import a_year, at_leg, saved


def before_the_fight(hands):
    return a_year(week=19, family="grimsdyke", hands=hands)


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


async def test_a_new_hand_takes_the_best_spares_and_gives_the_odds_that_were_shown():
    stable = before_the_fight(3)
    leaver = next(iter(stable.state.hands))
    for item in ("leather", "mail", "staff", "axe"):
        stable.when(Equip(leaver, item))
    stable.when(Dismiss(leaver))
    async with playing(saved(stable)) as player:
        await player.click("Yard", "Hands", stable.state.applicants[0].name)
        promised = odds_after("If you hire", player)
        await player.click("Hire ")
        player.sees("axe+mail")
        assert odds_after("The Match's fight", player) == promised
        assert player.view.balance == stable.state.balance - stable.rules.hands.fee


async def test_the_button_that_moves_a_hand_says_who_goes_where():
    stable = at_leg(1, family="grimsdyke", hands=2).when(EndWeek())
    name = stable.view.hands[0].name.split()[0]
    async with playing(saved(stable)) as player:
        await player.click("Begin", f"Move {name} to the rear")
        player.sees(f"{name} starts in the rear", f"Move {name} to the front")
