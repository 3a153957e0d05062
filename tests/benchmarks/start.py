"""`make bench`: starting, answering a key and waiting, beside a bare Textual app on a terminal."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from horsegame import Campaign
from horsegame.bots.autopilot import autopilot
from horsegame.bots.play import autoplay, next_command
from tests.benchmarks.verdicts import compiled_in, missed
from tests.support.terminal import GAME, Terminal

STARTS, PRESSES, SIZE = 11, 30, (120, 40)
SETTLING, THINKING = 5, 10
BARE = """
from textual.app import App
from textual.widgets import Static

class Bare(App):
    def compose(self):
        yield Static("ready")

    def on_key(self, key):
        self.query_one(Static).update(f"pressed {key.key}")

Bare().run()
"""
UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")


def a_stable(saves):
    """A Championship in mid-season that is waiting in the stable."""
    with Campaign.create("Bench", seed=1, rules="championship", saves=saves) as campaign:
        autoplay(campaign, autopilot, 8)
        while campaign.view.phase != "stable":
            campaign.do(next_command(autopilot, campaign.view, campaign.seed))


def start(command, words, environment):
    with Terminal(*command, size=SIZE, **environment) as terminal:
        return terminal.wait_for(words) - terminal.began


def answers(bare, game, keys, effect):
    """The median seconds from a key to its effect, pressed by turns."""
    times = {bare: [], game: []}
    for n in range(PRESSES):
        for terminal, words in ((bare, "pressed"), (game, effect)):
            terminal.watch(0.1)
            began = perf_counter()
            terminal.send(keys[n % 2])
            times[terminal].append(terminal.wait_for(words) - began)
    return median(times[bare]), median(times[game])


def processor_seconds(pid):
    if (stat := Path(f"/proc/{pid}/stat")).exists():
        ticks = stat.read_text().rpartition(")")[2].split()[11:13]
        return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")
    minutes, seconds = subprocess.check_output(["ps", "-o", "time=", "-p", str(pid)]).split(b":")
    return 60 * int(minutes) + float(seconds)


def thinking(terminal, settling=SETTLING):
    terminal.watch(settling)
    before = processor_seconds(terminal.process.pid)
    terminal.watch(THINKING)
    return 100 * (processor_seconds(terminal.process.pid) - before) / THINKING


def main():
    with TemporaryDirectory() as folder:
        a_stable(folder)
        environment = {"HORSEGAME_SAVES": folder, **compiled_in(folder)}
        programs = (
            ((sys.executable, "-c", BARE), "ready"),
            ((*GAME, "play", "Bench"), "Run week"),
            (GAME, "New campaign"),
        )
        starts = [[start(*each, environment) for each in programs] for _ in range(STARTS + 1)][1:]
        bare_start, game_start, title_start = map(median, zip(*starts, strict=True))
        with (
            Terminal(*programs[0][0], size=SIZE, **environment) as bare,
            Terminal(*programs[1][0], size=SIZE, **environment) as game,
        ):
            bare.wait_for("ready")
            game.wait_for("Run week")
            bare_key, game_key = answers(bare, game, (DOWN, UP), "▸")
            bare_step, next_horse = answers(bare, game, (RIGHT, LEFT), "▸")
            idle = {"stable": thinking(game)}
        with Terminal(*GAME, size=SIZE, **environment) as title:
            title.wait_for("New campaign")
            idle["title"] = thinking(title)
        with Terminal(*GAME, "race", "--seed", "1", size=SIZE, **environment) as race:
            race.wait_for("Hold")
            race.watch(0.2)
            race.send("h")
            race.wait_for("keep up")
            race.wait_for("Hold")
            idle["race, between orders"] = thinking(race, settling=0)
    print(f"start: {game_start * 1000:.0f} ms, and a bare Textual app {bare_start * 1000:.0f} ms")
    print(f"start to the title: {title_start * 1000:.0f} ms")
    print(f"a key: {game_key * 1000:.1f} ms, and a bare Textual app {bare_key * 1000:.1f} ms")
    print(f"another horse, which redraws most of the stable: {next_horse * 1000:.1f} ms")
    return missed(
        ("start to a playable stable, as a ratio", game_start / bare_start, "<=", 3),
        ("start to the title, as a ratio", title_start / bare_start, "<=", 2),
        ("a key, as a ratio", game_key / bare_key, "<=", 6),
        ("another horse, as a ratio", next_horse / bare_step, "<=", 6),
        *((f"% of a core while thinking ({name})", share, "<", 3) for name, share in idle.items()),
    )


if __name__ == "__main__":
    sys.exit(main())
