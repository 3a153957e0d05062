import sqlite3
import threading
from contextlib import closing

import pytest

from horsegame import Campaign, EndWeek, saves_folder
from horsegame.campaign import history_of
from horsegame.store import database, folder_cache
from horsegame.store.folder import Folder
from tests.support.player import playing
from tests.support.waiting import until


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
        assert (player.app.campaign.name, player.view.turn) == ("Farm rescued", 3)


async def test_the_second_game_is_offered_a_reload_or_a_branch(campaign):
    for answer, where in (("Reload", "Farm   Week"), ("Branch from here", "Farm · main 2")):
        async with playing(Campaign.open("Farm"), (120, 40)) as player:
            turn = player.view.turn
            campaign.do(EndWeek())
            await player.press("a", "g")
            await player.click(answer)
            player.sees(where, f"Week {turn + (answer == 'Reload')}/24")


async def test_a_failed_write_is_explained_and_the_plan_is_kept(campaign, monkeypatch):
    async with playing(campaign, notifications=True) as player:
        with monkeypatch.context() as locked:
            locked.setattr(database, "make_durable", lambda db: db.execute("PRAGMA query_only = 1"))
            await player.press("a", "g")
        player.sees("Cannot save")
        await player.press("g")
        player.sees("Week 9", "rolled")


@pytest.mark.parametrize(
    ("answer", "where", "week"),
    [
        ("Keep as a new campaign", "Farm 2   Week", 10),
        ("Keep as a branch", "Farm · main 2", 10),
        ("Reload", "Farm   Week", 9),
    ],
)
async def test_a_replaced_save_can_be_kept_or_reloaded(campaign, saves, answer, where, week):
    backup = (saves / "Farm.sqlite").read_bytes()
    campaign.do(EndWeek())
    async with playing(campaign, (120, 40)) as player:
        (saves / "Farm.sqlite").write_bytes(backup)
        await player.press("t")
        player.sees("What happened", " 10 ")
        await player.press("escape", "a", "g")
        player.sees("The save has been replaced")
        await player.click(answer)
        player.sees(where, f"Week {week}/24")


async def test_saves_are_listed_before_they_have_been_read(campaign, monkeypatch):
    may_read, read = threading.Event(), saves_folder.summary_of
    monkeypatch.setattr(saves_folder, "summary_of", lambda *save: may_read.wait(30) and read(*save))
    async with playing() as player:
        await player.pilot.press("l")
        await until(lambda: "Reading" in player.text)
        player.sees("Farm")
        may_read.set()
        await until(lambda: "9/24" in player.text)


async def test_load_shows_a_save_that_was_played_since_it_was_last_listed(campaign, monkeypatch):
    monkeypatch.setattr(folder_cache, "SETTLING", 0)
    async with playing() as player:
        await player.press("l")
        player.sees("9/24", "seed 1 · branches: main")
        await player.press("escape")
        campaign.do(EndWeek())
        await player.press("l")
        player.sees("10/24")


async def test_many_branches_do_not_crowd_the_campaigns_off_load(campaign):
    for n in range(30):
        campaign.branch(f"what if I had done thing {n}")
    async with playing(size=(200, 50)) as player:
        await player.press("l")
        player.sees("thing 3 and 26 more", "9/24")
