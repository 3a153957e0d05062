import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from horsegame import Campaign, EndWeek, Refusal
from horsegame.campaign import save_of
from horsegame.saves_folder import SavesFolder
from horsegame.store.database import identify

posix = pytest.mark.skipif(os.name != "posix", reason="these limits and locks are POSIX's")
TRY_TO_WRITE = """
import sqlite3, sys
sqlite3.connect(sys.argv[1], timeout=0).execute("BEGIN IMMEDIATE")
"""
DIE_IN_A_WRITE = """
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.executescript(f"PRAGMA journal_mode = {sys.argv[2]}; CREATE TABLE recipes (name)")
db.execute("PRAGMA cache_size = 1")
db.executemany("INSERT INTO recipes VALUES (?)", [("oats" * 99,)] * 999)
os._exit(0)
"""


def another_program_can_write(path):
    tried = subprocess.run([sys.executable, "-c", TRY_TO_WRITE, path], capture_output=True)
    return tried.returncode == 0


@posix
def test_looking_at_a_save_that_is_being_written_lets_no_second_writer_in(campaign, saves):
    path = saves / "Farm.sqlite"
    folder = SavesFolder()
    with save_of(campaign).writing():
        identify(path)
        list(folder.summaries(folder.files()))
        list(folder.finishes())
        folder.look_at("Farm")
        folder.export("Farm")
        folder.verify("Farm")
        folder.copy("Farm", "Copy")
        folder.rescue("Farm")
        assert not another_program_can_write(path)
    assert another_program_can_write(path)


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_another_programs_unfinished_write_is_left_for_it_to_settle(saves, journal):
    saves.mkdir()
    subprocess.run([sys.executable, "-c", DIE_IN_A_WRITE, saves / "Recipes.sqlite", journal])
    before = {path: path.read_bytes() for path in saves.iterdir()}
    assert len(before) > 1
    with pytest.raises(Refusal, match="not a horsegame campaign"):
        Campaign.open("Recipes")
    assert {path: path.read_bytes() for path in saves.iterdir()} == before


@pytest.mark.parametrize("missing", [1, 4095, 4096, 4097])
def test_a_save_that_lacks_its_last_bytes_is_cut_short(campaign, saves, missing):
    (saves / "Short.sqlite").write_bytes((saves / "Farm.sqlite").read_bytes()[:-missing])
    with pytest.raises(Refusal, match=r"Short\.sqlite is damaged: it has been cut short"):
        Campaign.open("Short")


def test_a_header_that_forbids_writing_is_called_damage_and_can_be_rescued(campaign, saves):
    data = bytearray((saves / "Farm.sqlite").read_bytes())
    data[18] = 9
    (saves / "Odd.sqlite").write_bytes(data)
    with Campaign.open("Odd") as odd, pytest.raises(Refusal, match="damaged: its header is wrong"):
        odd.do(EndWeek())
    assert SavesFolder().verify("Odd").damage == ["its header is wrong"]
    with Campaign.open(SavesFolder().rescue("Odd")) as rescued:
        assert rescued.digest == campaign.digest


def a_folder_whose_path_has(length, under):
    folder = under.resolve()
    while len(str(folder)) < length - 150:
        folder /= "x" * 100
    return folder / ("y" * (length - len(str(folder)) - 1))


@posix
def test_a_path_too_long_for_sqlite_is_named_as_the_cause(campaign, saves, tmp_path):
    deep = a_folder_whose_path_has(600, tmp_path)
    with pytest.raises(Refusal, match=r"New\.sqlite: its path is too long"):
        Campaign.create("New", rules="classic", saves=deep)
    assert not deep.exists()
    shutil.copytree(saves, deep)
    with pytest.raises(Refusal, match=r"Farm\.sqlite: its path is too long"):
        Campaign.open("Farm", saves=deep)


@posix
def test_no_save_is_given_a_name_under_which_it_could_not_be_opened(tmp_path):
    # SQLite takes 512 bytes, with "-journal".
    folder = SavesFolder(a_folder_whose_path_has(504 - len("/Ten letter.sqlite"), tmp_path))
    Campaign.create("Ten letter", rules="classic", saves=folder.path).close()
    for give in (folder.rename, folder.copy):
        with pytest.raises(Refusal, match="too long"):
            give("Ten letter", "Ten letters")
    assert [path.name for path in folder.path.iterdir()] == ["Ten letter.sqlite"]


@posix
def test_a_file_name_that_leaves_no_room_for_its_journal_is_named_as_the_cause(campaign, saves):
    name = "x" * (255 - len(".sqlite"))
    shutil.copy(saves / "Farm.sqlite", saves / f"{name}.sqlite")
    with Campaign.open(name) as long, pytest.raises(Refusal, match="name too long"):
        long.do(EndWeek())


@posix
def test_too_many_open_files_are_named_as_the_cause(campaign):
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (0, usual[1]))
    try:
        with pytest.raises(Refusal, match="Too many open files"):
            campaign.do(EndWeek())
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, usual)


def test_a_save_that_is_locked_is_not_called_damaged(campaign, saves, monkeypatch):
    monkeypatch.setattr("horsegame.store.database.BUSY_TIMEOUT", 0)
    with closing(sqlite3.connect(saves / "Farm.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        for look in (Campaign.open, SavesFolder().verify, SavesFolder().rescue):
            with pytest.raises(Refusal, match="Another program is using Farm"):
                look("Farm")
