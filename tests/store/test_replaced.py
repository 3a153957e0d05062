"""A save that a sync tool or a restored backup replaces under an open game."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from horsegame import Campaign, EndWeek, Refusal, Rename
from horsegame.campaign import history_of, save_of
from horsegame.history import Branches, digest_at, file_is_lost, mark_bot_played
from horsegame.saves_folder import SavesFolder
from horsegame.store import database, spare


def begin(saves=None, seed=1, **terms):
    campaign = Campaign.create("a", seed=seed, rules="classic", saves=saves, **terms)
    campaign.do(EndWeek())
    return campaign


def rename(campaign, name):
    campaign.do(Rename(campaign.view.horses[0].id, name))


def moved_over(source, path):
    source.replace(path)


def copied_over(source, path):
    path.write_bytes(source.read_bytes())


@pytest.fixture
def replaced(saves, tmp_path):
    """An open game in week 3, whose file is another now; and that file's digest."""
    opened = []

    def replaced(kind, put=copied_over, **terms):
        opened.append(here := begin(**terms))
        if kind == "another":
            begin(tmp_path, seed=2).close()
        else:
            shutil.copy(saves / "a.sqlite", tmp_path)
        with Campaign.open("a", saves=tmp_path) as there:
            for _ in range(0 if kind == "older" else 2):
                there.do(EndWeek())
        rename(here, "Laptop")
        here.do(EndWeek())
        opened.append(list(history_of(here).ledger()))
        put(tmp_path / "a.sqlite", saves / "a.sqlite")
        return here, there.digest, opened.pop()

    yield replaced
    opened[0].close()


@pytest.mark.parametrize("put", [moved_over, copied_over])
@pytest.mark.parametrize("kind", ["older", "diverged", "another"])
def test_no_write_touches_it_and_the_past_in_hand_is_still_read(replaced, saves, kind, put):
    here, theirs, ledger = replaced(kind, put)
    before, branches = (saves / "a.sqlite").read_bytes(), Branches(here)
    for write in 2 * [
        lambda: here.do(EndWeek()),
        here.undo,
        lambda: here.switch("other"),
        lambda: branches.add("b", 1),
        lambda: branches.rename("main", "b"),
        lambda: branches.archive("b", True),
        lambda: mark_bot_played(here),
        lambda: save_of(here).refresh_caches(always=True),
    ]:
        with pytest.raises(Refusal, match="has been replaced") as refused:
            write()
        assert refused.value.code == "stale"
    assert list(history_of(here).ledger()) == ledger
    assert (saves / "a.sqlite").read_bytes() == before
    here.switch("main")
    assert here.digest == theirs
    here.do(EndWeek())
    assert SavesFolder().verify("a").ok


@pytest.mark.parametrize("kind", ["older", "diverged"])
def test_the_game_in_hand_is_kept_as_a_branch(replaced, kind):
    here, theirs, ledger = replaced(kind)
    mine = here.digest
    here.branch("mine")
    here.switch("mine")
    assert (here.digest, list(history_of(here).ledger())) == (mine, ledger)
    here.do(EndWeek())
    here.switch("main")
    assert here.digest == theirs and SavesFolder().verify("a").ok


def test_keeping_an_earlier_week_brings_the_rest_along(replaced):
    here, _, _ = replaced("diverged")
    mine = here.digest
    here.branch("early", at=1)
    here.switch("main 2")
    assert here.digest == mine and SavesFolder().verify("a").ok


@pytest.mark.parametrize(("kind", "ironman"), [("another", False), ("older", True)])
def test_where_it_cannot_be_a_branch_it_is_kept_as_a_campaign(replaced, kind, ironman):
    here, theirs, ledger = replaced(kind, ironman=ironman)
    mine = here.digest
    with pytest.raises(Refusal, match="ironman" if ironman else "another campaign"):
        here.branch("mine")
    here.save_as("b")
    assert (here.name, here.digest, list(history_of(here).ledger())) == ("b", mine, ledger)
    here.do(EndWeek())
    with Campaign.open("a") as there:
        assert there.digest == theirs and SavesFolder().verify("b").ok


def test_a_change_that_the_files_size_and_times_miss_is_still_caught(replaced, monkeypatch):
    monkeypatch.setattr(database, "stamp_of", lambda _: database.Stamp(1, 1, 1, 1))
    here, _, _ = replaced("diverged")
    with pytest.raises(Refusal, match="has been replaced"):
        here.do(EndWeek())
    assert SavesFolder().verify("a").ok


@pytest.mark.parametrize("at_once", [0, spare.COPIED_AT_ONCE])
def test_a_game_that_was_only_opened_outlives_its_file(campaign, saves, monkeypatch, at_once):
    monkeypatch.setattr(spare, "COPIED_AT_ONCE", at_once)
    with Campaign.open("Farm") as here:
        (saves / "Farm.sqlite").unlink()
        here.save_as("Kept")
        assert here.digest == campaign.digest and SavesFolder().verify("Kept").ok


