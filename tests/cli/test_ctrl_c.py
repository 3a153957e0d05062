"""Ctrl+C while the game is starting, sent as a chosen module is imported."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytest.importorskip("termios")
from tests.support.terminal import GAME, Terminal

SCRIPT = (str(Path(sys.executable).with_name("horsegame")),)
INTERRUPTER = """
import os, signal, sys

def interrupt(event, arguments):
    if event == "import" and arguments[0] == os.environ["INTERRUPT_AT"]:
        signal.raise_signal(signal.SIGINT)

sys.addaudithook(interrupt)
"""


@pytest.fixture
def interrupting(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(INTERRUPTER)
    return lambda module: {"PYTHONPATH": str(tmp_path), "INTERRUPT_AT": module}


@pytest.mark.parametrize("command", [GAME, SCRIPT], ids=["module", "script"])
@pytest.mark.parametrize("module", ["horsegame.campaign", "horsegame.cli.arguments", "textual"])
def test_the_command_ends_quietly(command, module, interrupting):
    with Terminal(*command, **interrupting(module)) as terminal:
        terminal.watch(20)
        assert (terminal.process.wait(20), terminal.text) == (130, "")


@pytest.mark.parametrize("way", [["-m", "mine"], ["mine.py"], ["-c", "import mine"]])
def test_a_program_that_imports_the_package_keeps_its_interrupt(way, interrupting, tmp_path):
    (tmp_path / "mine.py").write_text(
        "try:\n    import horsegame\nexcept KeyboardInterrupt:\n    print('caught')"
    )
    environment = os.environ | interrupting("horsegame.campaign")
    command = [sys.executable, *way, "horsegame"]
    assert subprocess.check_output(command, cwd=tmp_path, env=environment) == b"caught\n"
