"""A brass that changes what a screen offers is told truly there."""

from tests.support.player import playing
from tests.support.year import a_learner, a_year, saved


async def test_the_apple_puts_moves_in_the_drills():
    stable = a_year(a_learner(rest="6 moxie lemon"), brasses=["apple"])
    async with playing(saved(stable)) as player:
        await player.click("Drill…")
        player.sees("Its cards", "Raise Lemon to 7")
