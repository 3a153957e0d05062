"""What the trial leaves out is brought up in the round in which it is first of use."""

import pytest

from horsegame.engine.views.card_race import CardRaceView
from horsegame.ui.screens.race.cards.advice import of_use_now
from tests.support.hands import CARDS, a_card_race
from tests.support.player import playing
from tests.ui.screens.race.test_cards import SetRace


@pytest.mark.parametrize(
    ("hand", "wanted"),
    [([4, 7, 10], set()), ([4, 7, 9], {"sprint"}), ([1, 1, 2], {"dig", "sprint"})],
)
def test_sprinting_and_digging_wait_until_the_hand_needs_them(hand, wanted):
    """The pace is 7, so 10 gains and 4 loses, and a sprint adds up to 4."""
    view = CardRaceView(a_card_race([*hand, *[7] * 9], (7, 7, 7)), CARDS)
    assert {"sprint", "dig"}.intersection(of_use_now(view)) == wanted


async def test_the_slipstream_is_explained_once_a_card_has_it():
    async with playing(SetRace([1, 7, 7], paces=(7,) * 6), hints=True) as player:
        await player.press("2")
        assert "slipstream" not in player.text
        await player.press("1")
        player.sees("+1 slipstream", "is its slipstream")
