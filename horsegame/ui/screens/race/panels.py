"""The words round the track: the heading, the course strip, and the names beside the lanes."""

from rich.cells import cell_len
from rich.text import Text

from horsegame.engine.model.horse import short_name
from horsegame.engine.model.race import FINAL, Race, Round
from horsegame.engine.model.rules.course import Style
from horsegame.engine.model.words import ordinal, spaced
from horsegame.engine.race.track import Stretch, Track
from horsegame.ui.art.canvas import ink_on, mix, rgb
from horsegame.ui.art.scenery import look_of
from horsegame.ui.art.sprites import silks
from horsegame.ui.screens.race.cast import ours_in
from horsegame.ui.screens.race.chances import Chances
from horsegame.ui.screens.race.lanes import Lanes, lane_order
from horsegame.ui.screens.race.playback import Playback
from horsegame.ui.screens.race.sections import described, lurking
from horsegame.ui.text_style import (
    ATTRIBUTE_INKS,
    BAD,
    CURSOR,
    DIM,
    FAINT,
    GOLD,
    GOOD,
    NIGHT,
    TITLE,
    clickable,
    estimate,
    fitted,
    justified,
    stacked,
    wrapped,
)

PLAQUE = f"bold {NIGHT} on {GOLD}"
ROSETTE = "bold #ffffff on #9c2238"
BARS = "▁▂▃▄▅▆▇"
VERY_TIRED = 3
RIDES: dict[Style, str] = {
    "hold": "never sprints",
    "late": "sprints late",
    "chancer": "cuts corners",
    "smart": "well ridden",
    "front-runner": "sprints early",
    "stalker": "bides its time",
    "bruiser": "shoves",
    "trickster": "throws things",
}


def title_of(race: Race) -> Text:
    if race.fixture.id == FINAL:
        return Text.assemble((" THE FINAL ", ROSETTE), (f" {race.course.name}", TITLE))
    return Text.assemble(
        (race.course.name, TITLE), (" (outlaw)" * race.course.outlaw, f"bold {BAD}")
    )


def pace_of(track: Track, stretch: Stretch) -> str:
    return "the pacer rolls" if track.rolled else f"pace {stretch.band}"


def silk(number: int) -> Text:
    return Text.assemble(("▌", f"#{silks(number)[0]:06x}"))


def placings(run: Round) -> list[int]:
    """Every racer's number, the leader first and those who are out last."""
    return [*run.order, *(n for n, each in enumerate(run.standings, 1) if each.out)]


def place_of(playback: Playback, number: int) -> str:
    """Runners in one zone are level at the start, and again while a photograph is awaited."""
    run = playback.standing
    if run.standings[number - 1].out:
        return "out"
    zones, zone = [run.standings[n - 1].zone for n in run.order], run.standings[number - 1].zone
    if not playback.rounds_shown and len(set(zones)) == 1:
        return "level"
    undecided = not playback.rounds_shown or (playback.in_suspense and zone == zones[0])
    if undecided and zones.count(zone) > 1:
        return f"={ordinal(zones.index(zone) + 1)}"
    return ordinal(run.order.index(number) + 1)


def heading(playback: Playback, chances: Chances, width: int) -> Text:
    race = playback.race
    lying = _how_they_lie(playback) if playback.cast.people else _how_you_lie(playback)
    plaque = Text.assemble((f" {lying} ", PLAQUE))
    title, where = title_of(race), Text(f"  round {playback.round} of {race.course.rounds}", DIM)
    right = plaque + "  " + _chance(playback, chances, 5 if width < 100 else 12)
    room = width - right.cell_len - where.cell_len - 1
    if (twist := playback.cast.twist) and title.cell_len + cell_len(twist) + 2 <= room:
        title.append(f": {twist}", GOLD)
    elif title.cell_len > room and race.fixture.id == FINAL:
        title = title[: len(" THE FINAL ")]
    elif title.cell_len > room:
        title = Text.assemble((short_name(race.course.name, max(1, room)), TITLE))
    return justified(title + where, right, width)


def _how_you_lie(playback: Playback) -> str:
    ours = (number for number in placings(playback.standing) if number in playback.followed)
    places = dict.fromkeys(place_of(playback, number).replace("=", "joint ") for number in ours)
    racing = " & ".join(place for place in places if place != "out")
    field = len(playback.race.racers)
    if racing == "level":
        return f"All {field} are level"
    return f"You are {racing} of {field}" if racing else "You are out"


def _how_they_lie(playback: Playback) -> str:
    """At the table: the rider whose order is wanted, or else the leader."""
    number = next(iter(playback.followed), playback.standing.order[0])
    name, place = playback.cast.name(number), place_of(playback, number)
    if playback.followed:
        lying = "all tied" if place == "level" else f"{place} of {len(playback.race.racers)}"
        return f"{name}: {lying}"
    if place != "1st":
        return "Neck and neck"
    return f"{name} {'wins' if playback.showing('winner') else 'leads'}"


