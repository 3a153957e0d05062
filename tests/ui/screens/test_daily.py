"""The race of the day on screen, and a finished Championship's result."""

from datetime import date, timedelta

import pytest

from horsegame.daily.riding import take_the_reins
from horsegame.saves_folder import SavesFolder
from tests.support.dailies import give_an_order, on, to_the_line
from tests.support.player import playing

DAY = date(2027, 1, 1)


@pytest.fixture(autouse=True)
def new_years_day():
    with on(DAY):
        yield


def kept():
    return SavesFolder().progress().dailies[DAY]


async def test_the_first_try_is_ridden_by_hand_and_ends_in_a_result_and_the_inquiry():
    async with playing() as player:
        await player.click("Race of the day", "Ride ▶")
        player.sees("FIRST TRY", "round 1 of")
        await player.press("a", "k", "1", "q")
        player.sees("waiting in round 2")
        await player.click("Ride on")
        for key in "123" * 4:
            if not kept().finished:
                await player.press(key)
        await player.click("Copy")
        assert player.app.clipboard.startswith("horsegame daily 2027-01-01\n")
        player.sees(*player.app.clipboard.splitlines())
        await player.press("enter")
        player.sees("The Stewards' Inquiry")
        await player.press("escape", "escape")
        player.sees("done", "streak of 1")
        await player.click("Extras", "Trophy cabinet", "Records")
        player.sees("1 day running; best 1; 1 in all")


async def test_a_later_try_says_that_it_is_practice():
    to_the_line(take_the_reins(DAY, SavesFolder()), "searching")
    async with playing(DAY) as player:
        await player.click("Practise")
        player.sees("PRACTICE")
        await player.press("k")
        player.sees("in practice, which does not count", "Won!")


async def test_a_second_window_catches_up_with_the_first():
    async with playing(DAY) as player:
        await player.press("enter")
        give_an_order(take_the_reins(DAY, SavesFolder()))
        await player.press("1")
        player.sees("waiting in round 2")
    assert len(kept().orders) == 1


async def test_a_page_left_open_past_midnight_does_not_begin_yesterdays_race():
    async with playing(DAY) as player:
        with on(DAY + timedelta(1)):
            await player.press("enter")
            player.sees("Saturday 2 January 2027")
    assert not SavesFolder().progress().dailies


async def test_with_a_damaged_cabinet_it_is_practice_and_the_file_is_left_alone(saves):
    saves.mkdir(exist_ok=True)
    (saves / "progress.db").write_bytes(b"oats" * 100)
    async with playing() as player:
        await player.press("d", "enter")
        player.sees("cannot be counted", "progress.db is damaged")
        await player.click("Ride it as practice")
        player.sees("PRACTICE")
    assert (saves / "progress.db").read_bytes() == b"oats" * 100


async def test_a_championships_ending_has_a_result_for_a_friend(winner):
    async with playing(winner) as player:
        await player.click("for a friend", "Copy")
        player.sees("beat the Bronzewinds", "horsegame new Rematch")
        command = player.app.clipboard.splitlines()[-1]
        assert f"--seed={winner.seed} " in command
        selected = "\n".join(row.strip() for row in player.rows if "--" in row)
        assert selected.replace("\\\n", "") == command
