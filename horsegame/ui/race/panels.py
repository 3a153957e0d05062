"""The words around the track: the course strip and the standings."""

from rich.text import Text

from horsegame.engine.model.race import Race, Round
from horsegame.engine.race.track import Stretch, Track
from horsegame.ui import ink
from horsegame.ui.art.canvas import ink_on, mix, rgb
from horsegame.ui.art.scenery import look_of
from horsegame.ui.race.commentary import CHECKS, called
from horsegame.ui.race.playback import Playback
from horsegame.ui.widgets.menu import Item


def pace_of(track: Track, stretch: Stretch) -> str:
    if track.rolled:
        return f"pacer {track.pacer_movement}+d{track.racing.die}"
    return f"pace {stretch.band}"


def course_strip(track: Track, now: int, width: int) -> Text:
    """The sections in their own colours, scrolled to keep what comes next in view."""
    cells = []
    for n, stretch in enumerate(track.stretches, 1):
        name, ground = stretch.name.removeprefix("The "), rgb(look_of(stretch.kind)["ground"])
        if n == now:
            cells.append(Text(f" ▶ {name} ", f"bold {ink.NIGHT} on {ink.GOLD}"))
        elif n < now:
            cells.append(Text(f" {name} ", ink.FAINT))
        else:
            paper = mix(ground, 0, 0.35 + 0.12 * (n % 2))
            cells.append(Text(f" {name} ", f"#{ink_on(paper):06x} on #{paper:06x}"))
    cells.append(Text("▚▚", "#ffffff on #16161c"))
    first = 0
    while first < now - 1 and sum(cell.cell_len for cell in cells[first:]) > width:
        first += 1
    return ink.fitted(Text().join(cells[first:]), width)


def standings(race: Race, run: Round, most_exhaustion: int, width: int, height: int) -> Text:
    numbers = [*run.order, *(n for n, each in enumerate(run.standings, 1) if each.out)]
    columns = 1 if len(numbers) <= height else 2
    depth, room = -(-len(numbers) // columns), min(width // columns, 52) - 1
    rows = [Text() for _ in range(depth)]
    for place, number in enumerate(numbers):
        racer, standing, roomy = race.racers[number - 1], run.standings[number - 1], room >= 34
        tired = standing.exhaustion
        if standing.out:
            figures = Text("pulled up" if standing.out == "pulled-up" else "disqual.", ink.BAD)
        else:
            figures = Text(f"{standing.zone:+} " if standing.zone else " 0 ")
            if roomy:
                figures.append(
                    f"{'' if standing.total is None else f'{standing.total:g}':>4} ", ink.DIM
                )
            pips = "●" * tired + "○" * (most_exhaustion - tired) if roomy else f"●{tired}"
            hurt = standing.hit_points < racer.legs.hit_points
            health = Text.assemble(
                (pips, ink.ATTRIBUTE_INKS["gumption"] if tired else ink.FAINT),
                (f" ♥{standing.hit_points:<2}", ink.BAD if hurt else ink.DIM),
            )
            figures += (
                ink.fitted(Text("pacer", ink.DIM), health.cell_len) if racer.pacer else health
            )
        chip = ink.chip(number, padding=roomy)
        space = room - chip.cell_len - figures.cell_len - 2
        name = Text(called(racer, max(3, space)), ink.TITLE if number <= len(race.entrants) else "")
        rows[place % depth] += Text.assemble(chip, " ", ink.fitted(name, space), " ", figures, " ")
    return ink.lines(*(ink.fitted(row, width) for row in rows))


def dice_shown(playback: Playback) -> list[Item]:
    """The rolls behind what is on screen: the player's own first."""
    cue, lines = playback.cue, []
    for beat in sorted(cue.beats, key=lambda beat: beat.who) if cue else ():
        if beat.roll and beat.kind != "caught":
            dropped = (
                beat.kind == "move" and playback.rules.racing.moves[beat.what].reach == "dropped"
            )
            need = f"{beat.need} or {'under' if beat.kind in CHECKS or dropped else 'over'}"
            who = beat.target if dropped or beat.who <= 0 else beat.who
            lines.append(ink.chip(who) + f" d20: {beat.roll}, needing {need}")
    if cue and not cue.beats and (cue.kind != "aside" or playback.at):
        for number, standing in enumerate(playback.standing.standings, 1):
            if standing.rolls:
                rolls = "+".join(map(str, standing.rolls))
                lines.append(ink.chip(number) + f" {standing.pace}: {rolls} makes {standing.total}")
    return [Item([line]) for line in lines[:4]]
