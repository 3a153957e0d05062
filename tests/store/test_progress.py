import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from horsegame import Campaign, CarryOn, Refusal
from horsegame.history import mark_bot_played, run_of
from horsegame.saves_folder import Progress, SavesFolder
from horsegame.store import progress


def test_a_win_opens_the_next_rung_and_leaves_feats_brasses_and_a_champion(winner):
    folder = SavesFolder()
    assert (folder.progress(), folder.progress().highest_open) == (Progress(), 0)
    assert "yard" in folder.record(run_of(winner))
    assert folder.record(run_of(winner)) == []
    kept, view = folder.progress(), winner.view
    assert (kept.rungs, kept.highest_open, kept.feats["yard"]) == ({0: "Winner"}, 1, "Winner")
    assert kept.brasses.keys() == view.brasses.keys() != set()
    first = view.race.race.entrants[view.race.race.latest.order[0] - 1]
    assert [each.horse.id for each in kept.champions.values()] == [first.horse]
    assert run_of(winner).best_horse.id == first.horse
    assert list(folder.files()) == ["Winner"]


def test_a_win_that_was_never_recorded_is_kept_when_its_campaign_is_deleted(winner):
    winner.do(CarryOn())
    winner.close()
    SavesFolder().delete("Winner")
    assert not SavesFolder().files() and SavesFolder().progress().rungs == {0: "Winner"}


def test_a_bots_run_earns_nothing_and_nor_do_house_rules(winner, tmp_path):
    mark_bot_played(winner)
    (path := tmp_path / "rich.toml").write_text("extends = 'championship'\nstart.purse_unit = 999")
    assert not run_of(Campaign.create("Rich", rules=path)).counts_for_progress
    assert SavesFolder().record(run_of(winner)) == [] and SavesFolder().progress() == Progress()


def test_games_that_record_at_once_lose_nothing(winner, saves, monkeypatch):
    monkeypatch.setattr(progress, "_earned_by", lambda run: [("feat", run.name, "")])
    names = [f"Stable {n}" for n in range(6)]
    for name in names:
        shutil.copy(saves / "Winner.sqlite", saves / f"{name}.sqlite")
    runs = [run_of(Campaign.open(name)) for name in names]
    with ThreadPoolExecutor(len(runs)) as games:
        list(games.map(SavesFolder().record, runs))
    assert sorted(SavesFolder().progress().feats) == names


def test_a_game_killed_in_the_middle_of_a_write_leaves_what_was_there(winner, saves):
    SavesFolder().record(run_of(winner))
    before = SavesFolder().progress()
    crash = """
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.execute("PRAGMA cache_size = 1")
db.executemany("INSERT INTO earned VALUES ('feat', ?, '', '')", [(n,) for n in range(9999)])
os._exit(1)
"""
    subprocess.run([sys.executable, "-c", crash, saves / progress.FILE], check=False)
    assert (saves / f"{progress.FILE}-journal").exists()
    assert SavesFolder().progress() == before


@pytest.mark.parametrize("harm", ["not a database", "UPDATE earned SET horse = '{}'"])
def test_a_damaged_file_is_named_and_left_alone(winner, saves, harm):
    SavesFolder().record(run_of(winner))
    if harm.startswith("UPDATE"):
        with closing(sqlite3.connect(saves / progress.FILE)) as db, db:
            db.execute(harm)
    else:
        (saves / progress.FILE).write_text(harm * 99)
    before = (saves / progress.FILE).read_bytes()
    with pytest.raises(Refusal, match=r"progress\.db is damaged"):
        SavesFolder().progress()
    winner.close()
    SavesFolder().delete("Winner")
    assert (saves / progress.FILE).read_bytes() == before
