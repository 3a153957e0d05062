"""The review of a run, on screen."""

import pytest

from horsegame import Campaign, Sell
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import autoplay
from tests.support.player import playing
from tests.support.reviews import rested_to_the_end, use_the_plain_model
from tests.support.waiting import until
from tests.support.year import a_flier, a_year, saved


@pytest.fixture
def sold(monkeypatch):
    """Makes a run that was lost by selling a horse in week 21."""
    use_the_plain_model(monkeypatch)
    stable = a_year(a_flier("star"), a_flier("other"), week=21).when(Sell("star"))
    return lambda **options: saved(rested_to_the_end(stable), **options)


async def opened(player):
    await player.press("i")
    await until(lambda: "Closed" in player.text)


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_it_says_how_the_run_was_lost_and_one_click_goes_back_to_a_mistake(sold, size):
    campaign = sold()
    async with playing(campaign, size) as player:
        await opened(player)
        player.sees("Nobody was entered for the 1st leg", "chance to win", "100%", "✗leg")
        await player.click("You parted with Star")
        player.sees("Better: Keep Star.")
        await player.click("Branch at week 21")
        assert (player.view.turn, campaign.branch_name) == (21, "week 21 again")
        assert "Star" in player.view.nicknames.values()


async def test_a_mark_on_the_line_picks_its_moment_and_ironman_cannot_branch(sold):
    campaign = sold(ironman=True)
    async with playing(campaign) as player:
        await opened(player)
        table = next(y for y, row in enumerate(player.rows) if "Week" in row)
        marks = [
            (row.index(" ? ") + 1, y) for y, row in enumerate(player.rows[:table]) if " ? " in row
        ]
        await player.click_at(*min(marks))
        player.sees("[?]", "Better: Keep Star.")
        await player.press("right", "b")
        assert "Keep Star" not in player.text and "Branch" not in player.text
        assert campaign.branch_name == "main"


async def test_under_other_rules_the_line_is_the_score():
    campaign = Campaign.create("Plain", seed=1)
    autoplay(campaign, BOTS["sports"])
    async with playing(campaign) as player:
        await opened(player)
        player.sees("The line is the score", "luck", "points")
        assert "%" not in player.text and "Mistake" not in player.text
