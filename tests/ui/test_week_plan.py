"""The week's plan is in the save from the moment that it is made."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from horsegame import Campaign, EndWeek
from horsegame.campaign import save_of
from horsegame.history import Branches
from horsegame.saves_folder import SavesFolder
from horsegame.store import database
from horsegame.ui.week_plan import WeekPlan
from tests.support.player import playing


def planned(campaign):
    """Gives the first horse a meet, as the board would, and returns the jobs."""
    horse = campaign.view.horses[0].id
    job = campaign.view.suggested_jobs()[horse]
    WeekPlan().as_of(campaign).give(horse, job)
    return {horse: job}


def jobs_on_continuing(name="Farm", branch=None):
    with Campaign.open(name, branch=branch) as campaign:
        return WeekPlan().as_of(campaign).jobs


def in_the_file(saves, sql, *values):
    with closing(sqlite3.connect(saves / "Farm.sqlite")) as db, db:
        return db.execute(sql, values).fetchall()


async def test_the_board_is_as_it_was_left_after_quitting_or_being_killed(campaign, saves):
    async with playing(campaign) as player:
        resting = player.text
        await player.press("a")
        jobs, expected = player.app.plan.jobs, next(row for row in player.rows if "Expect" in row)
        assert expected not in resting
        SavesFolder().copy("Farm", "Killed")  # The file, before anything has been closed.
        await player.press("q")
    assert jobs_on_continuing("Killed") == jobs
    SavesFolder().delete("Killed")
    async with playing() as player:
        await player.press("c")
        player.sees(expected)
        await player.press("g")
        assert {m.id: m.last_job for m in player.view.horses if m.last_job} == jobs


def test_a_plan_is_no_part_of_the_log_the_export_or_undo(campaign, saves):
    folder = SavesFolder()
    export, digest = folder.export("Farm"), campaign.digest
    tables = in_the_file(saves, "SELECT sql FROM sqlite_master")
    planned(campaign)
    assert (folder.export("Farm"), campaign.digest) == (export, digest)
    assert in_the_file(saves, "SELECT sql FROM sqlite_master") == tables
    assert folder.verify("Farm").ok
    campaign.do(EndWeek())
    campaign.undo()
    assert campaign.digest == digest
    assert jobs_on_continuing() == {}


def test_looking_at_a_plan_writes_nothing(campaign, saves):
    jobs = planned(campaign)
    before = (saves / "Farm.sqlite").read_bytes()
    assert jobs_on_continuing() == jobs
    assert (saves / "Farm.sqlite").read_bytes() == before


def test_each_branch_has_its_own_plan_which_follows_a_change_of_name(campaign):
    campaign.branch("side")
    jobs, plan = planned(campaign), WeekPlan()
    campaign.switch("side")
    assert plan.as_of(campaign).jobs == {}
    campaign.switch("main")
    assert plan.as_of(campaign).jobs == jobs
    Branches(campaign).rename("main", "trunk")
    assert plan.as_of(campaign).jobs == jobs


def test_a_horse_that_lost_its_meet_is_still_marked(campaign):
    ((first, job),) = planned(campaign).items()
    WeekPlan().as_of(campaign).give(campaign.view.horses[1].id, job)
    assert [mount.id for mount in WeekPlan().as_of(campaign).jobless] == [first]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:-9],
        lambda text: "[]",
        lambda text: b"\xff\x00",
        lambda text: text.replace('"turn":9', '"turn":8'),
        lambda text: text.replace('"turn":9', '"turn":9,"cards":[]'),
        lambda text: text.replace("compete", "juggle"),
        lambda text: text.replace('"what":"', '"what":"no-such-'),
        lambda text: text.replace('"jobs":{"', '"jobs":{"sold-'),
    ],
)
def test_an_unreadable_or_outdated_plan_is_dropped(campaign, saves, spoil):
    planned(campaign)
    ((text,),) = in_the_file(saves, "SELECT value FROM meta WHERE key = 'plan:main'")
    in_the_file(saves, "UPDATE meta SET value = ? WHERE key = 'plan:main'", spoil(text))
    assert SavesFolder().verify("Farm").ok
    assert WeekPlan().as_of(campaign).command == EndWeek()
    jobs = planned(campaign)
    assert jobs_on_continuing() == jobs


def test_a_game_that_has_fallen_behind_does_not_spoil_the_others_plan(campaign):
    with Campaign.open("Farm") as behind:
        campaign.do(EndWeek())
        jobs = planned(campaign)
        planned(behind)
    assert jobs_on_continuing() == jobs


async def test_a_plan_that_could_not_be_written_is_tried_again_on_quitting(campaign, monkeypatch):
    async with playing(campaign) as player:
        with monkeypatch.context() as locked:
            locked.setattr(database, "make_durable", lambda db: db.execute("PRAGMA query_only = 1"))
            await player.press("a")
        jobs = player.app.plan.jobs
        assert jobs and not save_of(campaign).meta("plan:main")
    assert jobs_on_continuing() == jobs


@pytest.mark.parametrize("answer", ["Keep as a new campaign", "Keep as a branch"])
async def test_plans_go_with_the_game_in_hand_when_its_file_is_replaced(campaign, saves, answer):
    backup = shutil.copy(saves / "Farm.sqlite", saves / "backup")
    campaign.do(EndWeek())
    campaign.branch("side")
    campaign.switch("side")
    on_the_side = planned(campaign)
    campaign.switch("main")
    async with playing(campaign) as player:
        shutil.copy(backup, saves / "Farm.sqlite")
        await player.press("a", "g")
        jobs = player.app.plan.jobs
        await player.click(answer)
    assert jobs_on_continuing(campaign.name) == jobs != {}
    assert jobs_on_continuing(campaign.name, "side") == on_the_side
