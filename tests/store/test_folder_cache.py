"""`list` and the hall read only the saves that have changed, and never show a stale answer."""

import json
import os
import shutil
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from horsegame import Campaign, EndWeek, cli, saves_folder
from horsegame.saves_folder import FINISHES, SUMMARIES, SavesFolder
from horsegame.store import database, folder_cache, hall_of_fame
from horsegame.store.save import Save
from tests.support.disks import a_full_disk
from tests.support.runs import rested
from tests.support.terminal import GAME

SETTLING = 0.03
"""Seconds. It is longer than a tick of the clock of any disk that tests are run on."""
AS_PLAYED = {"One": ("1", ["main"]), "Two": ("2", ["main"])}


@pytest.fixture(scope="module")
def two_runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("two runs")
    rested("One", seed=1, saves=folder).close()
    rested("Two", seed=2, saves=folder).close()
    return folder


@pytest.fixture(autouse=True)
def opened(two_runs, saves, monkeypatch):
    """Two finished runs that have been seen, and the names of the saves opened since."""
    names = []

    def counted(path, name=""):
        names.append(name)
        return Save(path, name)

    shutil.copytree(two_runs, saves)
    monkeypatch.setattr(folder_cache, "SETTLING", SETTLING * 10**9)
    monkeypatch.setattr(saves_folder, "Save", counted)
    monkeypatch.setattr(hall_of_fame, "Save", counted)
    shown()
    names.clear()
    return names


def listed():
    """Each campaign's seed and branches, or why it will not open."""
    folder = SavesFolder()
    return {
        name: each.code if isinstance(each, Exception) else (each.seed, each.branches)
        for name, each in folder.summaries(folder.files())
    }


def in_the_hall():
    return {each.name: each for each in SavesFolder().finishes() if each}


def shown():
    """The list and the hall, once every save has settled."""
    time.sleep(2 * SETTLING)
    return listed(), in_the_hall()


def test_saves_that_have_been_seen_are_not_opened_again(opened, capsys):
    assert cli.main(["list", "--json"]) == 0
    hall = in_the_hall()
    assert opened == []
    campaigns = json.loads(capsys.readouterr().out)["campaigns"]
    assert [each["name"] for each in campaigns] == ["One", "Two"]
    for each in campaigns:
        with Campaign.open(each["name"]) as campaign:
            assert each["score"] == hall[campaign.name].score == campaign.view.score.total
            assert (each["turn"], each["over"], each["branches"]) == (24, True, ["main"])


def test_a_campaign_with_no_finish_is_not_opened_again_either(opened):
    Campaign.create("New", rules="classic").close()
    shown()
    opened.clear()
    assert set(in_the_hall()) == {"One", "Two"}
    assert opened == []


def test_only_a_save_that_another_process_has_changed_is_read_again(opened):
    subprocess.run([*GAME, "branch", "One", "side", "--at", "3"], check=True, capture_output=True)
    campaigns, hall = shown()
    assert campaigns == AS_PLAYED | {"One": ("1", ["main", "side"])}
    assert list(hall["One"].marks) == ["branched"]
    assert opened == ["One", "One"]


