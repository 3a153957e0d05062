"""The breeding pen where horses own their decks."""

from horsegame.engine.model.horse import Ancestor
from tests.support.championship import with_brass
from tests.support.player import playing
from tests.support.reading import reads
from tests.support.year import YEAR, a_learner, a_year, saved

MOVES = YEAR.strides.moves
ANN = a_learner("ann", "lemon, 1 gumption", rest="12 gumption")
BOB = a_learner("bob", "waltz", rest="12 razzledazzle")


def child_of(parent, id):
    line = Ancestor(parent.name, parent.species, parent.colour, parent.parents)
    other = Ancestor(f"Mother of {id}", parent.species, parent.colour)
    return a_learner(id, rest="12 moxie", kin=(parent.id, f"{id}-dam"), parents=(line, other))


def pen_with(*horses):
    return saved(a_year(*horses, stalls=5))


async def test_a_sure_card_is_named_from_each_deck_and_the_foal_shows_who_gave_what():
    async with playing(pen_with(ANN, BOB)) as player:
        await player.press("b")
        player.sees("Lemon", MOVES["lemon"].text, "joins two decks' best moves", "? help")
        assert "Speed" not in player.text and "dud" not in player.text
        await player.click("1■  Gumption", "○ Moxie")
        assert MOVES["lemon"].text not in player.text
        player.sees("● Moxie")
        await player.click("Breed:")
        left, top = player.place_of("From Bob")
        right, _ = player.place_of("From Ann")
        assert left < right
        from_bob = " ".join(row[: right - 1] for row in player.rows[top + 1 : top + 7])
        from_ann = " ".join(row[right - 1 :] for row in player.rows[top + 1 : top + 7])
        assert "Waltz" in from_bob and from_bob.count("12★") == 5
        assert " 1■" in from_ann and "12★" not in from_ann
        assert "Speed" not in player.text


async def test_a_card_that_a_perk_makes_sure_is_marked_too():
    stable = a_year(
        ANN, BOB, stalls=5, rules=with_brass(YEAR, perks="sure-cards +1"), brasses=["odd"]
    )
    async with playing(saved(stable)) as player:
        await player.press("b")
        await player.click("1■  Gumption")
        player.sees("✓ 1■", f"✓ {MOVES['lemon'].number}")


async def test_close_kin_are_not_the_first_pair_and_their_dud_is_foretold_and_shown():
    async with playing(pen_with(BOB, child_of(BOB, "cy"), a_learner("di"))) as player:
        await player.press("b")
        assert "dud" not in player.text
        await player.press("2")
        await player.click("Bob")
        player.sees("Close kin: one card will be a dud.", "? help")
        await player.click("Breed:")
        reads(player, "a dud, because its parents were close kin")


async def test_a_horse_and_its_grandfoal_are_said_to_be_related():
    async with playing(pen_with(BOB, child_of(child_of(BOB, "cy"), "di"))) as player:
        await player.press("b")
        player.sees("Related")


async def test_one_horse_with_no_mate_is_sent_to_the_market():
    async with playing(pen_with(a_learner(species="orn"))) as player:
        await player.press("b", "down", "1", "p", "b")
        player.sees("Try the market", "two grown parents")
