"""The picture, frame by frame."""

from itertools import cycle, pairwise, product
from operator import mul
from statistics import mode

import pytest
from attrs import evolve
from rich.cells import cell_len
from textual.geometry import Region

from horsegame import Assign, Job
from horsegame.content.courses import load_course
from horsegame.quick_play import QuickRace
from horsegame.ui.art import sprites
from horsegame.ui.screens.race.cards.playback import CardPlayback
from horsegame.ui.screens.race.cards.tags import CardTrackView
from horsegame.ui.screens.race.cast import cast_of
from horsegame.ui.screens.race.lanes import lay_lanes
from horsegame.ui.screens.race.playback import Playback
from horsegame.ui.screens.race.track_view import YOU, TrackView
from tests.support.player import playing
from tests.support.races import a_race, a_racer, to_the_line
from tests.support.rulesets import STANDARD
from tests.support.year import YEAR, a_learner, at_leg

LAKE = load_course("lake-sentimental", STANDARD)
SMALLEST, UNDER_A_HINT, LARGE = (62, 34), (62, 32), (92, 62)
"""The picture at 80x24, the same while a hint is shown, and at 120x40."""
CARDS = 62, 26
"""The picture at 80x24, over a hand of cards."""
EYES = {
    "normal": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.28, 0.673, 0.047), (-0.012, 0.043, 0.969)),
}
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
        check(*at_the_start(a_line_of(*field), SMALLEST), 1)
        if shape == (count + turn) % len(SHAPES):
            for frame in frames(a_field_of(*field), SMALLEST):
                check(*frame, 1)


@pytest.mark.parametrize(
    ("count", "size"), [(CAMPAIGN_FIELD, UNDER_A_HINT), (8, LARGE), (12, LARGE), (12, (170, 82))]
)
def test_other_sizes_hold_their_largest_fields(count, size):
    for shape in range(len(SHAPES)):
        check(*at_the_start(a_line_of(count, "hill", shape, 1), size), 0.6)
    for frame in frames(a_field_of(count, "hill", 0, 1), size):
        check(*frame, 0.6)


@pytest.mark.parametrize("size", [CARDS, SMALLEST, LARGE])
def test_level_runners_are_whole_and_staggered_and_all_on_the_turf(size):
    track, canvas = at_the_start(a_line_of(5, "straight", 0, 1), size)
    mounts = mounts_in(track, canvas)
    assert sum(map(len, mounts.values())) == len(set().union(*mounts.values()))
    lefts = [track.boxes[number].x for number in track.order]
    assert all(abs(one - other) >= 2 for one, other in pairwise(lefts))
    assert track.boxes[track.order[0]].y > lay_lanes(*size, 5).horizon


def lightness(colour, eye):
    """CIE L*, after one of Machado, Oliveira and Fernandes's simulations of colour blindness."""
    light = [((colour >> shift & 255) / 255) ** 2.2 for shift in (16, 8, 0)]
    red, green, blue = (max(0, sum(map(mul, row, light))) for row in EYES[eye])
    return 116 * max(0.009, 0.2126 * red + 0.7152 * green + 0.0722 * blue) ** (1 / 3) - 16


@pytest.mark.parametrize("season", ["", "autumn", "winter"])
@pytest.mark.parametrize("terrain", STANDARD.racing.terrains)
def test_every_coat_stands_out_from_the_ground_to_every_eye(terrain, season):
    coats = [(key, coat) for key, each in STANDARD.species.items() for coat in each.colours]
    coats = list({coat: (key, coat) for key, coat in coats}.values())
    for start in range(0, len(coats), 4):
        field = [
            evolve(a_racer(species=key), colour=coat) for key, coat in coats[start : start + 4]
        ]
        race = a_race(evolve(field[0], side="player"), rivals=field[1:], on=[terrain] * 3)
        cast = evolve(cast_of(race, STANDARD), season=season)
        track = TrackView(Playback(race, STANDARD, cast))
        canvas = track.paint(*CARDS)
        for number, own in mounts_in(track, canvas).items():
            box = track.boxes[number]
            around = set(product(box.column_range, box.line_range)) - own
            coat, ground = (mode(canvas.rows[y][x] for x, y in each) for each in (own, around))
            for eye in EYES:
                apart = abs(lightness(coat, eye) - lightness(ground, eye))
                assert apart >= 20, (race.racers[number - 1].colour, eye)


@pytest.mark.parametrize("line_art", [False, True])
def test_the_champion_and_the_players_mount_are_named_on_the_track(line_art):
    stable = at_leg(3, a_learner())
    stable.when(Assign({"dobbin": Job("race", stable.state.fixtures[0].id)}))
    race = stable.state.race
    track = CardTrackView(CardPlayback(race, YEAR, cast_of(race, YEAR)))
    canvas = track.paint(*CARDS, line_art)
    names = [racer.name for racer in race.racers]
    for word, number in (("YOU", 1), ("CHAMPION", names.index(stable.match.champion.name) + 1)):
        (row,) = (row for row in range(canvas.height // 2) if word in canvas.strip(row).text)
        assert 2 * row in track.boxes[number].line_range


def test_a_mount_is_warned_in_its_own_lane():
    bully = a_racer(name="Grim", style="bruiser")
    track, canvas = at_the_start(a_race(a_racer(side="player"), rivals=[bully]), SMALLEST)
    (row,) = (y for y, labels in canvas.labels.items() if "shove from Grim" in labels[0].text)
    assert track.boxes[1].y <= 2 * row < track.boxes[1].bottom


def test_a_larger_terminal_gets_larger_sprites():
    sizes = [lay_lanes(*size, 6).cut.size for size in (SMALLEST, LARGE, (170, 82))]
    assert sizes == [sprites.LEAST, sprites.TINY, sprites.SMALL]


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
