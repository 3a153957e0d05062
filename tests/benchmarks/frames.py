"""`make bench`: eight runners at 120x40, written to a real pseudo-terminal."""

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
STYLES = ("late", "bruiser", "trickster", "chancer", "stalker", "front-runner")


def watch(result):
    rivals = [CourseRival(f"Rival {n}", style=style) for n, style in enumerate(STYLES)]
    sections = tuple(map(Section, ("hill", "village", "bridge", "fort", "forest")))
    quick = QuickRace(Course("Bench", sections, laps=2, rivals=tuple(rivals)), load_rules(), "1")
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


def main():
    with TemporaryDirectory() as folder:
        result = Path(folder, "result.json")
        child, terminal = pty.fork()
        if not child:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", LINES, COLUMNS, 0, 0))
            sizes = {"COLUMNS": str(COLUMNS), "LINES": str(LINES), "COLORTERM": "truecolor"}
            os.execve(
                sys.executable, [sys.executable, "-m", __spec__.name, result], os.environ | sizes
            )
        with suppress(OSError):
            while os.read(terminal, 2**16):
                pass
        os.waitpid(child, 0)
        figures = json.loads(result.read_text())
    met = round(figures["fps"]) >= 30 and figures["core"] < 0.5
    print(
        f"{figures['runners']} runners at {COLUMNS}x{LINES}: {figures['fps']:.1f} frames a second "
        f"on {figures['core']:.0%} of one core (target 30, under 50%) {'ok' if met else 'MISSED'}"
    )
    print(f"99 frames in 100 came within {1000 * figures['gap']:.0f} ms of the last")
    return not met


if __name__ == "__main__":
    sys.exit(watch(Path(sys.argv[1])) if sys.argv[1:] else main())
