"""Typing ahead, keyboards of all kinds, the mouse's other buttons, and a window that shrinks."""

import re

import pytest
from textual import events

from horsegame import Campaign
from horsegame.content.rulesets import load_rules
from horsegame.quick_play import QuickRace
from tests.support.gestures import burst, click, key, send
from tests.support.player import playing
from tests.support.waiting import until


@pytest.fixture
def farm():
    return Campaign.create("Farm", seed=1, rules="classic")


def alt(letter):
    """As most terminals send Alt and a letter, and also Esc and a quick letter."""
    return events.Key(f"alt+{letter}", letter)


async def test_keys_typed_ahead_reach_the_screens_that_they_were_meant_for(farm):
    async with playing(farm) as player:
        await send(player, *burst("d", "escape", "down", "down", "n", *"Anna"))
        await player.press("enter")
        assert (player.view.horses[0].name, player.app.page.board.row) == ("Anna", 2)


async def test_a_name_and_enter_in_one_burst_lose_no_letter(farm):
    async with playing(farm) as player:
        await player.press("n")
        await send(player, *burst(*"Ned", "enter"))
        assert player.view.horses[0].name == "Ned"


async def test_a_burst_does_not_act_on_a_screen_that_it_has_left(farm):
    async with playing(farm) as player:
        await send(player, *burst("a", "q", "g", "z", "a", "g"))
        player.sees("The trophy cabinet")
    with Campaign.open("Farm") as campaign:
        assert campaign.view.turn == 1


async def test_letter_keys_work_with_caps_lock_on_but_a_name_keeps_its_capitals(farm):
    async with playing(farm) as player:
        await player.press("N", "N", "E", "D", "enter", "A", "G")
        assert (player.view.horses[0].name, player.view.turn) == ("NED", 2)


async def test_a_letter_of_another_alphabet_says_why_it_does_nothing(farm):
    async with playing(farm, notifications=True) as player:
        await send(player, events.Key("п", "п"))
        await until(lambda: "Latin keyboard layout" in player.text)


async def test_escape_and_a_letter_sent_together_are_both_obeyed(farm):
    async with playing(farm) as player:
        await player.press("d")
        await send(player, alt("h"))
        player.sees("Pedigree")
        await send(player, alt("a"), key("g"))
        assert player.view.turn == 2


async def test_alt_and_an_arrow_is_not_escape(farm):
    async with playing(farm) as player:
        await player.press("d")
        await send(player, key("alt+left"))
        player.sees("For sale")


async def test_editing_keys_edit_the_name_of_a_save(farm):
    farm.close()
    async with playing() as player:
        await player.press("l", "n", *"one two six")
        for sent, text in [
            (lambda: [key("alt+left"), key("x")], "one two xsix"),
            (lambda: [alt("d")], "one two x"),
            (lambda: [key("alt+backspace")], "one two"),
            (lambda: [*burst("escape", "left"), key("y")], "one ytwo"),
            (lambda: [alt("u")], "one ytwo"),
            (lambda: [key("home"), key("alt+right"), key("ctrl+delete"), key("z")], "one z"),
        ]:
            await send(player, *sent())
            player.sees("Rename Farm")
            assert re.search(rf"\W {text}  ", player.text), player.text
        await player.press("escape")
        assert "Rename Farm" not in player.text


@pytest.mark.parametrize("opener", ["n", "f3", "ctrl+p"], ids=["form", "rulebook", "palette"])
async def test_editing_keys_edit_in_every_kind_of_text_field(opener, farm):
    async with playing() as player:
        await player.press(opener, *"qq jj")
        await send(player, key("alt+left"), alt("d"), key("v"))
        player.sees("qq v")
        assert "jj" not in player.text


async def test_a_right_click_does_nothing(farm):
    async with playing(farm) as player:
        await player.press("a")
        for button, turn in ((3, 1), (1, 2)):
            await send(player, *click(player.place_of("Run week"), button=button))
            assert player.view.turn == turn


@pytest.mark.parametrize("size", [(40, 12), (10, 3)])
async def test_a_small_terminal_asks_for_room_takes_no_orders_and_recovers(farm, size):
    async with playing(farm, size) as player:
        player.sees("Too small", "80x24")
        await player.press("g", "d", "q")
        await player.pilot.resize_terminal(80, 24)
        await player.pilot.pause(0.05)
        await player.press("down")
        player.sees("top prize", "g Run week")
        assert (player.view.turn, player.app.page.board.row) == (1, 1)


async def test_resizing_mid_race_changes_nothing():
    results = []
    for sizes in ([(80, 24)], [(10, 3), (200, 50), (40, 12), (80, 24)]):
        quick = QuickRace(None, load_rules(), "1")
        async with playing(quick, animated=True) as player:
            await player.press("h")
            for size in sizes:
                await player.pilot.resize_terminal(*size)
                await player.pilot.pause(0.05)
            await player.press("k")
            results.append(quick.race)
    assert results[0].finished and results[0] == results[1]
