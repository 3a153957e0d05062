"""The player's dice, tumbling along a line of totals that shows what each would do."""

from rich.text import Text

from horsegame.engine.model.rules.course import Band
from horsegame.engine.race.round import step_for
from horsegame.ui.screens.race.cast import NAME_ROOM, ours_in
from horsegame.ui.screens.race.playback import Playback
from horsegame.ui.screens.race.sums import written_out
from horsegame.ui.text_style import BAD, CHALK, DIM, GOLD, GOOD, NIGHT, TITLE, fitted, stacked

CELL, LEFT = 3, 23
MOST_EITHER_SIDE, MOST_BETWEEN = 10, 8
INKS = {-1: BAD, 0: CHALK, 1: GOOD}
DOING = {"hold": "holds", "sprint": "sprints", "ease": "eases", "shortcut": "cuts through"}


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
        doing = DOING[account.run.standings[riding[0] - 1].pace] * (len(riding) == 1)
        doing += " and surges" * bool(doing and account.run.standings[riding[0] - 1].surged)
        legend = Text.assemble(
            fitted(Text(doing, DIM), LEFT),
            fitted(Text("▼ lose a zone ", BAD), side * CELL + 1, right=True),
            ("keep up".center(between * CELL + 3), DIM),
            (" ▲ gain a zone", GOOD),
        )
        rows.append(legend)
    if len(riding) == 1 and len(rows) < height and playback.rolled:
        rows.append(Text(written_out(account.parts(riding[0])), DIM))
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
        return row + _die(check.roll if check in seen else "?") + needs
    if standing.out and thrown:
        return row + Text("is out" + " of the race" * bool(side), BAD)
    roll, *sprint = (playback.dice_of(number) if thrown else ()) or (0,)
    dice = [_die(roll or "?"), *[_die(f"+{sum(sprint)}")] * bool(sprint)]
    row, total = row + Text(" ").join(dice), playback.total_of(number) if thrown else None
    if side:
        return fitted(row, LEFT) + _line(account.band, side, between, total)
    step = 0 if total is None else step_for(total, account.band)
    return row + Text("" if total is None else f" {total}{('', '▲', '▼')[step]}", INKS[step])


def _die(face: int | str) -> Text:
    return Text.assemble((f"{face:>3} ", "bold #16161c on #f4f0e6"))


def _line(band: Band, side: int, between: int, total: int | None) -> Text:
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
        line.append(f"{total if each == nearest else each:>2} ", INKS[step] if step else DIM)
    if total is not None:
        paper = INKS[step] if (step := step_for(total, band)) else GOLD
        line.stylize(f"bold {NIGHT} on {paper}", marked - 1, marked + len(f"{total:>2} "))
    return line
