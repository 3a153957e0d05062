"""Every command of the command line, timed from the start of its process."""

import shlex
from contextlib import chdir

from tests.benchmarks.calls.costs import Cost, cost_of
from tests.benchmarks.start import processor_seconds
from tests.support.terminal import GAME, Terminal

SIZE = 120, 40
SIDES = "--side '2 villager:sword' --side '2 villager:bow'"
FEW = "--runs 100 --jobs 1"
"""What an experiment costs besides its runs, which `tests.benchmarks.lab` times."""

REPORTS = {
    "version": "--version",
    "new": "new Scratch --rules championship",
    "autoplay": "autoplay Scratch --bot autopilot --turns 1",
    "show": "show Dynasty",
    "show --turn": "show Dynasty --turn 20",
    "branch": "branch Scratch other --at 10",
    "inquiry": "inquiry Won",
    "list": "list",
    "list --json": "list --json",
    "code": "code Dynasty",
    "code --ghosts": "code --ghosts",
    "daily --json": "daily --json",
    "verify": "verify Dynasty",
    "verify --repair": "verify Scratch --repair",
    "export": "export Dynasty",
    "export csv": "export Dynasty --format csv",
    "export text": "export Dynasty --format text",
    "import": "import Dynasty.jsonl --as Scratch",
    "check": "check championship",
    "roll": "roll dungeon --seed 1",
    "lab sport": f"lab sport --attribute 12 {FEW}",
    "lab dealer": f"lab dealer --kind regular {FEW}",
    "lab race": f"lab race --runner 18/10/10:smart {FEW}",
    "lab wounds": f"lab wounds --weapon sword {FEW}",
    "lab fight": f"lab fight {SIDES} {FEW}",
    "lab campaign": "lab campaign --runs 2 --jobs 1",
}
"""The commands that are timed to their end. `Scratch` is theirs to make or to change."""
CHANGING = "autoplay", "branch", "verify --repair", "play"
"""Those that are given a copy of the dynasty as `Scratch`."""

OPENINGS = {
    "horsegame": ("", "New campaign"),
    "play": ("play Scratch", "Run week"),
    "race": ("race --deck closer --seed 1", "auto-ride"),
    "daily": ("daily", "Your first try counts"),
    "fight": (f"fight {SIDES} --seed 1", "help"),
    "explore": ("explore --seed 1", "help"),
    "serve": ("serve --port 0", "in a browser"),
}
"""The commands that stay, each with the words that show it to be ready."""
COMMANDS = OPENINGS | REPORTS


def cost_of_starting(command, words):
    """Start a program on a terminal, and return the cost until it has written these words."""
    with Terminal(*command, size=SIZE) as terminal:
        seconds = terminal.wait_for(words) - terminal.began
        return Cost(seconds, processor_seconds(terminal.process.pid))


def cost_of_command(name, saves):
    with chdir(saves):
        if name in REPORTS:
            return cost_of([*GAME, *shlex.split(REPORTS[name])])
        line, words = OPENINGS[name]
        return cost_of_starting([*GAME, *shlex.split(line)], words)
