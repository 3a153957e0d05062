"""Every scene is in its season, and the Lake is the last of them."""

import pytest

from horsegame import Assign, EndWeek, Job
from horsegame.ui.art.canvas import brightness
from horsegame.ui.widgets.picture import Picture
from tests.support.player import playing
from tests.support.year import HORSEBALL, a_flier, a_learner, a_year, at_leg, saved


def snow_on_the_ground(player):
    """Whether most of the lower half of the picture is nearly white."""
    canvas = player.app.screen.query(Picture).first().canvas
    pixels = [pixel for row in canvas.rows[canvas.height // 2 :] for pixel in row]
    return sum(brightness(pixel) > 0.72 for pixel in pixels) > len(pixels) / 3


@pytest.mark.parametrize(("week", "snow"), [(8, False), (18, False), (19, True)])
async def test_a_meet_is_shown_in_the_season_of_its_own_week(week, snow):
    async with playing(saved(a_year(week=week, meets=[HORSEBALL]))) as player:
        player.app.plan.give("dobbin", Job("compete", "horseball"))
        await player.press("g")
        if week == 18:  # Autumn's cup, which it sits out.
            await player.click("Run the week anyway")
        if "Cup" in player.rows[0]:  # The family has a word about it.
            await player.click("Carry on")
        player.sees("Horseball")
        assert snow_on_the_ground(player) == snow


async def test_a_contest_and_a_fight_in_winter_are_on_snow():
    contest = at_leg(1, family="nuns").when(Assign({"dobbin": Job("contest", "basket-duck")}))
    fight = at_leg(1, family="grimsdyke", hands=2).when(EndWeek())
    for name, stable in (("Contest", contest), ("Fight", fight)):
        async with playing(saved(stable, name)) as player:
            assert snow_on_the_ground(player)


async def test_the_last_meets_come_before_the_lake_and_only_the_ending_after_it():
    stable = at_leg(3, a_flier(), a_learner(), won=(False, False), meets=[HORSEBALL])
    async with playing(saved(stable)) as player:
        player.app.plan.give("flier", Job("race", "final"))
        player.app.plan.give("dobbin", Job("compete", "horseball"))
        await player.press("g")
        player.sees("Week 24", "Horseball")
        await player.click("Carry on")
        await player.click("Begin")
        player.sees("FOR A FOAL")
        assert snow_on_the_ground(player)
        await player.press("k")
        await player.click("Let him ride")
        await player.click("Carry on")
        while "Carry on" in player.text:
            assert "leaves you" not in player.text
            await player.click("Carry on")
        assert player.view.over and "leaves you" not in player.text
