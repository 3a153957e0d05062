"""The words round the track: the heading, the course strip, and the names beside the lanes."""

from collections.abc import Callable
from functools import partial

from rich.cells import cell_len
from rich.text import Text

from horsegame.engine.model.horse import short_name
from horsegame.engine.model.race import FINAL, Race, Round, Tactic
from horsegame.engine.model.words import ordinal, spaced
from horsegame.engine.race.track import Stretch, Track
from horsegame.ui.art.canvas import ink_on, mix, rgb
from horsegame.ui.art.scenery import look_of
from horsegame.ui.screens.race.cast import jacket_in, ours_in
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
from horsegame.ui.widgets.legs import ROSETTE, Stakes

PLAQUE = f"bold {NIGHT} on {GOLD}"
BARS = "▁▂▃▄▅▆▇"
VERY_TIRED = 3
RIDES: dict[Tactic, str] = {
    "hold": "never sprints",
    "late": "sprints late",
    "chancer": "cuts corners",
    "smart": "well ridden",
    "front-runner": "sprints early",
    "stalker": "bides its time",
    "bruiser": "shoves",
    "trickster": "throws things",
    "random": "plays anything",
    "highest": "plays its best",
    "searching": "looks ahead",
}


def _billing(race: Race, stakes: Stakes | None) -> Text:
    """A plaque for a leg of the Match or an older run's final. Any other race has none."""
    if stakes:
        return stakes.plaque
    if race.fixture.id == FINAL:
        return Text.assemble((" THE FINAL ", ROSETTE))
    return Text()


def title_of(race: Race, stakes: Stakes | None = None) -> Text:
    """A race's name, after any plaque."""
    if billing := _billing(race, stakes):
        return Text.assemble(billing, (f" {race.course.name}", TITLE))
    title = Text.assemble((race.course.name, TITLE))
    if race.course.outlaw and not race.with_cards:  # With cards, no trick is against the rules.
        title.append(" (outlaw)", f"bold {BAD}")
    return title


def pace_of(track: Track, stretch: Stretch) -> str:
    return "the pacer rolls" if track.rolled else f"pace {stretch.band}"


def silk(race: Race, number: int) -> Text:
    return Text.assemble(("▌", f"#{jacket_in(race, number):06x}"))


def placings(run: Round) -> list[int]:
    """Every racer's number, the leader first and those who are out last."""
    return [*run.order, *(n for n, each in enumerate(run.standings, 1) if each.out)]


def place_of(playback: Playback, number: int) -> str:
    """A racer's place in words, such as "2nd", "=1st", "level" or "out".

    Runners in one zone are level at the start, and again while a photograph is awaited.
    """
    run = playback.standing
    if run.standings[number - 1].out:
        return "out"
    zones = [run.standings[n - 1].zone for n in run.order]
    zone = run.standings[number - 1].zone
    if not playback.rounds_shown and len(set(zones)) == 1:
        return "level"
    undecided = not playback.rounds_shown or (playback.in_suspense and zone == zones[0])
    if undecided and zones.count(zone) > 1:
        return f"={ordinal(zones.index(zone) + 1)}"
    return ordinal(run.order.index(number) + 1)


def heading(playback: Playback, width: int, chances: Chances | None = None) -> Text:
    """The race, the round and the player's place, and with dice the chance to win."""
    race = playback.race
    lying = _how_they_lie(playback) if playback.cast.people else _how_you_lie(playback)
    plaque = Text.assemble((f" {lying} ", PLAQUE))
    title = title_of(race, playback.cast.stakes)
    where = Text(f"  round {playback.round} of {race.course.rounds}", DIM)
    right = plaque
    if chances:
        bars = 5 if width < 100 else 12
        # The chance is always as wide, so that the place beside it stays still.
        right = plaque + "  " + fitted(_chance(playback, chances, bars), 16 + bars)
    room = width - right.cell_len - where.cell_len - 1
    if (twist := playback.cast.twist) and title.cell_len + cell_len(twist) + 2 <= room:
        title.append(f": {twist}", GOLD)
    elif title.cell_len > room and (billing := _billing(race, playback.cast.stakes)):
        title = billing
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
    """At the table, say how the rider whose order is wanted lies, or else who leads."""
    number = playback.followed[0] if playback.followed else playback.standing.order[0]
    name = playback.cast.name(number)
    place = place_of(playback, number)
    if playback.followed:
        lying = "all tied" if place == "level" else f"{place} of {len(playback.race.racers)}"
        return f"{name}: {lying}"
    if place != "1st":
        return "Neck and neck"
    return f"{name} {'wins' if playback.showing('winner') else 'leads'}"


def _chance(playback: Playback, chances: Chances, bars: int) -> Text:
    """The chance to win, with a bar for each of the last few rounds."""
    if not playback.followed:
        return Text()
    shown = playback.rounds_shown
    if playback.in_suspense:
        shown -= 1
    *earlier, now = (chances.after(n) for n in range(max(0, shown + 1 - bars), shown + 1))
    if now is None:
        return Text("to win …", DIM)
    if chances.settled(shown):
        return Text("race won", GOOD) if now else Text("race lost", BAD)
    text = Text.assemble(("to win ", DIM), (estimate(now), "bold"), " ")
    if not shown and chances.billed is not None:
        return text + _since_the_race_card(chances.billed, now)
    if not earlier or earlier[-1] is None:
        return text
    change, ink = _swing(earlier[-1], now)
    if ink == BAD and _tired_to_gain(playback, shown):  # Or the fall would look like a mistake.
        text.append("tired", BAD)
    else:
        known = [each for each in (*earlier, now) if each is not None]
        *past, latest = (BARS[int(6.99 * each / max(0.4, *known))] for each in known)
        text.append("".join(past), DIM).append(latest, ink)
    return text.append(change, ink)


