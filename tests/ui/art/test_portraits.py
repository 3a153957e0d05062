"""The portraits: that everybody has one, whole, in every mood, and unlike anybody else's."""

from itertools import combinations

import pytest

from horsegame.content.rulesets import load_rules
from horsegame.ui.art.portraits import Portrait, paint_portrait
from horsegame.ui.art.sketch import Sketch

RULES = load_rules("championship")
MOODS = {
    "families": ("rest", "gloating", "worried", "defeated"),
    "patrons": ("rest", "pleased", "worried", "cross"),
}
SITTERS = [("families", key) for key in (*RULES.families, "house-made")]
SITTERS += [("patrons", key) for key in (*RULES.contracts.patrons, "house-made")]
SMALL, LARGE, GRAND = (20, 14), (32, 28), (56, 48)


def outline(sprite):
    return {(x + n, y) for x, y, run in sprite.runs for n in range(len(run))}


@pytest.mark.parametrize(("gallery", "key"), SITTERS)
def test_each_mood_is_its_own_drawing_at_each_size(gallery, key):
    sizes = [SMALL, LARGE]
    if key in RULES.families:
        sizes.append(GRAND)
    for size in sizes:
        faces = [Portrait(gallery, key, mood).fitting(*size) for mood in MOODS[gallery]]
        assert {(face.width, face.height) for face in faces} == {size}
        assert all(one.runs != other.runs for one, other in combinations(faces, 2))


@pytest.mark.parametrize("gallery", MOODS)
@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_no_two_have_one_silhouette(gallery, size):
    faces = [Portrait(*each).fitting(*size) for each in SITTERS if each[0] == gallery]
    assert all(outline(one) != outline(other) for one, other in combinations(faces, 2))


def test_a_face_is_never_cropped_or_enlarged():
    colonel = Portrait("patrons", "colonel")
    assert colonel.fitting(19, 99) is colonel.fitting(99, 13) is None
    assert [colonel.fitting(*room).width for room in ((31, 99), (99, 27), (200, 99))] == [
        20,
        20,
        32,
    ]


@pytest.mark.parametrize(("gallery", "key"), SITTERS)
def test_without_pixels_a_face_is_drawn_whole_in_letters_and_keeps_its_moods(gallery, key):
    drawings = set()
    for mood in MOODS[gallery]:
        portrait = Portrait(gallery, key, mood)
        sketch = Sketch(paint_portrait(*SMALL, portrait))
        rows = [sketch.strip(row).text for row in range(7)]
        letters = portrait.fitting(*SMALL).letters
        assert all(line.strip() in row for line, row in zip(letters, rows, strict=True))
        drawings.add("".join(rows))
    assert len(drawings) == 4
    assert all(drawing.isascii() for drawing in drawings)
