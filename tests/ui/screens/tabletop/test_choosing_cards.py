"""Choosing cards and decks for a race at the table, at 80x24."""

from horsegame.ui import places
from tests.support.player import playing


async def test_a_rider_is_given_a_deck_in_place_of_gear_where_the_rules_have_cards():
    async with playing() as player:
        player.app.navigator.go(places.TableSetup())
        await player.press("tab")
        assert "Race with" not in player.text
        await player.click("championship", "○ cards")
        player.sees("Deck", "Plain")
        assert "Gear" not in player.text
        await player.click("Edit", "Closer")
        player.sees("Waits, and waits")
        await player.click("Saddle up")
        player.sees("Closer", "Plain")
        await player.click("Back")
        terms = player.app.evening.terms
        assert (terms.cards, [each.deck for each in terms.jockeys]) == (True, ["closer", ""])
