"""The settings, and their file."""

import json

import pytest

from horsegame import Campaign
from horsegame.ui.art.canvas import brightness, rgb
from horsegame.ui.settings import Settings, load_settings
from horsegame.ui.widgets import ticker
from tests.support.player import playing


def light(colour):
    return brightness(rgb(colour.get_truecolor().hex))


async def test_settings_take_effect_and_are_remembered(saves):
    async with playing(Campaign.create("Farm", seed=1, rules="classic"), animated=True) as player:
        await player.press("f2", "enter", "down", "enter", "down", "enter", "escape")
        assert not player.app.page.animated and player.app.settings.speed == 2
        words = [each for each in player.segments if each.text.strip().startswith(("Raz", "Score"))]
        assert words
        assert all(light(each.style.bgcolor) - light(each.style.color) > 0.4 for each in words)
    assert load_settings(saves) == Settings("light", 2, reduced_motion=True, hints=False)


@pytest.mark.parametrize(
    "junk", [b"", b"\xff\x00", b"[]", b"[" * 9999, b'{"theme": [], "speed": true, "learnt": 3}']
)
def test_a_damaged_file_gives_the_defaults(saves, junk):
    saves.mkdir()
    (saves / "settings.json").write_bytes(junk)
    assert load_settings(saves) == Settings()


def test_one_bad_setting_does_not_cost_the_others(saves):
    saves.mkdir()
    (saves / "settings.json").write_text(json.dumps({"theme": "light", "speed": 0}))
    assert load_settings(saves) == Settings(theme="light")


async def test_settings_that_cannot_be_saved_last_the_sitting(saves):
    (saves / "settings.json").mkdir(parents=True)
    async with playing(notifications=True) as player:
        await player.press("f2", "enter", "escape")
        player.sees("cannot be saved")
        assert player.app.appearance.light and [path.name for path in saves.iterdir()] == [
            "settings.json"
        ]


@pytest.mark.parametrize(("low", "frames"), [(False, 60), (True, 15)])
def test_a_low_frame_rate_draws_less_at_the_same_pace(low, frames, monkeypatch):
    class Stage:
        woken_at, is_active, too_small = 0, True, False
        settings = Settings(low_frame_rate=low)
        host = property(lambda self: self)

        def update_if_due(self):
            pass

        def note_question(self):
            pass

    now, steps = [0.0], []
    monkeypatch.setattr(ticker, "monotonic", lambda: now[0])
    clock = ticker.Ticker(Stage(), 1 / 20, lambda: steps.append(now[0]))
    for n in range(1, 61):
        now[0] = n / 20
        clock.tick()
    assert (len(steps), len(set(steps))) == (60, frames)
