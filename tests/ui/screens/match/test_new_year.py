"""The turn of a dynasty's year, as a player sees it."""

from attrs import evolve

from horsegame import EndWeek
from tests.engine.championship.test_dynasty import HACK, SPARE, STAR, at_the_lake
from tests.support.player import playing
from tests.support.year import saved


async def reaches(player, words):
    """Take the main button until these words are on screen."""
    for _ in range(8):
        if words in player.text:
            return
        await player.press("enter")
    player.sees(words)


async def test_a_horse_is_taken_another_retires_and_the_next_champion_is_the_first_ones_foal():
    stable = at_the_lake(STAR, evolve(HACK, age=2), SPARE, won=(False, False))
    async with playing(saved(stable), (100, 30)) as player:
        player.sees("Year 1  Week 24")
        await player.press("m")
        player.sees("Lose, and they take your best horse", "Star")
        await player.press("escape")
        await player.click("Run week")
        await player.click("Run the week anyway")
        await reaches(player, "The Bronzewinds take Star")
        await reaches(player, "Out to pasture")
        player.sees("Hack. It founded the stable.")
        await reaches(player, "have called")
        player.sees("II, from", "and Star")


async def test_the_match_page_gives_the_handicap_of_a_reign():
    stable = at_the_lake(STAR, HACK).when(EndWeek()).unasked()
    async with playing(saved(stable)) as player:
        await player.press("m")
        player.sees("You won last year's Match", "+2", "-2")
