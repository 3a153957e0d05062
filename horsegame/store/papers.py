"""A branch on paper: the ledger as CSV, and the yearbook as text."""

import csv
import io

from horsegame.engine.views.view import View
from horsegame.store.chronicle import Chronicle

FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def as_text(cell: str) -> str:
    """A leading apostrophe stops a spreadsheet from reading a name as a formula."""
    return f"'{cell}" if cell.startswith(FORMULA_STARTS) else cell


def ledger_csv(chronicle: Chronicle) -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(["turn", "kind", "horse", "what", "dice", "amount", "balance"])
    for line in reversed(list(chronicle.ledger())):
        words = map(as_text, (line.account, line.name, line.text, line.dice))
        writer.writerow([line.turn, *words, line.amount, line.balance])
    return out.getvalue()


def yearbook(name: str, view: View, chronicle: Chronicle) -> str:
    lines = [f"{name}: {view.score.total:,} points, {view.rank}", "", "The weeks"]
    for week in chronicle.weeks(1, view.turn):
        lines.append(f"  {week.turn:>4} {week.balance:>8,}c  {week.headline}".rstrip())
    lines += ["", "The stable"]
    for mount in view.horses:
        lines.append(
            f"  {mount.name}, {mount.colour} {mount.species}: won {mount.meets_won} of "
            f"{mount.meets} meets and {mount.races_won} of {mount.races} races, {mount.profit:+,}c"
        )
    if departures := list(chronicle.departures()):
        lines += ["", "Absent friends"]
        lines += [f"  {d.name} ({d.how}, week {d.turn}), {d.profit:+,}c" for d in departures[::-1]]
    return "\n".join(lines) + "\n"
