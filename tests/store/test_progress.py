import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest
from attrs import evolve

from horsegame import Campaign, CarryOn, Refusal
from horsegame.engine.model.horse import Ancestor
from horsegame.history import Branches, mark_bot_played, run_of
from horsegame.saves_folder import Champion, Progress, SavesFolder
from horsegame.store import progress
from horsegame.store.awards import Award
from tests.support.cabinet import CUP_WINNER, change, retire, rows_in
from tests.support.disks import a_full_disk

FINAL_WINNER = evolve(CUP_WINNER, titles=("cup", "final"))
DIE_IN_A_WRITE = """
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.execute("PRAGMA cache_size = 1")
db.executemany("INSERT INTO earned VALUES ('feat', ?, '', '')", [(n,) for n in range(9999)])
os._exit(1)
"""


def champions():
    return list(SavesFolder().progress().champions.values())


def test_a_win_opens_the_next_rung_and_leaves_feats_brasses_and_a_champion(winner):
    folder = SavesFolder()
    assert (folder.progress(), folder.progress().highest_open) == (Progress(), 0)
    assert "yard" in [award.key for award in folder.record(run_of(winner))]
    assert folder.record(run_of(winner)) == []
    kept, view = folder.progress(), winner.view
    assert (kept.rungs, kept.highest_open, kept.feats["yard"]) == ({0: "Winner"}, 1, "Winner")
    assert kept.brasses.keys() == view.championship.brasses.keys() != set()
    lake = view.match.legs[-1].horse
    assert [each.horse.id for each in kept.champions.values()] == [lake, view.match.champion.id]
    assert run_of(winner).best_horse.id == lake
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


def test_games_that_record_at_once_lose_nothing(saves, monkeypatch):
    monkeypatch.setattr("horsegame.store.database.BUSY_TIMEOUT", 60)
    names = [f"Horse {n}" for n in range(6)]
    with ThreadPoolExecutor(len(names)) as games:
        list(games.map(lambda name: retire(evolve(CUP_WINNER, name=name)), names))
    assert sorted(each.horse.name for each in champions()) == names
    assert [path.name for path in saves.iterdir()] == [progress.FILE]


def test_a_game_killed_in_the_middle_of_a_write_leaves_what_was_there(winner, saves):
    SavesFolder().record(run_of(winner))
    before = SavesFolder().progress()
    subprocess.run([sys.executable, "-c", DIE_IN_A_WRITE, saves / progress.FILE], check=False)
    assert (saves / f"{progress.FILE}-journal").exists()
    assert SavesFolder().progress() == before


def test_a_journal_that_outlived_its_file_is_not_played_into_a_new_one(saves):
    retire(CUP_WINNER)
    subprocess.run([sys.executable, "-c", DIE_IN_A_WRITE, saves / progress.FILE], check=False)
    (saves / progress.FILE).unlink()
    retire(FINAL_WINNER, "Afresh")
    assert champions() == [Champion(FINAL_WINNER, "Afresh")]


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(
    "better",
    [
        evolve(FINAL_WINNER, races_won=1, fame=0),
        evolve(CUP_WINNER, races_won=3, fame=0),
        evolve(CUP_WINNER, fame=99),
    ],
)
def test_a_champion_is_kept_as_it_was_at_its_best(better, step):
    for horse, stable in [(CUP_WINNER, "Good"), (better, "Better")][::step]:
        retire(horse, stable)
    assert champions() == [Champion(better, "Better")]


@pytest.mark.parametrize(
    "difference",
    [
        {"name": "Another"},
        {"colour": "black"},
        {"species": "orn"},
        {"parents": (Ancestor("Dam", "horse", "tan"), Ancestor("Sire", "horse", "tan"))},
    ],
)
def test_two_horses_with_one_seed_and_id_are_both_kept_and_each_can_be_bettered(difference):
    retire(FINAL_WINNER)
    retire(evolve(CUP_WINNER, **difference))
    retire(evolve(FINAL_WINNER, **difference))
    retire(FINAL_WINNER)
    assert [each.horse for each in champions()] == [
        evolve(FINAL_WINNER, **difference),
        FINAL_WINNER,
    ]


