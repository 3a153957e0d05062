"""The Stewards' Inquiry into a race with dice, on screen."""

import pytest

from horsegame import Campaign, Ride
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import next_command
from tests.support.player import playing
from tests.support.waiting import until


@pytest.fixture(autouse=True)
def briefly(monkeypatch):
    monkeypatch.setattr("horsegame.ui.screens.inquiry.page.cores", lambda: 1)
    monkeypatch.setattr("horsegame.inquiry.race.MOST_RUNS", 60)


async def test_a_race_is_reviewed_and_ridden_again_from_any_round():
    campaign = Campaign.create("Race", seed=1)
    while campaign.view.phase != "racing":
        campaign.do(next_command(BOTS["racing"], campaign.view, campaign.seed))
    for _ in range(campaign.view.race.race.course.rounds - 1):
        campaign.do(Ride())
    async with playing(campaign) as player:
        await player.press("h", "h")
        await player.click("Stewards' Inquiry")
        await until(lambda: "Closed" in player.text)
        player.sees("your orders", "the dice", "hold")
        await player.press("down", "down")
        await player.click("Branch at round 3")
        assert len(player.view.race.race.rounds) == 2
        player.sees("round 3 of")
