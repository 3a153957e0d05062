"""The player's dice, tumbling along a line of totals that shows what each would do."""

from math import ceil

from rich.text import Text

from horsegame.engine.model.rules.course import Band
from horsegame.engine.race.round import step_for
from horsegame.ui.screens.race.account import MOVE_INKS
from horsegame.ui.screens.race.cast import NAME_ROOM, ours_in
from horsegame.ui.screens.race.playback import Playback
from horsegame.ui.text_style import (
    BAD,
    CURSOR,
    DIM,
    GOLD,
    GOOD,
    NIGHT,
    TITLE,
    fitted,
    stacked,
)

CELL = 3
"""The columns for each total on the line."""
LEFT = 25
"""The columns before the line, for a name and its dice."""
MOST_EITHER_SIDE = 10
MOST_BETWEEN = 8
ARROWS = {-1: "▼", 0: "", 1: "▲"}
SETTLED = "bold #16161c on #f4f0e6"
TUMBLING = f"{DIM} on {CURSOR}"


def gauge(playback: Playback, width: int, height: int) -> Text:
    if not playback.cue:
        return Text()
    account = playback.accounts[playback.round - 1]
    band = account.sums.band
    between = min(MOST_BETWEEN, band.high - band.low + 1)
    side = max(1, min(MOST_EITHER_SIDE, ((width - LEFT - 5) // CELL - between) // 2))
    ours = ours_in(playback.race)
    if playback.cast.people:
        ours = ours[: playback.cast.people]
    riding = [n for n in ours if not account.before.standings[n - 1].out]
    if playback.cast.people and len(riding) > height:
        return _side_by_side(playback, riding, width, max(1, height))
    rows = [_row(playback, number, side, between) for number in riding]
    if rows and len(rows) < height:
        doing = "rolling…" if playback.showing("roll") and not playback.rolled else ""
        legend = Text.assemble(
            fitted(Text(doing, DIM), LEFT),
            fitted(Text("▼ lose a zone ", BAD), side * CELL + 1, right=True),
            ("keep up".center(between * CELL + 3), DIM),
            (" ▲ gain a zone", GOOD),
        )
        rows.append(legend)
    return stacked(*(fitted(row, width) for row in rows))


def _side_by_side(playback: Playback, riding: list[int], width: int, height: int) -> Text:
    """Only the dice and their totals, for when there are too many riders to have a line each."""
    across = ceil(len(riding) / height)
    cells = [fitted(_row(playback, n, 0, 0), min(40, width // across)) for n in riding]
    return stacked(*(Text().join(cells[n : n + across]) for n in range(0, len(cells), across)))


def _row(playback: Playback, number: int, side: int, between: int) -> Text:
    """A racer's name, its dice and its line of totals.

    The line has `between` totals that keep up, and `side` either side. With none, there is no line.
    """
    account = playback.accounts[playback.round - 1]
    standing = account.run.standings[number - 1]
    thrown = playback.rolled or playback.showing("roll")
    row = fitted(Text(playback.cast.name(number), TITLE), NAME_ROOM + 1)
    if check := account.setback(number):
        seen = check in playback.beats_seen
        if check.kind == "shortcut" or (seen and not standing.rolls):
            needs = f" needs {check.need} or under" if side else f" needs {check.need}"
            return row + _die(check.roll if seen else "?", seen) + Text(needs, DIM)
    if standing.out and thrown:
        return row + Text("is out of the race" if side else "is out", BAD)
    dice = _dice(playback.dice_of(number) if thrown else (), playback.rolled)
    total = playback.total_of(number) if thrown else None
    if side:
        row += Text(f"{account.speed(number)}+", DIM) + dice
        return fitted(row, LEFT) + _line(account.sums.band, side, between, total, playback.rolled)
    if total is None or not playback.rolled:
        return row + dice
    step = step_for(total, account.sums.band)
    return row + dice + Text(f" {total}{ARROWS[step]}", MOVE_INKS[step])


def _dice(rolls: tuple[int, ...], settled: bool) -> Text:
    """The main die, and then a sprint's dice as one."""
    if not rolls:
        return _die("?", settled)
    roll, *sprint = rolls
    if not sprint:
        return _die(roll, settled)
    return _die(roll, settled) + Text("+", DIM) + _die(sum(sprint), settled)


def _die(face: int | str, settled: bool) -> Text:
    return Text.assemble((f"{face:>3} ", SETTLED if settled else TUMBLING))


def _line(band: Band, side: int, between: int, total: int | None, settled: bool) -> Text:
    """The line of totals, with this one marked.

    A total that is off the line takes the place of the nearest.
    """
    level = [band.low + n * (band.high - band.low) // max(1, between - 1) for n in range(between)]
    totals = [
        *range(band.low - side, band.low),
        *level,
        *range(band.high + 1, band.high + side + 1),
    ]
    nearest = None if total is None else min(totals, key=lambda each: abs(each - total))
    line = Text(" ")
    marked = 0
    for each in totals:
        step = step_for(each, band)
        if each in (band.low, band.high + 1):
            line.append("│ ", DIM)
        if each == nearest:
            marked = len(line)
        figure = total if settled and each == nearest else each
        line.append(f"{figure:>2} ", MOVE_INKS[step] if step else DIM)
    if total is not None:
        step = step_for(total, band)
        paper = MOVE_INKS[step] if step else GOLD
        style = f"bold {NIGHT} on {paper}" if settled else TUMBLING
        line.stylize(style, marked - 1, marked + len(f"{total:>2} "))
    return line