def _chance(playback: Playback, chances: Chances, bars: int) -> Text:
    """Always as wide, so that the place beside it stays still."""
    if not playback.followed:
        return fitted("", 16 + bars)
    shown = playback.rounds_shown - playback.in_suspense
    *earlier, now = (chances.after(n) for n in range(max(0, shown + 1 - bars), shown + 1))
    if now is None:
        return fitted(Text("to win …", DIM), 16 + bars)
    if chances.settled(shown):
        return fitted(Text("race won", GOOD) if now else Text("race lost", BAD), 16 + bars)
    text = Text.assemble(("to win ", DIM), (estimate(now), "bold"), " ")
    if earlier and earlier[-1] is not None:
        swing = round(100 * now) - round(100 * earlier[-1])
        ink = GOOD if swing > 0 else BAD if swing else DIM
        known = [each for each in (*earlier, now) if each is not None]
        *past, latest = (BARS[int(6.99 * each / max(0.4, *known))] for each in known)
        if swing < 0 and _tired_to_gain(playback, shown):  # Or the fall would look like a mistake.
            text.append("tired", BAD)
        else:
            text.append("".join(past), DIM).append(latest, ink)
        text.append(f" {'▲' if swing > 0 else '▼'}{abs(swing)}" * bool(swing), ink)
    return fitted(text, 16 + bars)


def _tired_to_gain(playback: Playback, round_: int) -> bool:
    """Whether one of the player's lost no ground in a round, but ended it more tired."""
    before, after = (playback.race.after(n).standings for n in (round_ - 1, round_))
    pairs = ((before[n - 1], after[n - 1]) for n in playback.followed)
    return any(now.zone >= was.zone and now.exhaustion > was.exhaustion for was, now in pairs)


def course_strip(playback: Playback, width: int) -> Text:
    """The sections in their own colours, scrolled to keep what comes next in view."""
    cells, now = [], playback.round
    for n, stretch in enumerate(playback.track.stretches, 1):
        name = stretch.name.removeprefix("The ") + "!" * bool(lurking(stretch))
        if n == now:
            cells.append(
                Text.assemble((f" ▶ {name.rstrip('!')} ", PLAQUE), " ", described(stretch), " ")
            )
        elif n < now:
            cells.append(Text(f" {name} ", FAINT))
        else:
            paper = mix(rgb(look_of(stretch.kind)["ground"]), 0, 0.35 + 0.12 * (n % 2))
            cells.append(Text(f" {name} ", f"#{ink_on(paper):06x} on #{paper:06x}"))
    cells.append(Text(" Finish ", "#16161c on #e8e4d8"))
    first, last = 0, len(cells)
    while sum(cell.cell_len for cell in cells[first:last]) > width and last - first > 1:
        first, last = (first + 1, last) if first < now - 1 else (first, last - 1)
    return fitted(Text().join(cells[first:last]), width)


def board(playback: Playback, lanes: Lanes, in_hand: int | None, note: str, width: int) -> Text:
    """Each runner's place, name and state, level with its lane."""
    race, rows = playback.race, [Text() for _ in range(lanes.floor // 2 + 1)]
    for lane, number in enumerate(lane_order(race)):
        ours, place = number in playback.followed, place_of(playback, number)
        place = "tied" if place == "level" else place
        style = ROSETTE if place == "1st" else DIM if place == "out" else "bold"
        ink = TITLE if ours or number <= playback.cast.people else DIM if place == "out" else ""
        name = playback.cast.name(number), ink
        first = Text.assemble(" " * (4 - len(place)), (place, style), " ", silk(number), name)
        mark = (" you" if in_hand != number or len(race.entrants) == 1 else "▶you") * ours
        side = race.racers[number - 1].side if number <= playback.cast.people else ""
        marked = Text.assemble((mark, TITLE) if mark else (f" {side}", DIM))
        second = fitted(marked, 5) + " " + _state(playback, number, width - 6)
        for row, line in enumerate((first, second), lanes.row(lane)):
            if row < len(rows):
                rows[row] = clickable(fitted(line, width), f"runner({number})")
                if ours:
                    rows[row].stylize_before(f"on {CURSOR}")
    pace = Text(f" {pace_of(playback.track, playback.stretch)}", DIM)
    rows[-1] = Text(f" {note}", GOLD) if note else pace
    rule = _rule_of_the_round(playback, width)
    if (spare := lanes.row(0) - len(rule)) >= 0:
        rows[spare // 2 : spare // 2 + len(rule)] = (fitted(line, width) for line in rule)
    return stacked(*rows)


def _rule_of_the_round(playback: Playback, width: int) -> list[Text]:
    band, margin = playback.stretch.band, playback.rules.racing.margin
    if playback.track.rolled:
        beat = f"Beat the pacer's total by {margin} to "
        rule = wrapped(Text.assemble((beat, DIM), ("gain a zone", GOOD)), min(width - 1, 17))
        return [Text(" ") + line for line in rule]
    zone = " a zone" * (width >= 25)
    return [
        Text.assemble((f" {band.high + 1} or more", DIM), (f" gains{zone}", GOOD)),
        Text.assemble((f" {band.low - 1} or less", DIM), (f" loses{zone}", BAD)),
    ]


def _state(playback: Playback, number: int, room: int) -> Text:
    racer, standing = playback.race.racers[number - 1], playback.standing.standings[number - 1]
    if standing.out:
        return Text(spaced(standing.out), BAD)
    if racer.pacer:
        return Text("the pacer", DIM)
    tired, health = standing.exhaustion, standing.hit_points
    ink = ATTRIBUTE_INKS["gumption"] if tired >= VERY_TIRED else DIM
    weary = Text(f"tired {tired}" if tired else "fresh", ink)
    if health == racer.legs.hit_points:
        habit = weary + Text(f", {RIDES[racer.style]}", DIM)
        return habit if number not in ours_in(playback.race) and room >= 22 else weary
    hurt = Text(f"health {health}/{racer.legs.hit_points}", BAD)
    if not tired:
        return hurt
    both = weary + " " + hurt
    return both if both.cell_len <= room else weary + Text(" hurt", BAD)
