"""Held keys, double clicks, typing ahead, and a window that shrinks."""

import pytest
from textual import events

from horsegame import Campaign
from horsegame.content.rulesets import load_rules
from horsegame.quick_play import QuickRace
from horsegame.ui.input_guard import RepeatGaps
from tests.support.player import playing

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
    await player.app.input_guard.settled()
    await player.pilot.pause()


def keys(*names):
    return [events.Key(name, None) for name in names]


@pytest.mark.parametrize("apart", [0, HELD, MASHED])
async def test_thirty_enters_buy_one_horse(rich, apart):
    async with playing(rich) as player:
        await player.press("d")
        await send(player, keys(*["enter"] * 30), apart)
        assert (len(player.view.horses), player.view.turn) == (2, 1)
        player.sees("Sold!")


async def test_a_held_key_buys_one_thing_runs_one_week_and_opens_one_dialog(rich):
    async with playing(rich) as player:
        await player.press("d", "t")
        await send(player, keys(*["enter"] * 30, "escape", "escape"), HELD)
        assert sum(player.view.gear.values()) == 1
        await send(player, keys(*["g"] * 30, *["enter"] * 30, *["e"] * 30), HELD)
        assert player.view.turn == 2 and len(player.app.screen_stack) == 3


async def test_a_script_may_repeat_a_key_as_soon_as_it_has_been_answered(rich):
    async with playing(rich) as player:
        await player.press("d", "t", *["enter"] * 5)
        assert sum(player.view.gear.values()) == 5


async def test_typing_ahead_is_all_obeyed(rich):
    async with playing(rich) as player:
        await send(player, keys(*["a", "g", "enter"] * 3, "down", "down"))
        assert (player.view.turn, player.app.page.menu.cursor) == (4, 2)


async def test_a_double_click_does_not_land_on_the_next_screen(rich):
    async with playing(rich) as player:
        await player.press("d", "t")
        y, row = next((y, row) for y, row in enumerate(player.rows) if "buy one" in row)
        place = (None, row.index("buy one"), y, 0, 0, 1, False, False, False)
        await send(player, [kind(*place) for kind in (events.MouseDown, events.MouseUp) * 2], 0.05)
        assert sum(player.view.gear.values()) == 1


@pytest.mark.parametrize("size", [(40, 12), (10, 3)])
async def test_a_small_terminal_asks_for_room_takes_no_orders_and_recovers(rich, size):
    async with playing(rich, size) as player:
        player.sees("Too small", "80x24")
        await player.press("g", "d", "q")
        await player.pilot.resize_terminal(80, 24)
        await player.pilot.pause(0.05)
        await player.press("down")
        player.sees("This week's card", "g run week")
        assert (player.view.turn, player.app.page.menu.cursor) == (1, 1)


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
