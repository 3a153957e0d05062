"""Ctrl+C while the game is starting, sent as a chosen module is imported."""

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
def test_the_command_ends_quietly(command, interrupting):
    with Terminal(*command, **interrupting("textual")) as terminal:
        terminal.watch(20)
        assert (terminal.process.wait(20), terminal.text) == (130, "")
