"""Screens ask for places by message, and the navigator knows the way to each."""

from typing import get_args

from horsegame.ui import navigation, places
from tests.support.player import playing


def test_every_section_has_a_screen():
    assert {"stable", *navigation.SECTIONS} == set(get_args(places.Section))


async def test_a_visit_opens_over_the_stable_and_the_title_closes_the_campaign(campaign):
    async with playing(campaign) as player:
        player.app.page.go(places.Visit(campaign, "ledger"))
        await player.press()
        player.sees("Week by week")
        await player.press("escape")
        player.sees("Run week")
        player.app.page.go(places.Title())
        await player.press()
        player.sees("New campaign")
        assert player.app.campaign is None


async def test_a_refusal_on_the_way_is_shown_and_the_screen_stays():
    async with playing(notifications=True) as player:
        player.app.page.go(places.OpenSave("Nowhere"))
        await player.press("down")
        player.sees("no campaign called 'Nowhere'", "New campaign")
