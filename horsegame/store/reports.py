"""A branch as a report: the ledger as CSV, and the yearbook as text."""

import csv
import io
import textwrap
from collections.abc import Sequence
from math import ceil
from pathlib import Path

from horsegame.content.text import typed_path
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.words import counted, ordinal, spaced
from horsegame.engine.views.mounts import Mount
from horsegame.store.history import History
from horsegame.store.match_story import leg_in_words, leg_winners
from horsegame.store.run import Run
from horsegame.store.turning_points import turning_points
from horsegame.store.verdicts.endings import verdict_on
from horsegame.store.whole_file import write_whole
from horsegame.store.year_result import command_to_replay

FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
SPARKS = "▁▂▃▄▅▆▇█"
LONGEST_SPARKLINE = 48
WIDTH = 74


def as_text(cell: str) -> str:
    """A CSV cell that a spreadsheet keeps as text. An apostrophe stops it being a formula."""
    return f"'{cell}" if cell.startswith(FORMULA_STARTS) else cell


def ledger_csv(history: History) -> str:
    """A branch's whole ledger as CSV, oldest line first."""
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(["turn", "kind", "horse", "what", "dice", "amount", "balance"])
    for line in reversed(list(history.ledger())):
        words = map(as_text, (line.account, line.name, line.text, line.dice))
        writer.writerow([line.turn, *words, line.amount, line.balance])
    return out.getvalue()


def yearbook(run: Run) -> str:
    """A run in a page, to paste to a friend."""
    view = run.view
    weeks = run.history.weeks(1, view.turn)
    scores = [*(week.score for week in weeks), view.score.total]
    lines = [_title(run), *_summary(run)]
    if (finish := run.finish) and finish is not run:
        points = counted(finish.view.score.total, "point")
        lines.append(f"As week {finish.view.turn} ended: {points}, {finish.view.rank}")
    if run.marks:
        lines.append("  ".join(map(run.mark, run.marks)))
    if run.at_stud:
        lines.append(f"At stud, from an earlier run: {run.at_stud}")
    elif run.old_champion:
        lines.append(f"Offered a foal of {run.old_champion}, from an earlier run")
    lines += _the_match(run.finish or run)
    lines += ["", f"Score: {scores[0]:,} {sparkline(scores)} {scores[-1]:,}", best_horse(run)]
    if moments := turning_points(run, weeks):
        lines += ["", "Turning points"]
        lines += [f"  Week {week}: {words}" for week, words in moments]
    if not run.is_with_dice:  # Its rules have left the game, so its seed now deals another year.
        lines += ["", "To play the same dice:", command_to_replay(run)]
    return "\n".join([*lines, ""])


def _the_match(run: Run) -> list[str]:
    """The legs that have been settled, each winner's deck, and why the run was lost."""
    view = run.view
    if not view.match:
        return []
    lines = []
    winners = {mount.id: mount for mount in leg_winners(view)}
    for leg in view.match.legs:
        if leg.won is not None:
            lines.append(f"  {ordinal(leg.number)} leg, {leg.name}: {leg_in_words(leg, view)}")
        if leg.horse in winners:
            lines += _indented(_deck_in_words(winners[leg.horse]), 4)
    if view.over and not view.won:
        lines += _indented(verdict_on(run).words, 2)
    return ["", f"Against the {view.holders}", *lines] if lines else []


def _indented(words: str, by: int) -> list[str]:
    return textwrap.wrap(words, WIDTH, initial_indent=" " * by, subsequent_indent=" " * by)


def _deck_in_words(mount: Mount) -> str:
    """A deck's moves by name, and then the numbers of its plain cards."""
    deck = sorted(mount.deck, key=lambda card: card.number)
    parts = [f"{card.name} {card.number}" for card in deck if card.move]
    if plain := [str(card.number) for card in deck if not card.move]:
        parts.append(f"plain {' '.join(plain)}")
    return ", ".join(parts)


def _title(run: Run) -> str:
    """The yearbook's first line: the stable, its score and rank, and how a Championship went."""
    view = run.view
    title = f"{run.name}: {counted(view.score.total, 'point')}, {view.rank}"
    if run.outcome == "lost" and view.ending != "beaten":
        if not view.match:
            return f"{title}. Never reached the final"
        if not view.match.result.legs:
            return f"{title}. Never reached the Match"
    if run.outcome:
        return f"{title}. {run.outcome.capitalize()} the Championship"
    return title


def setting_of(run: Run) -> str:
    """A run's terms in one line: its seed, rules, family, rung, background and difficulty."""
    level = f"{run.difficulty} difficulty" if run.difficulty else ""
    rung = f"rung {run.rung}" if run.rung else ""
    family = f"the {run.family}" if run.family else ""
    parts = f"Seed {run.seed}", f"{run.view.rules.name} rules", family, rung, run.background, level
    return ", ".join(filter(None, parts))


def _summary(run: Run) -> list[str]:
    view = run.view
    stable = (
        f"{counted(len(view.horses), 'mount')}, {view.balance:,}c, {view.world.renown:,} renown"
    )
    when = f"Week {max(1, view.turn)}" + (f" of {view.last_turn}" if view.last_turn else "")
    how = view.ending_in_words if view.ending else "Still going"
    return [setting_of(run), f"{when}. {how}: {stable}"]


def best_horse(run: Run) -> str:
    """A line about a run's best horse, or with none left, the most profitable that has gone."""
    if mount := run.best_horse:
        entries = (mount.races_won, mount.races, "race"), (mount.meets_won, mount.meets, "meet")
        wins = " and ".join(f"{won} of {counted(n, kind)}" for won, n, kind in entries if n)
        record = f"won {wins}" if wins else "unbeaten, having entered nothing"
        kind = spaced(mount.type or mount.species)
        return f"Best horse: {mount.name}, {mount.colour} {kind}; {record}"
    gone = max(run.history.departures(), key=lambda each: each.profit, default=None)
    if gone:
        return f"Best horse: {gone.name}, gone since week {gone.turn}"
    return "Best horse: none yet"


def sparkline(values: Sequence[float]) -> str:
    """Values as a row of bars, thinned out if there are too many."""
    step = ceil(len(values) / LONGEST_SPARKLINE)
    shown = values[::-step][::-1]  # Counted from the end, so that the last value is always there.
    low = min(shown)
    span = max(shown) - low or 1
    return "".join(SPARKS[round((len(SPARKS) - 1) * (value - low) / span)] for value in shown)


def write_report(typed: str, text: str) -> Path:
    """Write a report where the player has asked, never over another file, and return its path."""
    path = typed_path(typed)
    if not path.name:
        raise Refusal("bad-name", "Give the file a name.")
    write_whole(path, text)
    return path
