from itertools import combinations

import pytest

from horsegame.content.rulesets import load_rules
from horsegame.ui.art import sprites
from horsegame.ui.art.buildings import building
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.estate import GROUNDS, paint_estate, paint_pasture
from horsegame.ui.art.parade import PARADE, paint_parade
from horsegame.ui.art.sprites import HUGE, LARGE, SMALL, TYPES
from horsegame.ui.art.yard import paint_yard
from tests.support.rulesets import CLASSIC
from tests.support.stables import a_horse, given

MARKINGS = load_rules("championship").horses.markings
SIZES = (SMALL, LARGE, HUGE)
PICTURES = [(80, 18), (120, 30), (200, 50)]
SEASONS = ("", "spring", "summer", "autumn", "winter")
PROJECTS = {"hippodrome": 3, "academy": 3, "stud-hall": 3, "observatory": 2, "aqueduct": 3}
HERD = given(*(a_horse(f"horse{n}") for n in range(40))).view.horses


def all_differ(things):
    return all(one != other for one, other in combinations(things, 2))


def spot_for(canvas, action):
    return next(region for region, each in canvas.hotspots if each == action)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("adult", "young"), [("stand", "foal"), ("gallop", "frolic")])
def test_each_type_and_a_foal_has_a_shape_of_its_own(size, adult, young):
    mounts = [sprites.mount("horse", "red", adult, size, type=type) for type in ("", *TYPES)]
    mounts.append(sprites.mount("horse", "red", young, size))
    assert all_differ([sprites.silhouette(mount, 0).runs for mount in mounts])


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("type", ["", *TYPES])
def test_every_marking_shows_in_every_pose_on_light_and_dark_coats(size, type):
    poses = [("stand", 0), ("stand", 1), ("graze", 0), ("foal", 0)]
    for doing, pose in [*poses, *(("gallop", n) for n in range(4))]:
        for colour in ("black", "white"):
            bare = sprites.mount("horse", colour, doing, size, pose, type=type)
            for name in MARKINGS:
                worn = sprites.mount("horse", colour, doing, size, pose, 1, False, type, (name,))
                assert worn != bare, (name, doing, pose, colour)


def test_no_two_markings_look_alike_and_an_unknown_one_is_ignored():
    def wearing(*markings):
        return sprites.mount("horse", "brown", "stand", SMALL, markings=markings)

    assert all_differ([wearing(name) for name in MARKINGS])
    assert wearing("tartan") == wearing()


@pytest.mark.parametrize("species", [*CLASSIC.species, "unicorn"])
def test_every_species_can_wear_markings_whatever_it_is_doing(species):
    for doing in ("stand", "graze", "gallop", "bolt", "foal", "frolic"):
        for size in SIZES:
            worn = sprites.mount(species, "slate", doing, size, markings=tuple(MARKINGS))
            assert worn != sprites.mount(species, "slate", doing, size)


def test_the_whole_parade_is_in_the_picture():
    canvas = Canvas(80, 32)
    paint_parade(canvas, 17, SMALL, 0)
    assert len(canvas.sprites) == len(PARADE)
    assert all(0 <= x <= 80 - sprite.width for sprite, x, _ in canvas.sprites)


def test_buildings_differ_and_projects_grow_and_the_unknown_is_a_shed():
    assert all_differ([building(name, 1) for name in (*GROUNDS, "shed")])
    for name, stages in {**PROJECTS, "colossus": 20}.items():
        assert all_differ([building(name, stage) for stage in range(stages + 1)])
    assert building("folly", 1) == building("shed", 1)


@pytest.mark.parametrize("size", PICTURES)
def test_a_small_yard_shows_each_building_and_season(size):
    yards = [paint_yard(*size, HERD[:2], 2, buildings={name: 1}) for name in GROUNDS]
    yards += [paint_yard(*size, HERD[:2], 2, season=season) for season in SEASONS]
    assert all_differ([yard.rows for yard in yards])


@pytest.mark.parametrize("size", PICTURES)
@pytest.mark.parametrize("chosen", [0, 17, 39])
def test_the_chosen_of_forty_is_in_view_in_the_pasture(size, chosen):
    canvas = paint_pasture(*size, HERD, chosen, 0)
    spot = spot_for(canvas, f"stall({chosen})")
    assert spot.x >= 0 and spot.right <= size[0] and spot.width >= 16
    texts = [label.text for labels in canvas.labels.values() for label in labels]
    assert any(HERD[chosen].name in text for text in texts)


@pytest.mark.parametrize("size", PICTURES)
def test_the_estate_brings_any_building_into_view_and_ghosts_it(size):
    for name in (*GROUNDS, "folly"):
        planned = paint_estate(*size, {}, name, True)
        spot = spot_for(planned, f"building('{name}')")
        assert spot.x >= 0 and spot.right <= size[0]
        assert {action for _, action in planned.hotspots} == {f"building('{name}')"}
        others = paint_estate(*size, {}, name, False), paint_estate(*size, {name: 1}, name, False)
        assert all_differ([canvas.rows for canvas in (planned, *others)])


def test_an_empty_pasture_has_nothing_to_click():
    assert paint_pasture(80, 18, [], None, 0).hotspots == []