def test_the_winner_of_the_final_takes_the_place_of_its_lesser_self(winner):
    run = run_of(winner)
    horse = run.state.horses[run.best_horse.id]
    retire(evolve(horse, titles=("cup",)), seed=run.seed)
    SavesFolder().record(run)
    assert [each for each in champions() if each.horse.id == horse.id] == [
        Champion(horse, "Winner")
    ]


@contextmanager
def locked(saves):
    with closing(sqlite3.connect(saves / progress.FILE)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def with_the_save_locked(saves):
    with closing(sqlite3.connect(saves / "Winner.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def overwritten(saves):
    (saves / progress.FILE).write_text("not a database" * 99)
    yield
    (saves / progress.FILE).unlink()


@contextmanager
def from_a_later_version(saves):
    change("PRAGMA user_version = 2")
    yield
    change("PRAGMA user_version = 1")


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [
        (locked, "Another program is using progress.db"),
        (with_the_save_locked, "Another program is using Winner.sqlite"),
        (lambda saves: a_full_disk(), "Cannot save progress.db: the disk is full"),
        (overwritten, "progress.db is damaged"),
        (from_a_later_version, "progress.db was saved by a newer version"),
    ],
)
def test_a_campaign_is_not_deleted_until_what_it_earned_is_recorded(
    winner, saves, monkeypatch, trouble, cause
):
    monkeypatch.setattr("horsegame.store.database.BUSY_TIMEOUT", 0)
    winner.close()
    retire(CUP_WINNER)
    with trouble(saves):
        before = {path: path.stat().st_mtime_ns for path in saves.iterdir()}
        with pytest.raises(Refusal, match=f"'Winner' is not deleted.*{cause}"):
            SavesFolder().delete("Winner")
        assert {path: path.stat().st_mtime_ns for path in saves.iterdir()} == before
    SavesFolder().delete("Winner")
    assert not SavesFolder().files()
    assert SavesFolder().progress().rungs == {0: "Winner"}


def test_a_first_record_that_fails_leaves_no_file(winner, saves):
    with pytest.raises(Refusal, match=r"Cannot save progress\.db"), a_full_disk():
        SavesFolder().delete("Winner")
    assert [path.name for path in saves.iterdir()] == ["Winner.sqlite"]


def test_a_campaign_with_nothing_left_to_record_is_deleted_whatever_the_trouble(winner, saves):
    winner.close()
    SavesFolder().copy("Winner", "Twin")
    SavesFolder().delete("Winner")
    Campaign.create("Plain", rules="classic").close()
    (saves / "Empty.sqlite").touch()
    (saves / "Diary.sqlite").write_text("Dear diary" * 50)
    with locked(saves):
        for name in ("Twin", "Plain", "Empty", "Diary"):
            SavesFolder().delete(name)
    assert not SavesFolder().files()


def test_deleting_records_an_archived_branch_and_the_brasses_that_were_passed_over(winner):
    held = set(winner.view.championship.brasses)
    winner.branch("early", at=2)
    winner.switch("early")
    Branches(winner).archive("main", True)
    winner.close()
    SavesFolder().delete("Winner")
    kept = SavesFolder().progress()
    assert kept.rungs == {0: "Winner"}
    assert len(kept.champions) == 2
    assert set(kept.brasses) > held


def test_a_damaged_branch_does_not_hide_what_the_others_earned(winner, saves):
    winner.close()
    with closing(sqlite3.connect(saves / "Winner.sqlite")) as db, db:
        db.execute("INSERT INTO branches (rowid, name, head) VALUES (0, 'broken', 99999)")
    SavesFolder().delete("Winner")
    assert not SavesFolder().files()
    assert SavesFolder().progress().rungs == {0: "Winner"}


def test_a_save_that_is_cut_short_leaves_what_its_good_part_earned(winner, saves):
    winner.close()
    path = saves / "Winner.sqlite"
    path.write_bytes(path.read_bytes()[:-8192])
    SavesFolder().delete("Winner")
    assert not SavesFolder().files()
    assert SavesFolder().progress().brasses


def test_a_save_from_a_later_version_is_not_deleted_unread(winner, saves):
    winner.close()
    with closing(sqlite3.connect(saves / "Winner.sqlite")) as db:
        db.execute("PRAGMA user_version = 2")
    with pytest.raises(Refusal, match=r"not deleted.*Winner\.sqlite was saved by a newer version"):
        SavesFolder().delete("Winner")
    assert list(SavesFolder().files()) == ["Winner"]


def test_what_could_not_be_recorded_is_kept_with_the_next_run(winner):
    folder = SavesFolder()
    run = run_of(winner)
    with pytest.raises(Refusal), a_full_disk():
        folder.record(run)
    with Campaign.create("Next", rules="championship") as campaign:
        assert "yard" in [award.key for award in folder.record(run_of(campaign))]
    assert folder.progress().rungs == {0: "Winner"}


@pytest.mark.parametrize(
    "horse",
    [
        "json_set(horse, '$.wings', 2)",
        "json_set(horse, '$.species', 'unicorn')",
        "json_set(horse, '$.name', ' ')",
        "json_set(horse, '$.moxie', 'lots')",
        "json_set(horse, '$.legs.movement', 0)",
        "json_remove(horse, '$.legs')",
        "substr(horse, 1, 40)",
        "CAST(x'ff00fe' AS TEXT)",
        "'[]'",
        "7",
    ],
)
def test_a_champion_that_cannot_be_read_is_passed_over_and_left_as_it_is(saves, horse):
    retire(CUP_WINNER)
    change(f"UPDATE earned SET horse = {horse}")
    (odd,) = rows_in(saves)
    assert champions() == []

    progress.record([Award("rung", "0", "Farm")], saves)
    retire(FINAL_WINNER)
    assert SavesFolder().progress().highest_open == 1
    assert champions() == [Champion(FINAL_WINNER, "Farm")]
    assert rows_in(saves)[0] == odd


@pytest.mark.parametrize(
    "entry", ["'rung', 'top'", "'rung', '-3'", "'rung', '99'", "'medal', 'gold'", "x'ff', x'ff'"]
)
def test_any_other_entry_that_means_nothing_is_passed_over(saves, entry):
    progress.record([Award("rung", "0", "Farm")], saves)
    change(f"INSERT INTO earned VALUES ({entry}, 'Farm', '')")
    assert SavesFolder().progress() == Progress(rungs={0: "Farm"})


def test_a_later_versions_file_is_shown_and_never_written_to(saves):
    retire(CUP_WINNER)
    assert change("PRAGMA user_version") == [(1,)]
    change("PRAGMA user_version = 2")
    change("ALTER TABLE earned ADD COLUMN day")
    before = (saves / progress.FILE).read_bytes()
    assert champions() == [Champion(CUP_WINNER, "Farm")]
    with pytest.raises(Refusal, match=r"newer version.*format 2.*Upgrade"):
        retire(FINAL_WINNER)
    assert (saves / progress.FILE).read_bytes() == before


@pytest.mark.parametrize("reshaping", ["RENAME TO trophies", "RENAME COLUMN horse TO body"])
def test_a_later_versions_file_in_another_shape_is_neither_empty_nor_damaged(reshaping):
    retire(CUP_WINNER)
    change("PRAGMA user_version = 2")
    change(f"ALTER TABLE earned {reshaping}")
    with pytest.raises(Refusal, match="newer version"):
        SavesFolder().progress()


def test_the_cabinet_is_flushed_to_the_drive_with_its_folder(monkeypatch):
    statements = []
    connect = sqlite3.connect

    def traced(*place, **options):
        connection = connect(*place, **options)
        connection.set_trace_callback(statements.append)
        return connection

    retire(CUP_WINNER)
    monkeypatch.setattr(sqlite3, "connect", traced)
    retire(FINAL_WINNER)
    assert statements.index("PRAGMA synchronous = EXTRA") < statements.index("COMMIT")
