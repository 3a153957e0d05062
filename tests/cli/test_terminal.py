"""The game on a real terminal, which closes, lacks things, or sees it fail."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from time import monotonic, sleep

import pytest

from horsegame import Campaign
from horsegame.ui.terminal.shutdown import POLL_SECONDS

termios = pytest.importorskip("termios")
from tests.support.terminal import GAME, Terminal  # noqa: E402

LEFT_THE_SCREEN, COLOURS = b"\x1b[?1049l", (b"38;2;", b"48;2;", b"38;5;", b"48;5;")
LAME = """
import sys
from horsegame.cli import main
from horsegame.ui.screens.stable.screen import StableScreen
StableScreen.action_suggest = lambda self: 1 / 0
sys.exit(main(["play", "Farm"]))
"""


@pytest.fixture(autouse=True)
def farm(saves):
    Campaign.create("Farm", seed=1, rules="classic").close()


def restored(terminal):
    return LEFT_THE_SCREEN in terminal.output and termios.tcgetattr(terminal.port) == terminal.modes


def alive_in(group):
    """The processes of a group that have not ended, where the system lists them."""
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, _, its_group = stat.read_text().rpartition(")")[2].split()[:3]
        except OSError:
            continue
        found += [stat.parent.name] * (int(its_group) == group and state != "Z")
    return found


def soon(condition):
    until = monotonic() + 20
    while not condition() and monotonic() < until:
        sleep(0.05)
    return condition()


def test_with_no_terminal_it_says_so():
    ran = subprocess.run(GAME, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=30)
    assert ran.returncode == 1 and "needs a terminal" in ran.stderr


@pytest.mark.skipif(not Path("/proc/self").exists(), reason="Needs a list of processes.")
@pytest.mark.parametrize("hang_up_signalled", [True, False])
def test_closing_the_terminal_ends_the_game_and_its_workers(hang_up_signalled):
    with Terminal(*GAME, controlling=hang_up_signalled) as terminal:
        group = terminal.process.pid
        terminal.wait_for("Extras")
        terminal.send("b")
        terminal.wait_for("Experiment")
        terminal.watch(0.2)
        terminal.send("\r")
        assert soon(lambda: terminal.watch(0.02) or len(alive_in(group)) > 2)
        terminal.hang_up()
        assert terminal.process.wait(20) == 128 + signal.SIGHUP
        assert soon(lambda: not alive_in(group))


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_being_told_to_stop_restores_the_terminal(number):
    with Terminal(*GAME, "play", "Farm") as terminal:
        terminal.wait_for("Run week")
        os.kill(terminal.process.pid, number)
        terminal.watch(20)
        assert terminal.process.wait(20) == 128 + number and restored(terminal)


def test_an_unexpected_error_restores_the_terminal_and_writes_a_report(saves):
    with Terminal(sys.executable, "-c", LAME) as terminal:
        terminal.wait_for("Run week")
        terminal.send("\rg")
        terminal.wait_for("Carry on")
        terminal.send("\r")
        terminal.wait_for("Run week")
        terminal.watch(0.5)
        terminal.send("a")
        terminal.watch(20)
        assert terminal.process.wait(20) == 1 and restored(terminal)
    (report,) = saves.glob("horsegame-error-*.txt")
    assert "ZeroDivisionError" in report.read_text() and "Traceback" not in terminal.text
    assert "campaign is safe" in terminal.text and str(report) in terminal.text
    with Campaign.open("Farm") as campaign:
        assert campaign.view.turn == 2


def test_escape_and_a_letter_in_one_packet_are_both_obeyed():
    with Terminal(*GAME, "play", "Farm") as terminal:
        terminal.wait_for("Run week")
        terminal.send("d")
        terminal.wait_for("For sale")
        terminal.send("\x1bh")
        terminal.wait_for("Pedigree")


def test_a_browser_needs_no_terminal_and_gets_the_full_art():
    served = os.environ | {"TEXTUAL_DRIVER": "textual.drivers.web_driver:WebDriver", "LC_ALL": "C"}
    served.pop("NO_COLOR", None)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*GAME, "play", "Farm"], env=served, **pipes) as game:

        def read_until(words):
            seen = b""
            while words.encode() not in seen:
                more = game.stdout.read1()
                assert more, seen[-2000:]
                seen += more

        def press(key):
            game.stdin.write(b"D\0\0\0\1" + key)
            game.stdin.flush()

        try:
            read_until("▀")
            sleep(2 * POLL_SECONDS)  # By when a lost terminal would have been noticed.
            press(b"?")
            read_until("How to play")
            press(b"\x03")
            game.communicate(timeout=20)
        finally:
            game.kill()
        assert game.returncode == 0


def test_a_plain_terminal_is_sent_no_colour_and_only_ascii_and_may_type_latin_1():
    with Terminal(*GAME, "play", "Farm", LANG="C", NO_COLOR="1") as terminal:
        terminal.wait_for("Run week")
        terminal.send(b"\xe9 ")
        terminal.watch(0.3)
        terminal.send("?")
        terminal.wait_for("How to play")
        assert terminal.output.isascii() and not any(code in terminal.output for code in COLOURS)


@pytest.mark.skipif(not shutil.which("bash"), reason="Needs a shell with job control.")
def test_ctrl_z_under_another_program_gives_a_prompt_and_fg_resumes():
    game = shlex.join([*GAME, "play", "Farm"])
    with Terminal("bash", "--norc", "-i", PS1="ready> ", HISTFILE=os.devnull) as terminal:
        terminal.wait_for("ready> ")
        terminal.send(f"sh -c {shlex.quote(game + '; true')}\r")  # As make does, it stays to wait.
        terminal.wait_for("Run week")
        for _ in range(2):
            suspended_at = len(terminal.output)
            terminal.send("\x1a")
            terminal.wait_for("ready> ")
            left, stopped, _ = terminal.output[suspended_at:].partition(b"Stopped")
            assert stopped and LEFT_THE_SCREEN in left
            terminal.send("fg\r")
            terminal.wait_for("Run week")
        terminal.send("?")
        terminal.wait_for("How to play")
        terminal.send("\x03")
        terminal.wait_for("ready> ")


def test_ctrl_z_with_no_shell_to_return_to_plays_on():
    with Terminal(*GAME, "play", "Farm") as terminal:
        terminal.wait_for("Run week")
        terminal.send("\x1a")
        assert soon(lambda: terminal.watch(0.02) or LEFT_THE_SCREEN in terminal.output)
        assert soon(
            lambda: (
                terminal.watch(0.02) or b"Run week" in terminal.output.partition(LEFT_THE_SCREEN)[2]
            )
        )
        terminal.send("?")
        terminal.wait_for("How to play")


def test_the_game_follows_the_window_whatever_columns_and_lines_say():
    with Terminal(*GAME, "play", "Farm", size=(70, 20), COLUMNS="70", LINES="20") as terminal:
        terminal.wait_for("It is 70x20")
        terminal.resize(80, 24)
        terminal.wait_for("Run week")


@pytest.mark.parametrize("term", ["xterm", "screen"])
def test_a_bare_xterm_or_screen_is_sent_256_colours(term):
    with Terminal(*GAME, "play", "Farm", TERM=term, COLORTERM="") as terminal:
        terminal.wait_for("Run week")
    assert b"38;5;" in terminal.output and b"38;2;" not in terminal.output
    assert not re.search(rb"\x1b\[(\d;)?[349][0-7][;m]", terminal.output)


@pytest.mark.parametrize(("program", "asked"), [("Apple_Terminal", False), ("WezTerm", True)])
def test_apples_terminal_is_sent_no_query_that_it_would_print(program, asked):
    with Terminal(*GAME, "play", "Farm", TERM_PROGRAM=program) as terminal:
        terminal.wait_for("Run week")
    assert (b"$p" in terminal.output) == asked
