from itertools import chain, combinations

from horsegame.content.rulesets import load_rules
from horsegame.ui.art.brass import paint_brass


def test_no_brass_resembles_another_even_if_house_rules_add_them():
    """Of an emblem's 49 pixels, at least a third differ from any other's."""
    keys = [*load_rules("championship").strap.brasses, "house-one", "house-two"]
    pictures = {key: [*chain(*paint_brass(13, 12, key, None).rows)] for key in keys}
    for one, other in combinations(keys, 2):
        unlike = sum(a != b for a, b in zip(pictures[one], pictures[other], strict=True))
        assert unlike >= 16, (one, other)
