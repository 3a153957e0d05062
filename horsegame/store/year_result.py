"""A run for a friend: the command that deals its game, and a Championship's result in brief."""

import re
import shlex
from zlib import crc32

from horsegame.engine.model.words import counted
from horsegame.store.run import Run

SPECIAL_IN_QUOTES = re.compile(r'["$`\\!%]')
"""What some shell would not take literally between double quotes."""


def year_result(run: Run) -> str:
    """Return a finished Championship as a few plain lines, or nothing for any other run."""
    run = run.finish or run
    view = run.view
    if not (view.over and view.match):
        return ""
    first_year = view.match.results[0]
    outcome = "beat" if first_year.won else "lost to"
    rung = f" on rung {run.rung}" if run.rung else ""
    legs = ", ".join("won" if won else "lost" for won in first_year.legs)
    story = f"Legs: {legs}" if legs else f"Out in week {view.turn}"
    remarks = [counted(view.score.total, "point"), *map(run.mark_in_words, run.marks)]
    lines = [
        f"horsegame Championship: {outcome} the {run.family}{rung}",
        f"{story}. {', '.join(remarks)}",
    ]
    if run.old_champion:
        lines.append(f"One first horse on offer was a foal of {run.old_champion}. Yours is not.")
    if run.save.settings.house_ruled:
        lines.append("Ask me for the house rules, and put their path in place of FILE.")
    return "\n".join([*lines, command_to_replay(run)])


def command_to_replay(run: Run) -> str:
    """Return the command that deals the same game. Different games get different names."""
    rules = "FILE" if run.save.settings.house_ruled else run.view.rules.name
    flags = {
        "seed": run.seed,
        "rules": "" if rules == "standard" else rules,
        "background": run.view.background,
        "difficulty": run.view.difficulty,
        "mode": "" if run.timed_to else "free",
        "rung": str(run.rung) if run.rung else "",
        "family": run.state.family,
    }
    given = " ".join(f"--{flag}={_quoted(value)}" for flag, value in flags.items() if value)
    return f"horsegame new Rematch-{crc32(given.encode()) % 10_000:04} {given}"


def _quoted(value: str) -> str:
    """Quote a value if it needs it: in double quotes where possible, since Windows has no other."""
    quoted = shlex.quote(value)
    if quoted == value or SPECIAL_IN_QUOTES.search(value):
        return quoted
    return f'"{value}"'
