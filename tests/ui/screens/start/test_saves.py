import sqlite3
from contextlib import closing

from horsegame import Campaign, EndWeek
from horsegame.campaign import history_of
from horsegame.store import database
from horsegame.store.folder import Folder
from tests.support.player import playing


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


async def test_a_failed_write_is_explained_and_the_plan_is_kept(campaign, monkeypatch):
    async with playing(campaign, notifications=True) as player:
        with monkeypatch.context() as locked:
            locked.setattr(database, "make_durable", lambda db: db.execute("PRAGMA query_only = 1"))
            await player.press("a", "g")
        player.sees("Cannot save")
        await player.press("g")
        player.sees("Week 9", "d20")
