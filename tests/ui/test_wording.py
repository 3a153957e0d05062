"""Names that fit, and one word for each racing stat."""

import re

import pytest
from rich.text import Text

from horsegame.content.rulesets import load_rules
from horsegame.ui.help.templates import fill_in, load_guide
from horsegame.ui.screens.stable.board import Columns
from horsegame.ui.screens.stable.stall_row import PlanMarks, paint_stall_row
from horsegame.ui.text_style import shortened
from horsegame.ui.widgets.mount_card import by_nickname
from tests.support.stables import a_horse, given


@pytest.mark.parametrize(
    ("name", "width", "shown"),
    [
        ("High Dive and Swimming", 22, "High Dive and Swimming"),
        ("High Dive and Swimming", 17, "High Dive"),
        ("⚑ Middling Wold Scramble", 17, "⚑ Middling Wold"),
        ("⚑ Middling Wold Scramble", 4, "⚑ Middling"),
    ],
)
def test_a_long_job_loses_whole_words(name, width, shown):
    assert shortened(Text(name), width).plain == shown


def test_eight_long_names_are_whole_and_apart_in_80_columns():
    names = [f"Aristocrat{n}" for n in range(8)]
    view = given(*(a_horse(name) for name in names)).view
    canvas = paint_stall_row(80, 12, view, Columns(23, 7, range(8)), 0, PlanMarks(), 0)
    plates = [region for region, action in canvas.hotspots if action.startswith("meet")]
    assert [plate.width for plate in plates] == [len(name) for name in names]
    assert all(plate.x >= 0 and plate.right <= 80 for plate in plates)
    assert not any(a.overlaps(b) for n, a in enumerate(plates) for b in plates[:n])


def test_a_refusal_calls_a_horse_what_the_board_does():
    horses = given(a_horse(name="Wild Apple")).view.horses
    assert by_nickname("Wild Apple is a foal.", horses) == "Apple is a foal."
    assert by_nickname("There is no stall.", horses) == "There is no stall."


@pytest.mark.parametrize("name", ["championship", "standard", "classic"])
def test_the_rulebook_never_uses_a_files_name_for_a_racing_stat(name):
    """It quotes every quirk, brass, building, twist and terrain."""
    rules = load_rules(name)
    for topic in load_guide("rulebook")["topic"]:
        text = " ".join(fill_in(topic["text"], rules))
        assert not re.search(r"\b(Movement|Dexterity|Constitution|Con)\b", text), topic["title"]
