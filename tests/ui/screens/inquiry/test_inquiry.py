"""The Stewards' Inquiry on screen."""

from functools import partial

import pytest

from horsegame import Campaign, Ride
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import autoplay, next_command
from horsegame.history import history_of
from horsegame.inquiry.findings import Finding
from horsegame.inquiry.run import RunReview, review_run
from horsegame.lab.findings import Figure
from tests.support.blunders import planted, selling_the_best_horse, short_rules
from tests.support.player import playing
from tests.support.waiting import until


@pytest.fixture(autouse=True)
def briefly(monkeypatch):
    monkeypatch.setattr("horsegame.ui.screens.inquiry.page.cores", lambda: 1)
    monkeypatch.setattr(
        "horsegame.ui.screens.inquiry.run.review_run", partial(review_run, budget=9)
    )
    monkeypatch.setattr("horsegame.inquiry.race.MOST_RUNS", 60)


async def test_a_run_is_reviewed_and_one_click_goes_back_to_the_blunder(tmp_path):
    campaign, (week,) = planted("Sold", short_rules(tmp_path), 1, selling_the_best_horse, 3)
    async with playing(campaign) as player:
        await player.click("Inquiry")
        await until(lambda: "Closed" in player.text)
        player.sees("You chose  Sell", "lost │ gained")
        await player.click(f"Branch at week {week}")
        assert (player.view.turn, campaign.branch_name) == (week, f"week {week} again")
        main = history_of(Campaign.open("Sold", branch="main"))
        assert len(player.view.horses) == len(main.view_at(main.opening_of(week)).horses)


async def test_it_can_be_stopped_and_ironman_cannot_branch(tmp_path, monkeypatch):
    def half_done(record, jobs, stop):
        yield RunReview((Finding(2, 3, "", "Rest", "Polo", Figure(5, -9, 19), 4),), 0.5, 8)
        stop.wait()

    monkeypatch.setattr("horsegame.ui.screens.inquiry.run.review_run", half_done)
    campaign = Campaign.create("Iron", seed=1, rules=short_rules(tmp_path, 2), ironman=True)
    autoplay(campaign, BOTS["repeat"])
    async with playing(campaign) as player:
        await player.press("i")
        await until(lambda: "50%" in player.text)
        assert "Being heard" in player.text and "points, over" not in player.text
        await player.click("Stop here")
        await until(lambda: "Stopped early" in player.text)
        player.sees("Too close to call", "-19 to +9 points")
        await player.press("b")
        assert ("Branch" in player.text, campaign.branch_name) == (False, "main")


async def test_keys_may_be_pressed_before_there_is_any_finding(tmp_path, monkeypatch):
    def still_sitting(record, jobs, stop):
        yield RunReview((), 0.5, 8)
        stop.wait()

    monkeypatch.setattr("horsegame.ui.screens.inquiry.run.review_run", still_sitting)
    campaign = Campaign.create("Early", seed=1, rules=short_rules(tmp_path, 2))
    autoplay(campaign, BOTS["repeat"])
    async with playing(campaign) as player:
        await player.press("i", "up", "question_mark", "escape")
        await until(lambda: "50%" in player.text)
        assert player.app.screen.table.cursor_row == 0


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
