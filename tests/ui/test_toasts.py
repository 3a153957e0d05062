"""A toast goes when its time is up, and not by Textual's clock, which can hang the game."""

import pytest

from horsegame.ui import toasts
from tests.support.player import playing
from tests.support.waiting import until


@pytest.fixture(autouse=True)
def textual_waits_an_hour(monkeypatch):
    monkeypatch.setattr(toasts, "GRACE", 3600)


async def test_a_toast_is_withdrawn_before_textual_expires_it(monkeypatch):
    monkeypatch.setattr(toasts, "SECONDS", 0.01)
    async with playing(notifications=True) as player:
        player.app.toast("Hay is served")
        await player.press()
        await until(lambda: not player.app._notifications)
        assert not player.app._notifications


async def test_an_earlier_toast_does_not_take_a_later_one_with_it(monkeypatch):
    monkeypatch.setattr(toasts, "SECONDS", 0.01)
    monkeypatch.setattr(toasts, "SECONDS_IF_BAD", 3600)
    async with playing(notifications=True) as player:
        player.app.toast("Hay is served")
        player.app.toast("The hay is off", bad=True)
        await player.pilot.pause(0.05)
        await until(lambda: "The hay is off" in player.text)
        player.sees("The hay is off")
