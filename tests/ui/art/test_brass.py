from horsegame.content.rulesets import load_rules
from horsegame.ui.art.brass import paint_brass


def test_no_two_brasses_look_alike_even_if_house_rules_add_them():
    keys = [*load_rules("championship").strap.brasses, "house-one", "house-two"]
    pictures = {str(paint_brass(18, 14, key, None).rows) for key in keys}
    assert len(pictures) == len(keys)
