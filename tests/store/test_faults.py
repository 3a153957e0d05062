import os
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from horsegame import Campaign, EndWeek, Refusal
from horsegame.campaign import history_of, save_of
from horsegame.cli import main
from horsegame.store import database
from horsegame.store.folder import Folder
from horsegame.store.save import Save
from horsegame.store.verify import rescue_save, verify_save

posix = pytest.mark.skipif(os.name != "posix", reason="needs fork, signals and file modes")

KILLED_WRITES = """
import os, resource, shutil, signal, sys
from horsegame import Campaign, EndWeek
from horsegame.store import database

def die_at_statement(connection, left):
    def count(_):
        left[0] -= 1
        if not left[0]:
            os.kill(os.getpid(), signal.SIGKILL)
    connection.set_trace_callback(count)

def die_at_byte(connection, limit):
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (limit[0], limit[0]))

os.chdir(sys.argv[1])
size = os.path.getsize("Farm.sqlite")
deaths = [(die_at_statement, n) for n in range(1, 40)]
deaths += [(die_at_byte, n) for n in range(100, size + 16384, size // 20)]
for n, (die, when) in enumerate(deaths):
    shutil.copy("Farm.sqlite", f"{n}.sqlite")
    if not os.fork():
        campaign = Campaign.open(str(n), saves=".")
        database.make_durable = lambda connection: die(connection, [when])
        campaign.do(EndWeek())
        os._exit(0)
    print(n, os.wait()[1] == 0, flush=True)
"""


def tamper(saves, *statements):
    with closing(sqlite3.connect(saves / "Farm.sqlite")) as connection, connection:
        for sql in statements:
            connection.execute(sql)


@posix
def test_killed_at_any_moment_of_a_write(campaign, saves):
    before = campaign.digest
    run = subprocess.run(
        [sys.executable, "-c", KILLED_WRITES, saves], capture_output=True, text=True, check=True
    )
    committed = dict(line.split() for line in run.stdout.splitlines())
    assert set(committed.values()) == {"True", "False"}
    assert list(saves.glob("*-journal"))
    campaign.do(EndWeek())
    for name, done in committed.items():
        with Campaign.open(name) as survivor:
            assert survivor.digest == (campaign.digest if done == "True" else before)
            assert verify_save(save_of(survivor)).ok


def test_a_full_disk_refuses_the_command_and_play_goes_on_afterwards(campaign, monkeypatch):
    with monkeypatch.context() as full, pytest.raises(Refusal, match="disk is full"):
        full.setattr(database, "make_durable", lambda db: db.execute("PRAGMA max_page_count = 1"))
        for _ in range(8):  # The file may have a little room to spare.
            turn = campaign.view.turn
            campaign.do(EndWeek())
    assert campaign.view.turn == Campaign.open("Farm").view.turn == turn
    campaign.do(EndWeek())
    assert Campaign.open("Farm").view.turn == turn + 1


@contextmanager
def as_an_ordinary_user(save):
    """A copy of a save in a folder of its own, with no right to ignore file modes."""
    root = os.geteuid() == 0
    os.seteuid(65534 if root else os.geteuid())
    try:
        with TemporaryDirectory(dir="/tmp") as folder:
            (Path(folder) / "Farm.sqlite").write_bytes(save)
            yield Path(folder)
    finally:
        os.seteuid(0 if root else os.geteuid())


@posix
@pytest.mark.parametrize("locked", [".", "Farm.sqlite"])
@pytest.mark.parametrize("stale", [False, True])
def test_read_only_refuses_the_command_and_play_goes_on_once_mended(campaign, saves, locked, stale):
    if stale:
        tamper(saves, "UPDATE meta SET value = '0.0' WHERE key = 'caches'", "DELETE FROM history")
    with as_an_ordinary_user((saves / "Farm.sqlite").read_bytes()) as folder:
        (folder / locked).chmod(0o500)
        game = Campaign.open("Farm", saves=folder)
        with pytest.raises(Refusal, match="read-only"):
            game.do(EndWeek())
        assert game.digest == campaign.digest
        assert next(history_of(game).ledger()).balance == game.view.balance
        (folder / locked).chmod(0o700)
        game.do(EndWeek())
        assert Campaign.open("Farm", saves=folder).view.turn == 10
        assert verify_save(save_of(game)).ok


def test_the_second_writer_is_told_and_can_branch_or_reload(campaign):
    second, third = Campaign.open("Farm"), Campaign.open("Farm")
    campaign.do(EndWeek())
    with pytest.raises(Refusal, match="Another game"):
        second.do(EndWeek())
    second.branch("mine")
    second.switch("mine")
    second.do(EndWeek())
    third.switch("main")
    assert second.digest == third.digest == campaign.digest
    assert verify_save(save_of(campaign)).ok


def test_a_save_deleted_in_play_is_not_made_again(campaign, saves):
    (saves / "Farm.sqlite").unlink()
    with pytest.raises(Refusal, match="moved or deleted"):
        campaign.do(EndWeek())
    assert not list(saves.iterdir())


