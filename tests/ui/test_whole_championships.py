"""Whole Championships on screen: a new year by keys and by mouse, and the end of an older one."""

import shutil

import pytest

from horsegame import Campaign, Job
from horsegame.campaign import save_of
from horsegame.store.verify import verify_save
from tests.fixtures.kept import FIXTURES
from tests.support.owners import Keys, Mouse
from tests.support.player import playing
from tests.support.year import LENIENT


async def play_the_week(owner):
    """Take the head lad's plan, and deal with whatever comes of it."""
    if owner.player.view.suggested_jobs():
        await owner.answer("a", "Suggest")
    await owner.answer("g", "Run week")
    await owner.reach_the_stable()


@pytest.mark.parametrize(("owner", "family"), [(Keys, "bronzewind"), (Mouse, "nuns")])
@pytest.mark.usefixtures("hasty")
async def test_a_whole_championship(owner, family):
    campaign = Campaign.create("Year", seed=5, rules=LENIENT, family=family)
    async with playing(campaign) as player:
        owner = owner(player)
        await owner.reach_the_stable()
        while not player.view.over:
            if player.view.turn == 20:
                for _ in range(2):  # A horse for each leg.
                    await owner.answer("d", "Market  Yard")
                    await owner.answer("enter", "Buy ")
                    await owner.answer("escape", "Back")
            await play_the_week(owner)

        view = player.view
        assert (view.turn, view.ending) == (24, "won")
        assert len({leg.horse for leg in view.match.legs} - {""}) == 3
        assert owner.met["CallScreen"] >= 1 + 3 + 2 * 3  # The arrival, the cups and the legs.
        assert owner.met.keys() >= {"DraftScreen", "LearningScreen", "ContestScreen", "Scene"}
        assert owner.met["CardRaceScreen"] >= 2
        player.sees("won the", f"{view.score.total:,}")
        assert verify_save(save_of(player.app.campaign)).ok


async def test_an_older_save_is_played_to_its_final_and_wins_it_with_dice(saves):
    saves.mkdir()
    shutil.copy(FIXTURES / "format-1-v6" / "retired.sqlite", saves)
    async with playing(Campaign.open("retired", branch="duel")) as player:
        owner = Keys(player)
        await player.click("The Bronzewinds")
        player.sees("Week 24", "Lake Sentimental")
        await player.press("escape")
        while player.view.turn < 24:
            await play_the_week(owner)
        player.sees("Win the final this week")
        await player.press("a")
        assert Job("race", "final") in player.app.plan.jobs.values()
        await player.press("g", "enter")  # The week's meets come first.
        player.sees("THE FINAL", "Hold", "Surge")
        await owner.reach_the_stable()
        assert player.view.ending == "won"
        assert verify_save(save_of(player.app.campaign)).ok
