import pytest

from horsegame import Assign, Campaign
from horsegame.cli import main
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.rules.skirmish import Troop
from horsegame.quick_play import Outing
from horsegame.ui.app import HorseGame
from tests.support.player import playing
from tests.support.skirmishes import TROUBLED

BARROW = ({"coins": 30}, {"foes": (Troop("dire-bat"),), "gear": ("axe",)}, {"coins": 5})


def set_out(campaign):
    campaign.do(Assign({}, tuple(hand.id for hand in campaign.view.hands), "barrow"))
    return campaign


async def test_an_expedition_by_keyboard_with_a_break_in_the_middle(farm):
    async with playing(farm(hands=3, rooms=BARROW)) as player:
        await player.press("y", "x", "down", "enter", "space")
        player.sees("sets out when you run the week")
        await player.press("escape", "g")
        assert player.view.expedition.party == tuple(hand.id for hand in player.view.hands[1:])
        player.sees("The Test Barrow", "nothing yet")
        assert "Room 1" not in player.text
        await player.press("right")
        player.sees("Room 1: found 30c")
        assert "Open the next door" in player.gold.label.plain
        await player.press("q")
    async with playing(Campaign.open("Farm")) as player:
        player.sees("Room 1", "Haul: 30c")
        await player.press("right")
        player.sees("A dire bat!", "Back off")
        await player.press("f", "q")
    async with playing(Campaign.open("Farm")) as player:
        await player.press("k", "enter", "enter")
        player.sees("Haul: 35c, axe")
        assert "Go home" in player.gold.label.plain
        await player.press("h")
        player.sees("The hands cleared The Test Barrow", "+35c")
        assert (player.view.turn, player.view.trouble.armoury) == (2, ("axe",))
    assert main(["verify", "Farm"]) == 0


async def test_an_expedition_by_mouse(farm):
    async with playing(farm(hands=3, rooms=BARROW)) as player:
        await player.click(
            "Yard", "Hands", "Expedition", "The Test Barrow", "Stable  R", "Run week"
        )
        await player.click(" ?  ", " ?  ", "b Back off", "The way out")
        assert (player.view.expedition.at, player.view.expedition.haul) == (0, ("30c",))
        await player.click("Go home")
        player.sees("came home from The Test Barrow", "+30c")


async def test_a_hand_keeps_the_place_that_it_was_given(farm):
    async with playing(set_out(farm(hands=3, rooms=BARROW))) as player:
        await player.press("right", "right", "enter", "b", "right", "f")
        assert [hand.rear for hand in player.view.trouble.fight.fighters[:3]] == [
            True,
            False,
            False,
        ]


async def test_a_rout_in_the_week_before_a_raid_is_shown_to_its_end(farm):
    den = ({"foes": (Troop("lion", 5),)},)
    async with playing(set_out(farm(hands=1, raiders="brigand", rooms=den))) as player:
        await player.press("right", "f", "k")
        player.sees("The field is lost.")
        await player.press("enter")
        player.sees("limped home")
        await player.press("enter")
        player.sees("A raid on the yard")


async def test_a_cleared_lair_is_announced(farm):
    dungeon = farm(rooms=({}, {"captives": True})).view.rules.expeditions.maps["barrow"]
    async with playing(Outing(dungeon, load_rules("championship"), "1")) as player:
        await player.press("right")
        assert "lair is cleared" not in player.text
        await player.press("right")
        player.sees("The lair is cleared.")


async def test_auto_explore_tells_the_whole_story(farm):
    dungeon = farm(rooms=BARROW).view.rules.expeditions.maps["barrow"]
    async with playing(Outing(dungeon, TROUBLED, "1")) as player:
        await player.press("a")
        await player.press("end")
        player.sees("found 30c", "Beat a dire bat", "cleared The Test Barrow")


@pytest.fixture
def explored(monkeypatch):
    """What `horsegame explore` would start the app with."""

    def explored(*words):
        started = []
        with monkeypatch.context() as patch:
            patch.setattr("horsegame.cli.playing.has_terminal", lambda: True)
            patch.setattr(HorseGame, "run", lambda app, **_: started.append(app._start))
            assert main(["explore", *words]) == 0
        return started[0]

    return explored


async def test_explore_opens_a_players_own_map_and_saves_nothing(explored, tmp_path, saves):
    (tmp_path / "mine.txt").write_text("name: The [/] Pit\n@-g\ng: The [bold] hoard; 7 coins")
    async with playing(explored(str(tmp_path / "mine.txt"))) as player:
        await player.press("right")
        player.sees("The [/] Pit", "The [bold] hoard", "Haul: 7c")
        await player.press("h")
        player.sees("The [/] Pit", "cleared every room", "The [bold] hoard: 7c.")
    assert not list(saves.glob("*.sqlite"))


def test_explore_opens_the_fort_or_a_ruin_from_a_seed(explored):
    assert explored().view.expedition.name == "The Ruined Fort"
    first, again, other = (explored("generated", "--seed", seed).view for seed in "112")
    assert (first.expedition, first.hands) == (again.expedition, again.hands)
    assert first.hands != other.hands


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (["atlantis"], "There is no map 'atlantis'"),
        (["nowhere.txt"], "Cannot read nowhere.txt"),
        ([], "needs a terminal"),
    ],
)
def test_explore_says_why_it_cannot(capsys, words, why):
    assert main(["explore", *words]) == 1
    assert why in capsys.readouterr().err


async def test_auto_explore_stops_to_ask_before_a_fight_that_might_be_lost(farm):
    den = ({"coins": 30}, {"foes": (Troop("lion", 5),)})
    async with playing(set_out(farm(hands=1, rooms=den))) as player:
        await player.click("Auto-explore")
        assert player.view.phase == "facing"
        player.sees("5 lions", "Back off")


async def test_a_party_its_site_and_a_hands_place_are_kept_on_quitting(farm):
    async with playing(farm(hands=3, rooms=BARROW)) as player:
        await player.press("y", "x", "down", "enter", "space")
    async with playing(Campaign.open("Farm")) as player:
        await player.press("g")
        player.sees("The Test Barrow")
        assert player.view.expedition.party == tuple(hand.id for hand in player.view.hands[1:])
        await player.press("right", "right", "enter")
    async with playing(Campaign.open("Farm")) as player:
        await player.press("f")
        assert [hand.rear for hand in player.view.trouble.fight.fighters[:2]] == [True, False]
