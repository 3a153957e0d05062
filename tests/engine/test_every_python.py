"""A seed deals the same game on every Python.

`sum` adds floats in one way up to Python 3.11 and in another since, which is enough to turn a tie.
`math.fsum` is exact in all of them.
"""

import builtins
from datetime import date

import pytest

from horsegame import Campaign
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import autoplay
from horsegame.daily.deal import deal_of


@pytest.fixture(autouse=True)
def no_sums_of_floats(monkeypatch):
    def whole_sum(numbers, start=0, add=sum):
        total = add(numbers, start)
        assert not isinstance(total, float), "add floats with math.fsum"
        return total

    monkeypatch.setattr(builtins, "sum", whole_sum)


def test_a_championship_hangs_on_no_sum_of_floats():
    campaign = Campaign.create("Exact", seed=1, rules="championship", family="nuns")
    autoplay(campaign, BOTS["expert"], 7)
    assert campaign.view.turn == 8


def test_nor_does_the_race_of_the_day():
    assert deal_of(date(2031, 3, 4)).day == date(2031, 3, 4)
