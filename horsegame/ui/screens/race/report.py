"""The lines under the track: the player's last round, danger in the next, and commentary."""

from rich.text import Text

from horsegame.ui.screens.race.account import words_for
from horsegame.ui.screens.race.cast import ours_in
from horsegame.ui.screens.race.orders import OrderSheet
from horsegame.ui.screens.race.playback import Playback
from horsegame.ui.screens.race.sections import at_stake, dangers
from horsegame.ui.text_style import BAD, DIM, GOLD, fitted, stacked, wrapped


def report(playback: Playback, sheet: OrderSheet | None, width: int, height: int) -> Text:
    """The first row is always about the player's last round. The rest go to what matters most."""
    said = Text(["Under starter's orders.", *playback.said][-1], "italic")
    urgent, spare = [said] * bool(playback.cue), [said] * (not playback.cue)
    if sheet and sheet.waiting:
        found = (dangers(sheet.view.race, n, sheet.rules, sheet.cast) for n in sheet.waiting)
        warnings = dict.fromkeys(warning for each in found for warning in each)
        urgent = [Text(f"! {warning}", f"bold {BAD}") for warning in warnings][: max(1, height - 2)]
        spare = [*filter(None, [_lifts(sheet)]), said]
    room = max(1, height - len(urgent))
    if not (account := playback.account):
        stakes = Text(at_stake(playback.race, playback.rules, playback.cast), GOLD)
        rows = wrapped(stakes, width)[:room] if stakes else [] if not playback.cue else [Text()]
    else:
        ours = [n for n in ours_in(playback.race) if not account.before.standings[n - 1].out]
        ours = sorted(sorted(ours or [1], key=lambda n: not account.note(n))[:room])
        rows = []
        for left, number in zip(range(len(ours), 0, -1), ours, strict=True):
            lines = wrapped(account.sentence(number), width, 2)
            fits = len(rows) + len(lines) + left - 1 <= room
            rows += lines if fits else [account.sentence(number, width)]
        for row in rows if playback.cue and account.round < playback.round else ():
            row.stylize(f"not bold {DIM}")  # It is about the round before the one on show.
    return stacked(*(fitted(row, width) for row in [*rows, *urgent, *spare][:height]))


def _lifts(sheet: OrderSheet) -> Text:
    number = sheet.number
    lifts = (f"{words_for(t, number, sheet.cast)} {t.amount:+}" for t in sheet.view.lifts(number))
    words = ", ".join(lifts)
    return Text(f"For {sheet.cast.name(number)} this round: {words}." * bool(words), DIM)