def test_play_goes_on_once_a_half_written_copy_is_whole(campaign, saves):
    whole = (path := saves / "Farm.sqlite").read_bytes()
    path.write_bytes(whole[:5000])
    with pytest.raises(Refusal, match="has been replaced"):
        campaign.do(EndWeek())
    assert history_of(campaign).turn == 9
    path.write_bytes(whole)
    campaign.do(EndWeek())
    assert history_of(campaign).turn == 10 and SavesFolder().verify("Farm").ok


def test_a_copy_from_a_later_version_is_not_written_to(campaign, saves):
    with closing(sqlite3.connect(saves / "Farm.sqlite")) as db, db:
        db.execute("UPDATE meta SET value = '99.0' WHERE key IN ('version', 'caches')")
    with pytest.raises(Refusal, match="has been replaced"):
        campaign.do(EndWeek())


def test_a_game_closed_after_losing_its_file_still_reads_its_own_past(replaced):
    here, _, ledger = replaced("another")
    here.close()
    assert list(history_of(here).ledger()) == ledger


def test_a_game_closed_before_losing_its_file_does_not_read_anothers_past(saves, tmp_path):
    here = begin()
    here.close()
    begin(tmp_path, seed=2).close()
    copied_over(tmp_path / "a.sqlite", saves / "a.sqlite")
    with pytest.raises(Refusal, match="replaced"):
        history_of(here)


def test_writes_are_flushed_to_the_drive(campaign):
    with save_of(campaign).writing():
        flushing = [save_of(campaign).db.one(f"PRAGMA {p}") for p in ("fullfsync", "synchronous")]
    assert flushing == [1, 3]  # ON and EXTRA


def heads_of(campaign):
    return {each.name: digest_at(campaign, each.head) for each in Branches(campaign).all()}


def test_keeping_a_branch_keeps_every_name_whether_or_not_the_file_has_its_head(saves):
    with begin() as here:
        here.branch("in both")
        backup = (saves / "a.sqlite").read_bytes()
        here.branch("week one", at=1)
        here.branch("shelved")
        Branches(here).archive("shelved", True)
        here.do(EndWeek())
        here.branch("main 2")
        before = heads_of(here)
        (saves / "a.sqlite").write_bytes(backup)
        here.branch("mine")
        here.switch("mine")
        assert heads_of(here) == before | {"main": before["in both"], "mine": before["main"]}
        assert [each.name for each in Branches(here).all() if each.archived] == ["shelved"]
    assert SavesFolder().verify("a").ok


@pytest.mark.parametrize("name", ["foals", "mine"])
def test_the_branch_in_play_keeps_a_name_that_the_file_lacks(saves, name):
    with begin() as here:
        backup = (saves / "a.sqlite").read_bytes()
        here.branch("foals")
        here.switch("foals")
        here.do(EndWeek())
        (saves / "a.sqlite").write_bytes(backup)
        assert Branches(here).name_to_keep() == "foals"
        here.branch(name)
        here.switch(name)
        assert set(heads_of(here)) == {"main", "foals", name}


def test_a_branch_that_the_file_has_taken_further_is_not_kept_twice(saves, tmp_path):
    with begin() as here:
        here.branch("side")
        shutil.copy(saves / "a.sqlite", tmp_path)
        with Campaign.open("a", branch="side", saves=tmp_path) as there:
            there.do(EndWeek())
        rename(here, "Laptop")
        copied_over(tmp_path / "a.sqlite", saves / "a.sqlite")
        here.branch("mine")
        here.switch("mine")
        assert set(heads_of(here)) == {"main", "side", "mine"}


@pytest.mark.skipif(os.name != "posix", reason="only POSIX drops a process's locks like this")
@pytest.mark.parametrize("at_once", [0, spare.COPIED_AT_ONCE])
def test_watching_and_keeping_a_save_drop_no_lock_on_it(campaign, saves, monkeypatch, at_once):
    monkeypatch.setattr(spare, "COPIED_AT_ONCE", at_once)
    path = saves / "Farm.sqlite"
    write = (
        "import sqlite3, sys; sqlite3.connect(sys.argv[1], timeout=0).execute('BEGIN IMMEDIATE')"
    )
    with save_of(campaign).writing():
        with Campaign.open("Farm") as other:
            os.utime(path, (1, 1))  # So that it looks at the file again.
            assert not file_is_lost(other)
            assert Branches(other).name_to_keep() == "main 2"
            other.save_as("Kept")
        tried = subprocess.run([sys.executable, "-c", write, path], capture_output=True, text=True)
        assert "database is locked" in tried.stderr