def foreign(path, good):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path, good: path.touch(), "is empty"),
        (lambda path, good: path.write_bytes(good[:40]), "cut short"),
        (lambda path, good: path.write_bytes(good[: len(good) // 2]), "cut short"),
        (lambda path, good: path.write_text("Dear diary" * 50), "not a horsegame campaign"),
        (foreign, "not a horsegame campaign"),
        (lambda path, good: path.write_bytes(good[:63] + b"\2" + good[64:]), "newer version"),
        (lambda path, good: path.write_bytes(good[:100] + b"x" * (len(good) - 100)), "damaged"),
    ],
)
def test_a_bad_file_is_named_left_alone_and_hides_no_other(campaign, saves, capsys, spoil, cause):
    path = saves / "Bad.sqlite"
    spoil(path, (saves / "Farm.sqlite").read_bytes())
    before = path.read_bytes()
    for command in ("show", "verify", "autoplay", "export"):
        assert main([command, "Bad"]) == 1
        error = capsys.readouterr().err
        assert "Bad.sqlite" in error and cause in error
    assert main(["list"]) == 0
    listing = capsys.readouterr().out
    assert "Farm (main): turn 9" in listing and cause in listing
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE log SET events = replace(events, 'turn', 'tern') WHERE id = 6",
        "DELETE FROM log WHERE id = 6",
    ],
)
def test_the_good_part_of_a_damaged_log_becomes_a_new_campaign(campaign, saves, damage):
    path, good = saves / "Farm.sqlite", save_of(campaign).state_at(5)
    tamper(saves, damage, "UPDATE log SET events = events || ' ' WHERE id = 6")
    before = path.read_bytes()
    with pytest.raises(Refusal, match="row 6"):
        Campaign.open("Farm")
    assert not verify_save(Save(path)).ok
    rescued = Campaign.open(rescue_save(path, Folder()))
    assert (rescued.name, save_of(rescued).state_at(history_of(rescued).head)) == (
        "Farm rescued",
        good,
    )
    assert verify_save(save_of(rescued)).ok
    assert path.read_bytes() == before


def test_a_branch_clear_of_the_damage_is_rescued_whole(campaign, saves):
    later = history_of(campaign).opening_of(3)
    campaign.branch("early", at=2)
    campaign.switch("early")
    campaign.do(EndWeek())
    tamper(saves, f"UPDATE log SET events = '[]' WHERE id = {later}")
    assert (
        Campaign.open(rescue_save(saves / "Farm.sqlite", Folder()), branch="early").digest
        == campaign.digest
    )


def test_the_start_of_a_truncated_file_is_rescued(campaign, saves):
    whole = (saves / "Farm.sqlite").read_bytes()
    (saves / "Short.sqlite").write_bytes(whole[: len(whole) - 8192])
    rescued = Campaign.open(rescue_save(saves / "Short.sqlite", Folder()))
    assert 1 < rescued.view.turn <= 9


@pytest.mark.parametrize(
    "spoil",
    [
        "UPDATE snapshots SET state = x'00'",
        "UPDATE snapshots SET state = 7",
        "UPDATE snapshots SET version = '0.0'",
        "UPDATE snapshots SET (checksum, state) = "
        "(SELECT checksum, state FROM snapshots WHERE row = 2)",
    ],
)
def test_a_wrong_or_stale_snapshot_is_ignored_reported_and_repaired(campaign, saves, capsys, spoil):
    tamper(saves, spoil)
    assert Campaign.open("Farm").digest == campaign.digest
    assert main(["verify", "Farm"]) == 1
    assert "snapshot" in capsys.readouterr().err
    assert main(["verify", "Farm", "--repair"]) == 0


def test_wrong_history_is_reported(campaign, saves):
    tamper(saves, "DELETE FROM history WHERE turn = 3")
    assert verify_save(save_of(campaign)).wrong_caches == [
        "the history tables do not match the log"
    ]


def test_another_version_rebuilds_the_caches(campaign, saves):
    tamper(saves, "UPDATE meta SET value = '0.0' WHERE key = 'caches'", "DROP TABLE history")
    reopened = Campaign.open("Farm")
    assert reopened.digest == campaign.digest
    assert verify_save(save_of(reopened)).ok


def test_a_copy_and_a_renamed_campaign_are_whole(campaign):
    folder = Folder()
    folder.copy("Farm", "Copy")
    folder.rename("Copy", "Moved")
    with pytest.raises(Refusal, match="already"):
        folder.rename("Moved", "farm")
    assert Campaign.open("Moved").digest == campaign.digest
    folder.delete("Moved")
    assert list(folder.files()) == ["Farm"]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE log SET strand = 3 WHERE id = 2",
        "ALTER TABLE history RENAME COLUMN body TO bodx",
        "DROP INDEX by_horse",
    ],
)
def test_verify_finds_damage_that_no_hash_covers(campaign, saves, damage):
    tamper(saves, damage)
    assert not verify_save(Save(saves / "Farm.sqlite")).ok


@pytest.mark.parametrize("table", ["log", "children", "sqlite_autoindex_branches_1"])
def test_verify_finds_a_flipped_bit_in_a_key_and_a_rescue_loses_nothing(campaign, saves, table):
    db, path = save_of(campaign).db, saves / "Farm.sqlite"
    page, size = (
        db.one("SELECT rootpage FROM sqlite_master WHERE name = ?", table),
        db.one("PRAGMA page_size"),
    )
    data = bytearray(path.read_bytes())
    data[page * size - 1] ^= 0x40
    path.write_bytes(data)
    assert main(["verify", "Farm"]) == 1
    with Campaign.open(rescue_save(path, Folder())) as rescued:
        assert rescued.digest == campaign.digest
