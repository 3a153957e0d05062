"""The picture, frame by frame."""

from itertools import cycle

import pytest
from rich.cells import cell_len
from textual.geometry import Region

from horsegame.content.courses import load_course
from horsegame.quick_play import QuickRace
from horsegame.ui.art import sprites
from horsegame.ui.screens.race.cast import cast_of
from horsegame.ui.screens.race.lanes import lay_lanes
from horsegame.ui.screens.race.playback import Playback
from horsegame.ui.screens.race.track_view import YOU, TrackView
from tests.support.player import playing
from tests.support.races import a_race, a_racer, to_the_line
from tests.support.rulesets import STANDARD

LAKE = load_course("lake-sentimental", STANDARD)
SMALLEST, UNDER_A_HINT, LARGE = (62, 34), (62, 32), (92, 62)
"""The picture at 80x24, the same while a hint is shown, and at 120x40."""
SHAPES = [*((name, "") for name in STANDARD.species), *(("horse", t) for t in sprites.TYPES)]
CAMPAIGN_FIELD = STANDARD.meetings.most_rivals + STANDARD.racing.most_entrants


def a_field_of(count, terrain, first_shape, ours):
    shapes = cycle(SHAPES[first_shape:] + SHAPES[:first_shape])
    racers = [
        a_racer(16 + n % 3 * 3, species=species, type=type, side="player" * (n < ours))
        for n, (species, type) in zip(range(count - 1), shapes, strict=False)
    ]
    race = a_race(*racers[:ours], rivals=racers[ours:], on=[terrain] * 3)
    return to_the_line(race, STANDARD, 2 * count)


def frames(race, size, seconds=0.6, line_art=False):
    playback = Playback(race, STANDARD, cast_of(race, STANDARD), from_start=True)
    track = TrackView(playback)
    while playback.cue:
        yield track, track.paint(*size, line_art)
        track.advance(seconds)
        playback.advance(seconds)


def pixels(sprite, left, top):
    return {(left + x + n, top + y) for x, y, run in sprite.runs for n in range(len(run))}


def mounts_in(track, canvas):
    """Each runner's pixels, as they were drawn."""
    drawn = {Region(x, y, s.width, s.height): pixels(s, x, y) for s, x, y in canvas.sprites}
    return {number: drawn[track.boxes[number]] for number in track.order}


def check(race, size, least_seen):
    ours = range(1, len(race.entrants) + 1)
    for track, canvas in frames(race, size):
        mounts, nearer = mounts_in(track, canvas), set()
        jumping = any(beat.kind == "jump" for beat in track.playback.cue.beats)
        for number in reversed(track.order):
            assert Region(0, 0, size[0], size[1] - 2).contains_region(track.boxes[number])
            assert jumping or len(mounts[number] - nearer) >= least_seen * len(mounts[number])
            nearer |= mounts[number]
        marked = []
        for row in canvas.labels:
            for label in (each for each in canvas.clear_labels(row) if each.text == YOU):
                mark = Region(label.x, 2 * row, len(YOU), 2)
                (number,) = (
                    n
                    for n, box in track.boxes.items()
                    if n in ours and (box.x == mark.right or box.right == mark.x)
                    if box.y <= mark.y and mark.bottom <= box.bottom
                )
                marked.append(number)
                rivals = (spot for n, each in mounts.items() if n not in ours for spot in each)
                assert not any(mark.contains(*spot) for spot in rivals)
        assert jumping or sorted(marked) == list(ours)


async def test_the_sizes_tried_here_are_the_screens_own():
    for terminal, hints, size in (
        ((80, 24), False, SMALLEST),
        ((80, 24), True, UNDER_A_HINT),
        ((120, 40), False, LARGE),
    ):
        async with playing(QuickRace(None, STANDARD, "1"), terminal, hints=hints) as player:
            canvas = player.app.screen.query_one("#track").canvas
            assert (canvas.width, canvas.height) == size


@pytest.mark.parametrize("terrain", STANDARD.racing.terrains)
def test_no_runner_is_cropped_or_hidden_and_the_mark_is_on_the_players_mount(terrain):
    for count in range(2, CAMPAIGN_FIELD + 1):
        for shape in range(len(SHAPES)):
            check(a_field_of(count, terrain, shape, min(count - 1, 1 + shape % 2)), SMALLEST, 0.75)


@pytest.mark.parametrize(
    ("count", "size"), [(CAMPAIGN_FIELD, UNDER_A_HINT), (8, LARGE), (12, LARGE), (12, (170, 82))]
)
def test_other_sizes_hold_their_largest_fields(count, size):
    for shape in range(len(SHAPES)):
        check(a_field_of(count, "hill", shape, 1), size, 0.6)


def test_a_larger_terminal_gets_larger_sprites():
    sizes = [lay_lanes(*size, 6).cut.size for size in (SMALLEST, LARGE, (170, 82))]
    assert sizes == [sprites.LEAST, sprites.SMALL, sprites.LARGE]


def test_a_runner_keeps_its_lane_and_comes_to_rest_in_its_zone():
    race, lanes = a_field_of(7, "straight", 0, 1), lay_lanes(*SMALLEST, 7)
    for track, _ in frames(race, SMALLEST, seconds=10):
        assert tuple(track.boxes[number].y for number in track.order) == lanes.tops
        track.advance(10)
        track.paint(*SMALLEST)
        for number, standing in enumerate(track.playback.standing.standings, 1):
            left, right = lanes.edges[standing.zone + 2 : standing.zone + 4]
            assert left + 3 < track.boxes[number].center[0] < right - 3


@pytest.mark.parametrize("line_art", [False, True])
@pytest.mark.parametrize("size", [SMALLEST, LARGE, (170, 82), (8, 8)])
def test_every_frame_of_a_race_fills_its_picture(size, line_art):
    for seed, species in enumerate(STANDARD.species):
        start = QuickRace(LAKE if seed < 2 else None, STANDARD, str(seed), species).race
        for _, canvas in frames(to_the_line(start, STANDARD, seed), size, 0.7, line_art):
            widths = {sum(cell_len(s.text) for s in canvas.strip(y)) for y in range(size[1] // 2)}
            assert widths == {size[0]}
