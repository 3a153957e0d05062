"""The terminals that the game has to look right on."""

import re

import pytest
from rich.segment import Segment

from horsegame import Campaign
from horsegame.content.rulesets import load_rules
from horsegame.quick_play import QuickRace
from horsegame.ui.art.sprites import silks
from horsegame.ui.terminal.ascii_filter import AsciiFilter
from horsegame.ui.terminal.capabilities import Capabilities, detect_capabilities
from horsegame.ui.terminal.colour_filters import nearest_of_256
from tests.support.player import playing


@pytest.mark.parametrize(
    ("environment", "system", "expected"),
    [
        ({"LANG": "en_GB.UTF-8"}, "truecolor", ("all", True)),
        ({"LANG": "en_GB.UTF-8", "LC_ALL": "C"}, "256", ("256", False)),
        ({"LANG": "de_DE.ISO-8859-1", "TERM": "xterm"}, "standard", ("256", False)),
        ({"TERM": "linux"}, "standard", ("none", True)),
        ({"TERM": "xterm-16color"}, "standard", ("none", True)),
        ({"NO_COLOR": "1"}, "truecolor", ("none", True)),
    ],
)
def test_the_environment_says_what_can_be_shown(environment, system, expected, monkeypatch):
    monkeypatch.setattr("os.environ", environment)
    monkeypatch.setattr("sys.platform", "linux")
    found = detect_capabilities(system)
    assert (found.colours, found.unicode) == expected


@pytest.mark.parametrize(
    ("name", "encoding", "unicode"),
    [
        ("en_IN", "UTF-8", True),
        ("en_IN", "ANSI_X3.4-1968", True),
        ("de_DE@euro", "ISO-8859-15", False),
        ("POSIX", "UTF-8", False),
    ],
)
def test_the_system_says_what_a_locale_with_no_suffix_means(name, encoding, unicode, monkeypatch):
    monkeypatch.setattr("os.environ", {"LANG": name})
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr("locale.getencoding", lambda: encoding)
    assert detect_capabilities("truecolor").unicode == unicode


def test_the_silks_differ_in_256_colours():
    assert len({nearest_of_256(silks(number)[0]) for number in range(1, 11)}) == 10


async def test_without_colour_or_unicode_every_racer_is_drawn_in_letters():
    quick = QuickRace(None, load_rules(), "1")
    async with playing(quick, terminal=Capabilities("none", unicode=False)) as player:
        assert len(re.findall("[_,]o_", player.text)) == len(quick.race.racers)
        assert player.text.isascii()
        assert not any(each.style.color or each.style.bgcolor for each in player.segments)


async def test_without_colour_buttons_can_still_be_clicked():
    campaign = Campaign.create("Farm", seed=1, rules="classic")
    async with playing(campaign, terminal=Capabilities("none")) as player:
        await player.click("Suggest", "Run week")
        assert player.view.turn == 2


@pytest.mark.parametrize(
    ("fancy", "plain"), [("d20: 10 ≤ 10", "d20: 10 <=10"), ("Raz ≤18", "Raz<=18")]
)
def test_in_ascii_a_roll_on_the_number_is_not_said_to_be_under_it(fancy, plain):
    assert AsciiFilter("ascii").apply([Segment(fancy)], None) == [Segment(plain)]


def test_in_ascii_only_a_playing_cards_heart_is_a_letter():
    fancy, plain = Segment("Echo ♥9/9 ♥♥♡ 10♥ Q♥ 7♠"), Segment("Echo *9/9 **o 10H QH 7S")
    assert AsciiFilter("ascii").apply([fancy], None) == [plain]
