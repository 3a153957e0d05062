"""The words around the track: the course strip and the standings."""

from rich.text import Text

from horsegame.engine.model.race import FINAL, Race, Round
from horsegame.engine.race.track import Stretch, Track
from horsegame.ui.art.canvas import ink_on, mix, rgb
from horsegame.ui.art.scenery import look_of
from horsegame.ui.screens.race.commentary import CHECKS, racer_name
from horsegame.ui.screens.race.playback import Playback
from horsegame.ui.text_style import (
    ATTRIBUTE_INKS,
    BAD,
    DIM,
    FAINT,
    GOLD,
    NIGHT,
    TITLE,
    badge,
    fitted,
    stacked,
)
from horsegame.ui.widgets.menu import Item


def title_of(race: Race) -> Text:
    return Text("The final: " * (race.fixture.id == FINAL) + race.course.name, TITLE)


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
            cells.append(Text(f" ▶ {name} ", f"bold {NIGHT} on {GOLD}"))
        elif n < now:
            cells.append(Text(f" {name} ", FAINT))
        else:
            paper = mix(ground, 0, 0.35 + 0.12 * (n % 2))
            cells.append(Text(f" {name} ", f"#{ink_on(paper):06x} on #{paper:06x}"))
    cells.append(Text("▚▚", "#ffffff on #16161c"))
    first = 0
    while first < now - 1 and sum(cell.cell_len for cell in cells[first:]) > width:
        first += 1
    return fitted(Text().join(cells[first:]), width)


def placings(run: Round) -> list[int]:
    """Every racer's number, the leader first and those who are out last."""
    return [*run.order, *(n for n, each in enumerate(run.standings, 1) if each.out)]


def standings(race: Race, run: Round, most_exhaustion: int, width: int, height: int) -> Text:
    numbers = placings(run)
    columns = 1 if len(numbers) <= height else 2
    depth, room = -(-len(numbers) // columns), min(width // columns, 52) - 1
    rows = [Text() for _ in range(depth)]
    for place, number in enumerate(numbers):
        racer, standing, roomy = race.racers[number - 1], run.standings[number - 1], room >= 34
        tired = standing.exhaustion
        if standing.out:
            figures = Text("pulled up" if standing.out == "pulled-up" else "disqual.", BAD)
        else:
            figures = Text(f"{standing.zone:+} " if standing.zone else " 0 ")
            if roomy:
                figures.append(
                    f"{'' if standing.total is None else f'{standing.total:g}':>4} ", DIM
                )
            pips = "●" * tired + "○" * (most_exhaustion - tired) if roomy else f"●{tired}"
            hurt = standing.hit_points < racer.legs.hit_points
            health = Text.assemble(
                (pips, ATTRIBUTE_INKS["gumption"] if tired else FAINT),
                (f" ♥{standing.hit_points:<2}", BAD if hurt else DIM),
            )
            figures += fitted(Text("pacer", DIM), health.cell_len) if racer.pacer else health
        chip = badge(number, padding=roomy)
        space = room - chip.cell_len - figures.cell_len - 2
        name = Text(racer_name(racer, max(3, space)), TITLE if number <= len(race.entrants) else "")
        rows[place % depth] += Text.assemble(chip, " ", fitted(name, space), " ", figures, " ")
    return stacked(*(fitted(row, width) for row in rows))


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
            lines.append(badge(who) + f" d20: {beat.roll}, needing {need}")
    if cue and not cue.beats and (cue.kind != "aside" or playback.at):
        for number, standing in enumerate(playback.standing.standings, 1):
            if standing.rolls:
                rolls = "+".join(map(str, standing.rolls))
                pace = standing.pace + ", surge" * standing.surged
                lines.append(badge(number) + f" {pace}: {rolls} makes {standing.total}")
    return [Item([line]) for line in lines[:4]]
