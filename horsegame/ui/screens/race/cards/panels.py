"""The words round the track: the pacer's cards, and each runner's state beside its lane."""

from rich.text import Text

from horsegame.ui.screens.race.cards.playback import CardPlayback
from horsegame.ui.screens.race.panels import PLAQUE, RIDES, VERY_TIRED
from horsegame.ui.screens.race.sections import lurking
from horsegame.ui.text_style import ATTRIBUTE_INKS, BAD, DIM, GOLD, GOOD, PANEL, fitted
from horsegame.ui.widgets.decks import SHAPES, pip

LABEL = Text(" Pace ", DIM)


def pace_strip(playback: CardPlayback, width: int, suits: bool = True) -> Text:
    """The pacer's card and the suit of each coming section. Names give way before any card does."""
    rounds = range(playback.round, playback.race.course.rounds + 1)
    for named in range(len(rounds), 0, -1):
        cells = [_section(playback, n, n < playback.round + named, suits) for n in rounds]
        strip = Text.assemble(LABEL, Text(" ").join(cells), (" finish", DIM))
        if strip.cell_len <= width:
            break
    return fitted(strip, width)


def _section(playback: CardPlayback, round_: int, named: bool, with_suit: bool) -> Text:
    stretch = playback.track.stretches[round_ - 1]
    pace = playback.paces[round_ - 1]
    suit = playback.race.after(playback.round - 1).grounds[round_ - 1] if with_suit else None
    name = ""
    if named:
        warning = " ambush" if lurking(stretch) else ""
        name = f"{stretch.name.split()[-1]}{warning} "
    if round_ == playback.round:
        return Text(f" ▶ {name}{pace}{SHAPES[suit] if suit else ''} ", PLAQUE)
    changed = pace != playback.race.fixture.paces[round_ - 1]
    figure = str(pace), f"bold {GOLD} underline" if changed else "bold"
    return Text.assemble(" ", name, figure, pip(suit) if suit else "", " ", style=f"on {PANEL}")


def totals_needed(playback: CardPlayback) -> Text:
    """The least that gains a zone in this round, and the most that loses one."""
    pace = playback.paces[playback.round - 1]
    margin = playback.rules.racing.margin
    return Text.assemble((f" ▲ at {pace + margin}", GOOD), (f"  ▼ at {pace - margin}", BAD))


def state_of(playback: CardPlayback, number: int, room: int) -> Text:
    """A runner's tiredness, and how it is ridden if there is room."""
    racer = playback.race.racers[number - 1]
    if racer.pacer:
        return Text("the pacer", DIM)
    tired = playback.standing.standings[number - 1].exhaustion
    ink = ATTRIBUTE_INKS["gumption"] if tired >= VERY_TIRED else DIM
    state = Text(f"tired {tired}" if tired else "fresh", ink)
    habit = Text(f", {RIDES[racer.style]}", DIM)
    if number > len(playback.race.entrants) and state.cell_len + habit.cell_len <= room:
        state += habit
    return state
