"""Games played over the websocket, their downloads, and how they end."""

import asyncio
import csv
import json
import os
import signal
import sys
from pathlib import Path

import pytest

from horsegame.saves_folder import SavesFolder
from tests.support.browser import serving, tab_on
from tests.support.waiting import until

RIGHT = "\x1b[C"

linux = pytest.mark.skipif(sys.platform != "linux", reason="It finds processes in /proc.")


@pytest.fixture
def saves(tmp_path, monkeypatch):
    """A folder whose name a shell would trip over."""
    folder = tmp_path / "Bob's $aves; and more"
    folder.mkdir()
    (folder / "settings.json").write_text(json.dumps({"hints": False, "reduced_motion": True}))
    monkeypatch.setenv("HORSEGAME_SAVES", str(folder))
    return folder


@pytest.fixture
def served(saves, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("HORSEGAME_SAVES", str(saves.with_name("not these")))
        with serving(saves) as served:
            patch.undo()
            yield served


def game_of(served):
    pid = served.process.pid
    return int(Path(f"/proc/{pid}/task/{pid}/children").read_text())


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except (FileNotFoundError, ProcessLookupError):
        return True


async def test_the_ledger_comes_as_a_download(campaign, served, saves):
    balance = campaign.view.balance
    campaign.close()
    SavesFolder().rename("Farm", 'Café, "Ж"; a/b')
    async with tab_on(served) as tab:
        await tab.press("c")
        await tab.sees("Run week")
        await tab.press("l")
        await tab.sees("Save as CSV")
        await tab.press("x")
        name, content = await tab.download()
    assert name == 'Café, "Ж"; a-b ledger.csv'
    assert content.startswith(b"\xef\xbb\xbfturn,kind,")
    rows = list(csv.DictReader(content.decode("utf-8-sig").splitlines()))
    assert sum(int(row["amount"]) for row in rows) == balance
    assert not list(saves.glob("*.csv"))


async def test_a_lab_report_comes_as_a_download(served, saves):
    async with tab_on(served) as tab:
        await tab.press("b")
        await tab.sees("Experiment")
        await tab.press("\r")
        await tab.sees("Done")
        await tab.press("j")
        name, content = await tab.download()
    assert name == "lab-sport.json"
    assert json.loads(content)["runs"] == 10_000
    assert not list(saves.glob("lab*"))


async def test_a_yearbook_comes_as_a_download(winner, served):
    async with tab_on(served) as tab:
        await tab.press("c")
        await tab.sees("Yearbook")
        await tab.press("y")
        await tab.sees("Save as text")
        await tab.press("s")
        name, content = await tab.download()
    assert name == "Winner yearbook.txt"
    assert "Won the Championship" in content.decode()


async def test_a_served_game_keeps_to_the_saves_folder(served, saves):
    (saves.parent / "outside.txt").write_text("@ A\nA: Entrance\n")
    async with tab_on(served) as tab:
        await tab.press("x")
        await tab.sees("a new ruin")
        await tab.press(RIGHT)
        await tab.sees("webs, bats")
        await tab.press(RIGHT)
        await tab.sees("the path of a text file")
        await tab.press("\t../outside.txt\r")
        await tab.sees("a file has to be in the saves folder")


@linux
@pytest.mark.parametrize(("ending", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGKILL", -9)])
async def test_games_end_with_the_server(served, saves, ending, status):
    async with tab_on(served) as tab:
        game = game_of(served)
        served.process.send_signal(getattr(signal, ending))
        await tab.closes()
    assert await asyncio.to_thread(served.process.wait, 60) == status
    await until(lambda: has_ended(game))
    assert "Traceback" not in served.process.stdout.read()
    assert not list(saves.glob("horsegame-error*"))


@linux
async def test_a_game_ends_with_its_tab_even_if_it_is_stuck(served):
    async with tab_on(served):
        game = game_of(served)
        os.kill(game, signal.SIGSTOP)
    await until(lambda: has_ended(game))
    assert served.process.poll() is None


async def test_quitting_closes_the_tab_but_suspending_does_nothing(served):
    async with tab_on(served) as tab:
        await tab.press("\x1a")
        await tab.press("?")
        await tab.sees("How to play")
        await tab.press("\x03")
        await tab.closes()
    assert served.process.poll() is None
