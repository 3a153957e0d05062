"""The builders, the league, happenings, a horse's life, the pasture and a very big stable."""

import pytest

from horsegame import Assign, Buy, Campaign, EndWeek, PickHorse, Retire
from tests.support.player import playing

RICH = "raids = false\nfate = false\n[start]\npurse_unit = 20000\n"


@pytest.fixture
def start(tmp_path):
    def started(rules=RICH, **options):
        (tmp_path / "house.toml").write_text(rules, "utf-8")
        campaign = Campaign.create("Life", seed=1, rules=tmp_path / "house.toml", **options)
        campaign.do(PickHorse("founder/1"))
        return campaign

    return started


async def test_plans_arrive_a_few_at_a_time_and_one_is_built(start):
    campaign = start()
    campaign.do(EndWeek())
    async with playing(campaign) as player:
        await player.press("u")
        player.sees("Hayloft", "Gallops", "Foaling Barn")
        assert "Infirmary" not in player.text
        await player.press("down", "enter")
        assert player.view.yard.buildings == {"hayloft": 1} and player.view.week.action is None
        player.sees("✓ built")


async def test_the_board_explains_each_twist(start):
    async with playing(start()) as player:
        for row in player.app.page.board.jobs.rows[:6]:
            player.sees(player.view.rules.sports[row.job.what].about)
            await player.press("down")


async def test_the_league_shows_rivals_and_goals(start):
    async with playing(start(), (120, 40)) as player:
        await player.click("Races", "League", "The Bronzewinds")
        player.sees(
            "Parish League", "Your stable", "They hold the Lake", "Bronze ", "Goals for year 1"
        )


@pytest.mark.parametrize("answer", [("2",), ("down", "enter")])
async def test_a_happening_follows_the_report_and_is_answered(start, answer):
    campaign = start("raids = false\n[fate]\nfirst_turn = 2\nchance = 100\n")
    async with playing(campaign) as player:
        await player.press("a", "g", "enter")
        question = player.view.question
        player.sees(question.title, *(option.label[:12] for option in question.options))
        await player.press("q", "c")
        assert player.view.question.id == question.id
        await player.press("1" if question.options[1].closed else answer[0], *answer[1:])
        player.sees(question.title, "Carry on")
        await player.press("enter")
        player.sees("Run week")


async def test_a_life_is_told_in_the_paddock_and_again_at_grass(start):
    campaign = start()
    for _ in range(4):
        campaign.do(Assign(campaign.view.suggested_jobs()))
    horse = campaign.view.horses[0]
    async with playing(campaign, (120, 40)) as player:
        await player.press("h")
        form = next(row for row in player.rows if "Results " in row).split("Results ")[1].split()
        assert (form.count("W"), len(form)) == (horse.meets_won, horse.meets) != (0, 0)
        await player.press("escape", "p")
        player.sees("Nobody has retired")
        campaign.do(Retire(horse.id))
        await player.press("escape", "p")
        player.sees(horse.name)
        await player.press("enter")
        player.sees("founded the stable", "was retired to pasture")


async def test_forty_mounts_are_sorted_found_and_put_to_work_in_a_few_keys(start):
    campaign = start(timed=False)
    for _ in range(39):
        campaign.do(Buy())
    campaign.do(EndWeek())
    async with playing(campaign) as player:
        await player.click("Yard", "Roster")
        await player.press("end", "enter")
        player.sees("◀", campaign.view.horses[-1].nickname)
        assert len({mount.nickname for mount in campaign.view.horses}) == 40
        await player.press("r")
        await player.click("Moxie")
        assert player.app.page.table.value.moxie == max(m.moxie for m in campaign.view.horses)
        await player.press("escape", "a", "g", "enter")
        assert sum(mount.meets for mount in player.view.horses) == 6
