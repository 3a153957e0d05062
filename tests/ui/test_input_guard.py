"""Held keys, double clicks, typing ahead, and a window that shrinks."""

import pytest
from textual import events

from horsegame import Campaign
from horsegame.content.rulesets import load_rules
from horsegame.quick_play import QuickRace
from horsegame.ui.input_guard import RepeatGaps
from tests.support.player import playing, settled
from tests.support.waiting import until

HELD, MASHED = 0.03, 0.15


@pytest.fixture
def rich(tmp_path):
    rules = tmp_path / "rich.toml"
    rules.write_text(
        'extends = "classic"\n[start]\npurse_unit = 9000\n[stalls]\nbuilt_on_demand = true\n'
    )
    return Campaign.create("Rich", seed=1, rules=rules)


async def send(player, sent, apart=0.0):
    """All at once, though made this many seconds apart, as when a slow line catches up."""
    player.app.input_guard.gaps = RepeatGaps()
    for n, event in enumerate(sent):
        event.time += n * apart
        player.app.post_message(event)
    await settled(player.app)
    await player.pilot.pause()


def keys(*names):
    return [events.Key(name, None) for name in names]


@pytest.mark.parametrize("apart", [0, HELD, MASHED])
async def test_thirty_enters_buy_one_horse(rich, apart):
    async with playing(rich) as player:
        await player.press("d")
        await send(player, keys(*["enter"] * 30), apart)
        assert (len(player.view.horses), player.view.turn) == (2, 1)
        player.sees("Yours!")


async def test_a_held_key_buys_one_thing_runs_one_week_and_opens_one_dialog(rich):
    async with playing(rich) as player:
        await player.press("d", "t")
        await send(player, keys(*["enter"] * 30, "escape", "escape", "a"), HELD)
        assert sum(player.view.yard.gear.values()) == 1
        await send(player, keys(*["g"] * 30, *["enter"] * 30, *["e"] * 30), HELD)
        assert player.view.turn == 2 and len(player.app.screen_stack) == 3


async def test_a_script_may_repeat_a_key_as_soon_as_it_has_been_answered(rich):
    async with playing(rich) as player:
        await player.press("d", "t", *["enter"] * 5)
        assert sum(player.view.yard.gear.values()) == 5


async def test_typing_ahead_is_all_obeyed(rich):
    async with playing(rich) as player:
        await send(player, keys(*["a", "g", "enter"] * 3, "down", "down"))
        assert (player.view.turn, player.app.page.board.row) == (4, 2)


async def test_a_double_click_does_not_land_on_the_next_screen(rich):
    async with playing(rich) as player:
        await player.press("d", "t")
        y, row = next((y, row) for y, row in enumerate(player.rows) if "Buy one" in row)
        place = (None, row.index("Buy one"), y, 0, 0, 1, False, False, False)
        await send(player, [kind(*place) for kind in (events.MouseDown, events.MouseUp) * 2], 0.05)
        assert sum(player.view.yard.gear.values()) == 1


@pytest.mark.parametrize("size", [(40, 12), (10, 3)])
async def test_a_small_terminal_asks_for_room_takes_no_orders_and_recovers(rich, size):
    async with playing(rich, size) as player:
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


async def test_letter_keys_work_with_caps_lock_on_but_a_name_keeps_its_capitals(rich):
    async with playing(rich) as player:
        await player.press("N", "N", "E", "D", "enter", "A", "G")
        assert (player.view.horses[0].name, player.view.turn) == ("NED", 2)


async def test_a_letter_of_another_alphabet_says_why_it_does_nothing(rich):
    async with playing(rich, notifications=True) as player:
        await send(player, [events.Key("п", "п")])
        await until(lambda: "Latin keyboard layout" in player.text)


async def test_escape_and_a_letter_sent_together_are_both_obeyed(rich):
    async with playing(rich) as player:
        await player.press("d")
        await send(player, [events.Key("alt+h", "h")])
        player.sees("Pedigree")
        assert len(player.app.screen_stack) == 3


async def test_a_right_click_does_nothing(rich):
    async with playing(rich) as player:
        await player.press("a")
        for button, turn in ((3, 1), (1, 2)):
            x, y = player.place_of("Run week")
            place = (None, x + button, y, 0, 0, button, False, False, False)
            await send(player, [kind(*place) for kind in (events.MouseDown, events.MouseUp)])
            assert player.view.turn == turn
