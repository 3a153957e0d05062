"""The inquiry into a race with cards, on screen at 80x24."""

import pytest

from horsegame import Order
from horsegame.ui import places
from tests.support.hands import CARDS, a_card_race, ride
from tests.support.player import playing
from tests.support.waiting import until


@pytest.fixture(autouse=True)
def briefly(monkeypatch):
    monkeypatch.setattr("horsegame.ui.screens.inquiry.page.cores", lambda: 1)
    monkeypatch.setattr("horsegame.inquiry.race.MOST_RUNS", 60)


async def heard(player, race):
    player.app.navigator.go(places.RaceInquiry(race, CARDS, ["Turnip"]))
    await until(lambda: "Closed" in player.text)


async def test_it_names_the_better_card_and_the_hand_that_it_was_in():
    race = a_card_race([1, 2, "bombshell"] + [1] * 9, paces=[8], sprint=False)
    async with playing() as player:
        await heard(player, ride(race, Order(card=1)))
        player.sees("Pace 8. You held 1 Moxie, 2 Moxie and Bombshell.", "Your order: play 1 Moxie.")
        player.sees("+100 play Bombshell", "Better: play Bombshell, for +100 to your chance")
        assert "would have won" not in player.text


async def test_it_says_when_no_riding_would_have_won():
    race = ride(a_card_race([1] * 12, paces=[11]), Order(dig=1), Order(card=2))
    async with playing() as player:
        await heard(player, race)
        player.sees("no way of riding would have won", "dig, play 1 Moxie")
        assert "Better:" not in player.text
