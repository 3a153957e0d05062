"""A save is replaced under each screen of a campaign, and play goes on."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from horsegame import Campaign, EndWeek
from horsegame.campaign import SavedPlan, keep_plan
from horsegame.history import file_is_lost
from horsegame.store.spare import Spare
from horsegame.ui.screens.timeline.playing_on import PlayingOn
from horsegame.ui.widgets.background import BackgroundWork
from tests.support.player import playing, settled
from tests.support.routes import ROUTES, answer, follow

WAYS_OUT = "Keep as a new campaign", "Keep as a branch", "Reload"
BY_EVERY_WAY = {"StableScreen", "TimelineScreen", "CardRaceScreen", "FightScreen", "EndingScreen"}


@pytest.fixture(scope="module")
def shelf(tmp_path_factory, starts_of_routes):
    """The saves that routes start from, each with a backup made before anything was played."""
    folder = tmp_path_factory.mktemp("shelf")
    shutil.copytree(starts_of_routes, folder, dirs_exist_ok=True)
    for save in list(folder.glob("*.sqlite")):
        with closing(sqlite3.connect(shutil.copy(save, save.with_suffix(".backup")))) as db:
            db.executescript("""
                DELETE FROM log WHERE id > 1;
                DELETE FROM history WHERE row > 1;
                DELETE FROM snapshots WHERE row > 1;
                DELETE FROM branches;
                INSERT INTO branches VALUES ('main', 1, 0);
                UPDATE meta SET value = 'main' WHERE key = 'current';
            """)
    return folder


@pytest.fixture(autouse=True)
def no_slow_work(monkeypatch):
    """Bots and stewards work from what they were given, and never read the save."""
    monkeypatch.setattr(BackgroundWork, "_run", lambda _: None)
    monkeypatch.setattr(PlayingOn, "_play", lambda _: None)


async def find_it_replaced(app):
    """Makes a write, since only that is refused, and not every screen has one of its own."""
    with app.showing_refusals():
        keep_plan(app.campaign, SavedPlan(1, {}, (), "", ()))
    await settled(app)


def ways_out_of(screen):
    """Return the ways to try. All three end by leaving every screen, so most screens take one."""
    if screen in BY_EVERY_WAY:
        return WAYS_OUT
    return [WAYS_OUT[list(ROUTES).index(screen) % len(WAYS_OUT)]]


@pytest.mark.parametrize("screen", ROUTES)
async def test_play_goes_on(screen, shelf, saves):
    (name, branch), *actions = ROUTES[screen]
    saves.mkdir()
    shutil.copy(shelf / f"{name}.sqlite", saves)
    campaign = Campaign.open(name, branch=branch)
    async with playing(campaign) as player:
        app = player.app
        for way in ways_out_of(screen):
            await follow(app, actions)
            assert type(app.screen).__name__ == screen
            in_hand = campaign.digest
            turn = campaign.view.turn
            shutil.copy(shelf / f"{name}.backup", saves / f"{campaign.name}.sqlite")
            await find_it_replaced(app)
            await answer(app, way)
            await settled(app)
            assert not app.failure
            assert not file_is_lost(app.campaign)
            if way != "Reload":
                assert app.campaign.digest == in_hand
        await player.press()
        if way == "Reload":
            player.sees("Week 1")
        else:
            assert app.campaign.view.turn == turn
            assert getattr(app.screen, "campaign", app.campaign) is app.campaign


@pytest.mark.parametrize(
    ("keys", "words"),
    [(["enter", "enter"], "Week 10/24"), (["enter", "down", "down", "enter"], "Week 9/24")],
)
async def test_from_the_timeline_by_its_own_keys(campaign, saves, keys, words):
    backup = (saves / "Farm.sqlite").read_bytes()
    campaign.do(EndWeek())
    async with playing(campaign) as player:
        await player.press("t")
        (saves / "Farm.sqlite").write_bytes(backup)
        await player.press(*keys)
        player.sees(words, "Run week")


async def test_with_no_spare_copy_the_screens_say_why_and_it_can_be_reloaded(
    campaign, saves, monkeypatch
):
    monkeypatch.setattr(Spare, "db", None)
    backup = (saves / "Farm.sqlite").read_bytes()
    campaign.branch("side")
    campaign.do(EndWeek())
    async with playing(campaign, (120, 40)) as player:
        await player.press("t")
        (saves / "Farm.sqlite").write_bytes(backup)
        await player.press("down", "enter")
        player.sees("Farm.sqlite has been replaced")
        await player.press("escape", "a", "g")
        await player.click("Reload")
        player.sees("Week 9/24", "Run week")
