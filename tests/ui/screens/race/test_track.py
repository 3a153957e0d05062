"""The picture, frame by frame."""

from itertools import cycle, product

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


def a_line_of(count, terrain, first_shape, ours):
    shapes = cycle(SHAPES[first_shape:] + SHAPES[:first_shape])
    racers = [
        a_racer(16 + n % 3 * 3, species=species, type=type, side="player" * (n < ours))
        for n, (species, type) in zip(range(count - 1), shapes, strict=False)
    ]
    return a_race(*racers[:ours], rivals=racers[ours:], on=[terrain] * 3)


def a_field_of(count, *more):
    return to_the_line(a_line_of(count, *more), STANDARD, 2 * count)


def at_the_start(race, size):
    track = TrackView(Playback(race, STANDARD, cast_of(race, STANDARD)))
    return track, track.paint(*size)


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


def check(track, canvas, least_seen):
    ours, cue = range(1, len(track.playback.race.entrants) + 1), track.playback.cue
    mounts, nearer = mounts_in(track, canvas), set()
    jumping = cue and any(beat.kind == "jump" for beat in cue.beats)
    for number in reversed(track.order):
        assert Region(0, 0, canvas.width, canvas.height - 2).contains_region(track.boxes[number])
        assert jumping or len(mounts[number] - nearer) >= least_seen * len(mounts[number])
        nearer |= mounts[number]
    rivals, marked = {spot for n, each in mounts.items() if n not in ours for spot in each}, []
    for row in canvas.labels:
        for label in canvas.clear_labels(row):
            mark = Region(label.x, 2 * row, len(label.text), 2)
            if label.text == YOU:
                (number,) = (
                    n
                    for n, box in track.boxes.items()
                    if n in ours and (box.x == mark.right or box.right == mark.x)
                    if box.y <= mark.y and mark.bottom <= box.bottom
                )
                marked.append(number)
            # Under a hint, the pacer of a full field has to share a row.
            if label.text == YOU or not (jumping or (canvas.height, row) == (UNDER_A_HINT[1], 1)):
                assert not rivals & set(product(mark.column_range, mark.line_range)), label.text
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
    """All are lined up. Whole races are run for every pair of terrain, field size and shape."""
    turn = list(STANDARD.racing.terrains).index(terrain)
    for count, shape in product(range(2, CAMPAIGN_FIELD + 1), range(len(SHAPES))):
        field = count, terrain, shape, min(count - 1, 1 + shape % 2)
        check(*at_the_start(a_line_of(*field), SMALLEST), 0.9)
        if shape == (count + turn) % len(SHAPES):
            for frame in frames(a_field_of(*field), SMALLEST):
                check(*frame, 0.9)


@pytest.mark.parametrize(
    ("count", "size"), [(CAMPAIGN_FIELD, UNDER_A_HINT), (8, LARGE), (12, LARGE), (12, (170, 82))]
)
def test_other_sizes_hold_their_largest_fields(count, size):
    for shape in range(len(SHAPES)):
        check(*at_the_start(a_line_of(count, "hill", shape, 1), size), 0.6)
    for frame in frames(a_field_of(count, "hill", 0, 1), size):
        check(*frame, 0.6)


def test_no_two_of_the_smallest_runners_touch_when_they_are_level():
    kinds = product(SHAPES, range(4))
    drawn = [sprites.mount(s, "brown", "gallop", sprites.LEAST, n, type=t) for (s, t), n in kinds]
    feet = {x for sprite in drawn for x, y in pixels(sprite, 0, 0) if y == sprite.height - 1}
    heads = {x for sprite in drawn for x, y in pixels(sprite, 0, 0) if y == 0}
    lanes = lay_lanes(*SMALLEST, CAMPAIGN_FIELD)
    assert lanes.cut.size == sprites.LEAST and lanes.pitch >= drawn[0].height
    assert not feet & heads


def test_a_mount_is_warned_in_its_own_lane():
    bully = a_racer(name="Grim", style="bruiser")
    track, canvas = at_the_start(a_race(a_racer(side="player"), rivals=[bully]), SMALLEST)
    (row,) = (y for y, labels in canvas.labels.items() if "shove from Grim" in labels[0].text)
    assert track.boxes[1].y <= 2 * row < track.boxes[1].bottom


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
