"""The player's dice, tumbling along a line of totals that shows what each would do."""

from rich.text import Text

from horsegame.engine.model.rules.course import Band
from horsegame.engine.race.round import step_for
from horsegame.ui.screens.race.cast import NAME_ROOM, ours_in
from horsegame.ui.screens.race.playback import Playback
from horsegame.ui.text_style import (
    BAD,
    CHALK,
    CURSOR,
    DIM,
    GOLD,
    GOOD,
    NIGHT,
    TITLE,
    fitted,
    stacked,
)

CELL, LEFT = 3, 25
MOST_EITHER_SIDE, MOST_BETWEEN = 10, 8
INKS = {-1: BAD, 0: CHALK, 1: GOOD}
SETTLED, TUMBLING = "bold #16161c on #f4f0e6", f"{DIM} on {CURSOR}"


def gauge(playback: Playback, width: int, height: int) -> Text:
    if not playback.cue:
        return Text()
    account = playback.accounts[playback.round - 1]
    band = account.band
    between = min(MOST_BETWEEN, band.high - band.low + 1)
    side = max(1, min(MOST_EITHER_SIDE, ((width - LEFT - 5) // CELL - between) // 2))
    ours = ours_in(playback.race)[: playback.cast.people or None]
    riding = [n for n in ours if not account.before.standings[n - 1].out]
    if playback.cast.people and len(riding) > height:
        return _side_by_side(playback, riding, width, max(1, height))
    rows = [_row(playback, number, side, between) for number in riding]
    if rows and len(rows) < height:
        doing = "rolling…" * (playback.showing("roll") and not playback.rolled)
        legend = Text.assemble(
            fitted(Text(doing, DIM), LEFT),
            fitted(Text("▼ lose a zone ", BAD), side * CELL + 1, right=True),
            ("keep up".center(between * CELL + 3), DIM),
            (" ▲ gain a zone", GOOD),
        )
        rows.append(legend)
    return stacked(*(fitted(row, width) for row in rows))


def _side_by_side(playback: Playback, riding: list[int], width: int, height: int) -> Text:
    """With too many riders for a line of totals each, only their dice and what they made."""
    across = -(-len(riding) // height)
    cells = [fitted(_row(playback, n, 0, 0), min(40, width // across)) for n in riding]
    return stacked(*(Text().join(cells[n : n + across]) for n in range(0, len(cells), across)))


def _row(playback: Playback, number: int, side: int, between: int) -> Text:
    """`side` and `between` are the totals on its line. With none, it has no line."""
    account = playback.accounts[playback.round - 1]
    standing, thrown = (
        account.run.standings[number - 1],
        playback.rolled or playback.showing("roll"),
    )
    row = fitted(Text(playback.cast.name(number), TITLE), NAME_ROOM + 1)
    seen = [beat for cue in playback.this_round for beat in cue.beats]
    check = account.setback(number)
    if check and (check.kind == "shortcut" or (check in seen and not standing.rolls)):
        needs = Text(f" needs {check.need}" + " or under" * bool(side), DIM)
        return row + _die(check.roll if check in seen else "?", check in seen) + needs
    if standing.out and thrown:
        return row + Text("is out" + " of the race" * bool(side), BAD)
    roll, *sprint = (playback.dice_of(number) if thrown else ()) or (0,)
    faces = [roll or "?", *[sum(sprint)] * bool(sprint)]
    dice = Text("+", DIM).join(_die(face, playback.rolled) for face in faces)
    total = playback.total_of(number) if thrown else None
    if side:
        row += Text(f"{account.speed(number)}+", DIM) + dice
        return fitted(row, LEFT) + _line(account.band, side, between, total, playback.rolled)
    if total is None or not playback.rolled:
        return row + dice
    step = step_for(total, account.band)
    return row + dice + Text(f" {total}{('', '▲', '▼')[step]}", INKS[step])


def _die(face: int | str, settled: bool) -> Text:
    return Text.assemble((f"{face:>3} ", SETTLED if settled else TUMBLING))


def _line(band: Band, side: int, between: int, total: int | None, settled: bool) -> Text:
    """A total that is off the line takes the place of the nearest."""
    level = [band.low + n * (band.high - band.low) // max(1, between - 1) for n in range(between)]
    totals = [
        *range(band.low - side, band.low),
        *level,
        *range(band.high + 1, band.high + side + 1),
    ]
    nearest = None if total is None else min(totals, key=lambda each: abs(each - total))
    line, marked = Text(" "), 0
    for each in totals:
        step = step_for(each, band)
        line.append("│ " * (each in (band.low, band.high + 1)), DIM)
        marked = len(line) if each == nearest else marked
        figure = total if settled and each == nearest else each
        line.append(f"{figure:>2} ", INKS[step] if step else DIM)
    if total is not None:
        paper = INKS[step] if (step := step_for(total, band)) else GOLD
        style = f"bold {NIGHT} on {paper}" if settled else TUMBLING
        line.stylize(style, marked - 1, marked + len(f"{total:>2} "))
    return line