@pytest.mark.skipif(os.name != "posix", reason="Windows has no time of the last change")
def test_a_save_overwritten_with_its_size_and_date_kept(saves):
    path = saves / "One.sqlite"
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(b"main", b"mane"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert shown()[0]["One"] != AS_PLAYED["One"]


def test_saves_that_change_places(saves):
    _, before = shown()
    (saves / "One.sqlite").rename(saves / "aside")
    (saves / "Two.sqlite").rename(saves / "One.sqlite")
    (saves / "aside").rename(saves / "Two.sqlite")
    campaigns, hall = shown()
    assert campaigns == {"One": AS_PLAYED["Two"], "Two": AS_PLAYED["One"]}
    assert hall["One"].hash == before["Two"].hash


def test_saves_copied_in_renamed_and_deleted(saves):
    shutil.copy2(saves / "One.sqlite", saves / "Copy.sqlite")
    (saves / "Two.sqlite").rename(saves / "Moved.sqlite")
    (saves / "One.sqlite").unlink()
    campaigns, hall = shown()
    assert campaigns == {"Copy": AS_PLAYED["One"], "Moved": AS_PLAYED["Two"]}
    assert set(hall) == {"Copy", "Moved"}


def test_a_save_that_is_damaged_and_then_restored(saves):
    path = saves / "One.sqlite"
    whole = path.read_bytes()
    path.write_bytes(whole[:-5000])
    campaigns, hall = shown()
    assert (campaigns["One"], set(hall)) == ("damaged", {"Two"})
    path.write_bytes(whole)
    assert shown()[0] == AS_PLAYED


def test_a_save_that_was_busy_is_tried_again(saves, monkeypatch):
    monkeypatch.setattr(database, "BUSY_TIMEOUT", 0)
    (saves / "One.sqlite").touch()
    with closing(sqlite3.connect(saves / "One.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert shown()[0]["One"] == "busy"
    campaigns, hall = shown()
    assert (campaigns, set(hall)) == (AS_PLAYED, {"One", "Two"})


@pytest.mark.parametrize("linked", [False, True])
def test_a_change_that_is_still_in_a_write_ahead_log(saves, tmp_path, linked):
    path = saves / "One.sqlite"
    if linked:
        path.symlink_to(path.rename(tmp_path / "elsewhere.sqlite"))
    with closing(sqlite3.connect(path)) as other:
        other.execute("PRAGMA journal_mode = WAL")
    shown()
    stamp = database.stamp_of(path)
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("INSERT INTO branches VALUES ('side', 1, 0)")
        assert database.stamp_of(path) == stamp
        campaigns, hall = shown()
    assert campaigns["One"] == ("1", ["main", "side"])
    assert list(hall["One"].marks) == ["branched"]


def test_two_writes_in_one_tick_of_a_coarse_clock(monkeypatch):
    now = time.time_ns()
    monkeypatch.setattr(folder_cache, "time_ns", lambda: now + 1)
    monkeypatch.setattr(folder_cache, "stamp_of", lambda _: database.Stamp(1, 1, now, now))
    assert listed() == AS_PLAYED
    with Campaign.open("One") as campaign:
        campaign.branch("side")
    assert listed()["One"] == ("1", ["main", "side"])


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(path.read_bytes()[:-1]),
        lambda path: path.write_bytes(path.read_bytes()[:40] + b"?!" + path.read_bytes()[42:]),
        lambda path: path.write_text("Dear diary"),
    ],
)
def test_a_cache_that_is_missing_or_damaged_is_made_again(saves, opened, spoil):
    before = shown()
    spoil(saves / SUMMARIES)
    spoil(saves / FINISHES)
    assert shown() == shown() == before
    assert sorted(opened) == ["One", "One", "Two", "Two"]


def test_another_versions_cache_is_not_used(opened, monkeypatch):
    monkeypatch.setattr(folder_cache, "VERSION", "99.0.0")
    assert listed() == AS_PLAYED
    assert sorted(opened) == ["One", "Two"]


def test_a_cache_that_cannot_be_written_changes_no_answer_and_leaves_no_draft(saves):
    with Campaign.open("One") as campaign:
        campaign.branch("side")
    (saves / FINISHES).unlink()
    (saves / FINISHES).mkdir()
    files = set(saves.iterdir())
    for _ in range(2):
        with a_full_disk():
            campaigns, hall = shown()
        assert (campaigns["One"], set(hall)) == (("1", ["main", "side"]), {"One", "Two"})
    assert set(in_the_hall()) == {"One", "Two"}
    assert set(saves.iterdir()) == files


def test_a_game_that_writes_its_cache_late_does_not_bring_back_an_old_answer(saves):
    (saves / SUMMARIES).unlink()
    slow = SavesFolder().summaries({"One": saves / "One.sqlite"})
    next(slow)
    with Campaign.open("One") as campaign:
        campaign.undo()
        campaign.branch("side")
        campaign.do(EndWeek())
    shown()
    slow.close()
    assert listed()["One"] == ("1", ["main", "side"])


def test_several_games_list_at_once(saves, opened):
    (saves / SUMMARIES).unlink()
    with ThreadPoolExecutor(4) as games:
        assert list(games.map(lambda _: listed(), range(4))) == [AS_PLAYED] * 4
    opened.clear()
    assert (listed(), opened) == (AS_PLAYED, [])


def test_a_reading_that_is_given_up_keeps_what_it_has_read(saves, opened):
    (saves / SUMMARIES).unlink()
    with closing(SavesFolder().summaries(SavesFolder().files())) as reading:
        next(reading)
    assert listed() == AS_PLAYED
    assert sorted(opened) == ["One", "Two"]
