"""Settings, and the terminals that the game has to look right on."""

import json

import pytest
from rich.segment import Segment

from horsegame import Campaign
from horsegame.content.rulesets import load_rules
from horsegame.quick_play import QuickRace
from horsegame.ui.art.canvas import brightness, rgb
from horsegame.ui.settings import Settings, load_settings
from horsegame.ui.terminal.abilities import Abilities, abilities
from horsegame.ui.terminal.colours import nearest_of_256
from horsegame.ui.terminal.letters import AsciiOnly
from horsegame.ui.widgets import ticker
from tests.ui.player import playing


def segments(player):
    return [each for row in player.app.screen._compositor.render_strips() for each in row]


def light(colour):
    return brightness(rgb(colour.get_truecolor().hex))


async def test_settings_take_effect_and_are_remembered(saves):
    async with playing(Campaign.create("Farm", seed=1, rules="classic"), animated=True) as player:
        await player.press("f2", "enter", "down", "enter", "down", "enter", "escape")
        assert not player.app.animated and player.app.race_speed == 2
        words = [
            each for each in segments(player) if each.text.strip().startswith(("Raz", "Score"))
        ]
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
        assert player.app.look.light and [path.name for path in saves.iterdir()] == [
            "settings.json"
        ]


@pytest.mark.parametrize(("low", "frames"), [(False, 60), (True, 15)])
async def test_a_low_frame_rate_draws_less_at_the_same_pace(low, frames, monkeypatch):
    class Stage:
        stirred_at, is_active, cramped = 0, True, False
        settings = Settings(low_frame_rate=low)
        game = property(lambda self: self)

    now, steps = [0.0], []
    monkeypatch.setattr(ticker, "monotonic", lambda: now[0])
    clock = ticker.Ticker(Stage(), 1 / 20, lambda: steps.append(now[0]))
    for n in range(1, 61):
        now[0] = n / 20
        await clock.tick()
    assert (len(steps), len(set(steps))) == (60, frames)


@pytest.mark.parametrize(
    ("environment", "system", "expected"),
    [
        ({"LANG": "en_GB.UTF-8"}, "truecolor", ("all", True)),
        ({"LANG": "en_GB.UTF-8", "LC_ALL": "C"}, "256", ("256", False)),
        ({"LANG": "de_DE.ISO-8859-1", "TERM": "xterm"}, "standard", ("256", False)),
        ({"TERM": "linux"}, "standard", ("none", True)),
        ({"NO_COLOR": "1"}, "truecolor", ("none", True)),
    ],
)
def test_the_environment_says_what_can_be_shown(environment, system, expected, monkeypatch):
    monkeypatch.setattr("os.environ", environment)
    monkeypatch.setattr("sys.platform", "linux")
    assert abilities(system)[:2] == expected


def test_the_silks_differ_in_256_colours():
    from horsegame.ui.art.sprites import silks

    assert len({nearest_of_256(silks(number)[0]) for number in range(1, 11)}) == 10


async def test_without_colour_or_unicode_every_racer_has_a_numbered_token():
    quick = QuickRace(None, load_rules(), "1")
    async with playing(quick, terminal=Abilities("none", unicode=False)) as player:
        player.sees(*(f"~[{n}]>" for n in range(1, len(quick.race.racers) + 1)))
        assert player.text.isascii()
        assert not any(each.style.color or each.style.bgcolor for each in segments(player))


async def test_without_colour_the_key_bar_can_still_be_clicked():
    campaign = Campaign.create("Farm", seed=1, rules="classic")
    async with playing(campaign, terminal=Abilities("none")) as player:
        await player.click("run week")
        assert player.view.turn == 2


@pytest.mark.parametrize(
    ("fancy", "plain"), [("d20: 10 ≤ 10", "d20: 10 <=10"), ("Raz ≤18", "Raz<=18")]
)
def test_in_ascii_a_roll_on_the_number_is_not_said_to_be_under_it(fancy, plain):
    assert AsciiOnly("ascii").apply([Segment(fancy)], None) == [Segment(plain)]
