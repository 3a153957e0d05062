import sqlite3
from contextlib import closing

from horsegame import Campaign, EndWeek
from horsegame.bots.catalogue import sensible
from horsegame.bots.play import autoplay
from horsegame.campaign import history_of, save_of
from horsegame.history import Branches
from horsegame.store.folder import Folder
from horsegame.ui.screens.compare import WEEKS_CHARTED
from horsegame.ui.screens.graph import limbs_of, nodes_of
from tests.ui.player import playing


def test_the_graph_forks_where_the_branches_do():
    campaign = Campaign.create("Tree", seed=1, rules="classic")
    autoplay(campaign, sensible, 3)
    for name, turn in (("b", 3), ("c", 2)):
        campaign.branch(name, at=turn)
        campaign.switch(name)
        campaign.do(EndWeek())
    branches = Branches(campaign)
    nodes = nodes_of(limbs_of(branches, branches.all()), 1, 30)
    assert [f"{node.graph.plain} {node.week.turn}" for node in nodes] == [
        "  ◉   4",
        "◉ │   4",
        "│ │ ◉ 3",
        "├─● │ 3",
        "●   │ 3",
        "├───● 2",
        "●     2",
        "●     1",
    ]


async def test_the_example_opens_and_its_branches_can_be_compared_named_archived_and_played():
    async with playing() as player:
        await player.press("e", "t")
        player.sees("▶ main", "racing life", "bloodline")
        await player.click("compare", "racing life")
        player.sees("They parted in week 7", "(not in this future)", "dotted: score")
        await player.press("escape", "home", "n", *"foals", "enter")
        player.sees("foals")
        await player.press("a")
        assert "foals" not in player.text
        await player.press("v")
        player.sees("archived: foals")
        await player.click("switch", "racing life")
        player.sees("Example · racing life")
    assert Campaign.open("Example").branch_name == "racing life"


async def test_futures_far_apart_are_both_charted():
    campaign = Campaign.create("Long", seed=1, rules="classic", timed=False)
    campaign.branch("stayed")
    for _ in range(WEEKS_CHARTED + 5):
        campaign.do(EndWeek())
    async with playing(campaign) as player:
        await player.press("t")
        await player.click("compare", "▸stayed")
        player.sees("They parted in week 1", "■ stayed", "week 1 ", "Week 126")


async def test_scrubbing_shows_the_stable_as_it_stood(campaign):
    async with playing(campaign) as player:
        await player.press("t")
        assert len(player.view.horses) > 1 and " 2 " in player.rows[9]
        await player.press("end")
        assert " 2 " not in player.rows[9]


async def test_a_race_is_branched_from_its_third_round():
    async with playing() as player:
        await player.press("e", "t")
        await player.click("switch", "racing life", "timeline")
        race, timeline = next(history_of(player.app.campaign).races()), player.app.screen
        weeks = [(i.value.limb.branch.name, i.value.week.turn) for i in timeline.menu.items]
        await player.press("home", *["down"] * weeks.index(("racing life", race.turn)))
        await player.click("mid-week", "Round 3", "accept")
        player.sees(race.course, "round 3/")
        assert len(player.view.race.race.rounds) == 2


async def test_undo(campaign):
    digest = campaign.digest
    async with playing(campaign) as player:
        await player.press("a", "g", "enter", "z")
        player.sees("Week 9 of 24")
        assert campaign.digest == digest


async def test_the_load_screen_renames_copies_and_asks_before_deleting(campaign, saves):
    campaign.close()
    async with playing() as player:
        await player.press("l")
        player.sees("Farm", "9/24", "branches: main", str(campaign.view.score.total))
        await player.press("c", "enter", "n", *"farm", "enter")
        player.sees("already a campaign called 'Farm'")
        await player.press(*"s", "enter", "d", "enter")
        assert sorted(Folder().files()) == ["Farm", "farms"]
        await player.press("d", "down", "enter")
        assert list(Folder().files()) == ["Farm"]


async def test_a_damaged_save_is_listed_and_its_good_part_offered(campaign, saves):
    third_week = history_of(campaign).opening_of(3) + 1
    with closing(sqlite3.connect(saves / "Farm.sqlite")) as connection, connection:
        connection.execute("UPDATE log SET events = '[]' WHERE id = ?", [third_week])
    (saves / "Empty.sqlite").touch()
    async with playing() as player:
        await player.click("Load", "Empty  ")
        player.sees("Empty.sqlite is empty")
        await player.click("Farm", "enter open", "Rescue")
        player.sees("Farm rescued", "Week 3 of 24")


async def test_the_second_game_is_offered_a_reload_or_a_branch(campaign):
    for answer, where in (("Reload", "Farm · main "), ("Branch from here", "Farm · main 2")):
        async with playing(Campaign.open("Farm")) as player:
            turn = player.view.turn
            campaign.do(EndWeek())
            await player.press("g")
            await player.click(answer)
            player.sees(where, f"Week {turn + (answer == 'Reload')} of")


async def test_a_failed_write_is_explained_and_the_plan_is_kept(campaign):
    async with playing(campaign, notifications=True) as player:
        save_of(campaign).db.all("PRAGMA query_only = ON")
        await player.press("a", "g")
        player.sees("Cannot save")
        await player.press("g")
        player.sees("Week 9", "d20")
