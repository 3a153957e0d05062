"""A line's own move, on screen."""

import pytest

from horsegame import Assign, Job
from horsegame.engine.stable.stud import StudArrived
from tests.support.lines import LINES, a_descendant, handed_down
from tests.support.player import playing
from tests.support.year import a_learner, a_year, saved


async def test_it_is_announced_at_the_birth():
    stable = a_year(a_descendant(handed_down(2)), a_learner("sire", rest="12"), rules=LINES, week=8)
    stable.after(StudArrived(a_learner("stud", rest="1")))
    async with playing(saved(stable)) as player:
        player.app.screen.action_visit("pen")
        await player.press()
        await player.click("Breed:")
        player.sees("Cake's Tuck In is now the line's own move.")


@pytest.mark.parametrize(
    ("founder", "move", "shown"),
    [
        ("Cake", "tuck-in", "Cake's Tuck In"),
        ("Marshmallow", "level-the-lance", "M's Level the Lance"),
    ],
)
async def test_the_hand_has_as_much_of_its_name_as_fits(founder, move, shown):
    horse = a_descendant(*[handed_down(3, move, founder)] * 12)
    stable = a_year(horse, rules=LINES)
    stable.when(Assign({"dam": Job("race", stable.state.fixtures[0].id)}))
    async with playing(saved(stable)) as player:
        assert player.text.count(shown) >= 3