def _swing(before: float, now: float) -> tuple[str, str]:
    """How far a chance has moved, in points, and the ink to say it in."""
    points = round(100 * now) - round(100 * before)
    if points > 0:
        return f" ▲{points}", GOOD
    if points < 0:
        return f" ▼{-points}", BAD
    return "", DIM


def _since_the_race_card(billed: float, now: float) -> Text:
    """What has moved the chance before any order: a first sight of a mount's legs."""
    change, ink = _swing(billed, now)
    if not change:
        return Text()
    return Text(f"tried{change}", ink)


def _tired_to_gain(playback: Playback, round_: int) -> bool:
    """Whether one of the player's lost no ground in a round, but ended it more tired."""
    before, after = (playback.race.after(n).standings for n in (round_ - 1, round_))
    pairs = ((before[n - 1], after[n - 1]) for n in playback.followed)
    return any(now.zone >= was.zone and now.exhaustion > was.exhaustion for was, now in pairs)


def course_strip(playback: Playback, width: int) -> Text:
    """The sections in their own colours, scrolled to keep what comes next in view."""
    cells = []
    now = playback.round
    for n, stretch in enumerate(playback.track.stretches, 1):
        name = stretch.name.removeprefix("The ")
        if lurking(stretch):
            name += "!"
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
        if first < now - 1:
            first += 1
        else:
            last -= 1
    return fitted(Text().join(cells[first:last]), width)


def board(
    playback: Playback,
    lanes: Lanes,
    in_hand: int | None,
    foot: Text,
    width: int,
    state: Callable[[int, int], Text],
) -> list[Text]:
    """The rows beside the track: each runner's place, name and state, level with its lane.

    `state` is given a runner's number, and the room that there is.
    """
    rows = [Text() for _ in range(lanes.floor // 2 + 1)]
    for lane, number in enumerate(lane_order(playback.race)):
        first = _place_and_name(playback, number)
        mark = fitted(_whose(playback, number, in_hand), 5)
        second = mark + " " + state(number, width - 6)
        for row, line in enumerate((first, second), lanes.row(lane)):
            if row < len(rows):
                rows[row] = clickable(fitted(line, width), f"runner({number})")
                if number in playback.followed:
                    rows[row].stylize_before(f"on {CURSOR}")
    rows[-1] = foot
    return rows


def dice_board(
    playback: Playback, lanes: Lanes, in_hand: int | None, note: str, width: int
) -> Text:
    """The board, with the pace at its foot unless there is a note, and the rule in any sky."""
    pace = Text(f" {pace_of(playback.track, playback.stretch)}", DIM)
    foot = Text(f" {note}", GOLD) if note else pace
    rows = board(playback, lanes, in_hand, foot, width, partial(_state, playback))
    rule = _rule_of_the_round(playback, width)
    if (spare := lanes.row(0) - len(rule)) >= 0:
        rows[spare // 2 : spare // 2 + len(rule)] = (fitted(line, width) for line in rule)
    return stacked(*rows)


def _place_and_name(playback: Playback, number: int) -> Text:
    place = place_of(playback, number)
    if place == "level":
        place = "tied"
    style = {"1st": ROSETTE, "out": DIM}.get(place, "bold")
    ink = ""
    if number in playback.followed or number <= playback.cast.people:
        ink = TITLE
    elif place == "out":
        ink = DIM
    name = playback.cast.name(number)
    return Text.assemble(
        " " * (4 - len(place)), (place, style), " ", silk(playback.race, number), (name, ink)
    )


def _whose(playback: Playback, number: int, in_hand: int | None) -> Text:
    """The mark under a runner's place: "you", or at the table its rider's side."""
    race = playback.race
    if number in playback.followed:
        pointed_at = number == in_hand and len(race.entrants) > 1
        return Text.assemble(("▶you" if pointed_at else " you", TITLE))
    side = race.racers[number - 1].side if number <= playback.cast.people else ""
    return Text.assemble((f" {side}", DIM))


def _rule_of_the_round(playback: Playback, width: int) -> list[Text]:
    if playback.track.rolled:
        beat = f"Beat the pacer's total by {playback.rules.racing.margin} to "
        rule = wrapped(Text.assemble((beat, DIM), ("gain a zone", GOOD)), min(width - 1, 17))
        return [Text(" ") + line for line in rule]
    band = playback.stretch.band
    zone = " a zone" if width >= 25 else ""
    return [
        Text.assemble((f" {band.high + 1} or more", DIM), (f" gains{zone}", GOOD)),
        Text.assemble((f" {band.low - 1} or less", DIM), (f" loses{zone}", BAD)),
    ]


def _state(playback: Playback, number: int, room: int) -> Text:
    racer = playback.race.racers[number - 1]
    standing = playback.standing.standings[number - 1]
    if standing.out:
        return Text(spaced(standing.out), BAD)
    if racer.pacer:
        return Text("the pacer", DIM)
    tired = standing.exhaustion
    health = standing.hit_points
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
