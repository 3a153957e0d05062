"""`make bench`: a race with dice and one with cards at 120x40, in a real pseudo-terminal."""

import fcntl
import json
import os
import pty
import struct
import sys
import termios
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from horsegame.content.rulesets import load_rules
from horsegame.engine.model.rules.course import Course, CourseRival, Section
from horsegame.quick_play import QuickRace
from horsegame.saves_folder import SavesFolder
from horsegame.ui.app import HorseGame
from horsegame.ui.screens.race.track_view import TrackView

SECONDS, COLUMNS, LINES = 25, 120, 40
SECTIONS = tuple(map(Section, ("hill", "village", "bridge", "fort", "forest")))
STYLES = ("late", "bruiser", "trickster", "chancer", "stalker", "front-runner")


def with_dice():
    """Eight runners, which is the most."""
    rivals = [CourseRival(f"Rival {n}", style=style) for n, style in enumerate(STYLES)]
    return QuickRace(Course("Bench", SECTIONS, laps=2, rivals=tuple(rivals)), load_rules(), "1")


def with_cards():
    """Decks with moves, and a full field of rivals that all look ahead."""
    rivals = tuple(CourseRival(f"Rival {n}", style="searching") for n in range(3))
    course = Course("Bench", SECTIONS, laps=2, rivals=rivals)
    return QuickRace(course, load_rules("championship"), "1", deck="set-up")


RACES = {"dice": with_dice, "cards": with_cards}


def watch(result, kind):
    quick = RACES[kind]()
    app, painted, paint = HorseGame(SavesFolder(result.parent), quick), [], TrackView.paint

    def counted(self, *size):
        painted.append((perf_counter(), process_time()))
        return paint(self, *size)

    async def ride(pilot):
        await pilot.press("a")
        painted.clear()
        await pilot.pause(SECONDS)
        (began, began_cpu), (ended, ended_cpu) = painted[0], painted[-1]
        figures = {
            "fps": (len(painted) - 1) / (ended - began),
            "gap": quantiles((b - a for (a, _), (b, _) in pairwise(painted)), n=100)[-1],
            "core": (ended_cpu - began_cpu) / (ended - began),
        }
        result.write_text(json.dumps({**figures, "runners": len(quick.race.racers)}))
        app.exit()

    TrackView.paint = counted
    app.run(auto_pilot=ride)


def missed(kind):
    with TemporaryDirectory() as folder:
        result = Path(folder, "result.json")
        child, terminal = pty.fork()
        if not child:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", LINES, COLUMNS, 0, 0))
            sizes = {"COLUMNS": str(COLUMNS), "LINES": str(LINES), "COLORTERM": "truecolor"}
            os.execve(
                sys.executable,
                [sys.executable, "-m", __spec__.name, result, kind],
                os.environ | sizes,
            )
        with suppress(OSError):
            while os.read(terminal, 2**16):
                pass
        os.waitpid(child, 0)
        figures = json.loads(result.read_text())
    met = round(figures["fps"]) >= 30 and figures["core"] < 0.5
    print(
        f"{figures['runners']} runners with {kind} at {COLUMNS}x{LINES}: "
        f"{figures['fps']:.1f} frames a second on {figures['core']:.0%} of one core "
        f"(target 30, under 50%) {'ok' if met else 'MISSED'}"
    )
    print(f"99 frames in 100 came within {1000 * figures['gap']:.0f} ms of the last")
    return not met


if __name__ == "__main__":
    if sys.argv[1:]:
        watch(Path(sys.argv[1]), sys.argv[2])
    else:
        sys.exit(sum(map(missed, RACES)))
