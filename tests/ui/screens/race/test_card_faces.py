"""A hand says why each card would do what it does. Stamina is 10, so a fresh limit is 6."""

from textual.events import MouseMove

from horsegame.quick_play import QuickRace
from horsegame.ui.art.emblems import emblem_of
from tests.support.hands import CARDS, a_card_race
from tests.support.player import playing


def a_race(hand, on=(), rivals=(), rest=7):
    """Five rounds at a pace of 7, so that 10 gains. The sections come first, and then straights."""
    quick = QuickRace(None, CARDS, "1")
    sections = (*on, *["straight"] * (5 - len(on)))
    quick._whole = a_card_race([*hand, *[rest] * 9], (7,) * 5, rivals, on=sections)
    return quick


async def point_at(player, words):
    x, y = player.place_of(words)
    player.app.post_message(MouseMove(None, x, y, 0, 0, 0, False, False, False))
    await player.press()


async def test_the_leader_in_the_briars_is_promised_no_gain_and_told_which_cards_are_too_high():
    async with playing(a_race([12, 11, 6], on=["straight", "briars"])) as player:
        await player.click("12 ▲ gain")
        player.sees("Thorns ahead: with Stamina 10, cards over 6 lose a zone.", "13 ▼ too high")
        assert "or more gains" not in player.text
        assert player.text.count("╭ over 6 ") == 2  # The 11, and the 7 that was drawn.


async def test_a_limit_that_tiredness_has_lowered_says_so():
    async with playing(a_race([7, 6, 5], on=["hill", "fence"])) as player:
        player.sees("With Stamina 10, cards over 6 tire you.", "7 = stay, tire")
        await player.click("7 = stay, tire")
        player.sees(
            "Stamina 10 and tired 1, cards over 5 stumble, for -3.", "╭ over 5 ", "-3 stumble"
        )


async def test_the_last_onto_a_bridge_is_told_that_it_is_boxed_in():
    race = a_race([5, 9, 9], on=["straight", "bridge"], rivals=[[8] * 12])
    async with playing(race) as player:
        await player.click("5 = stay")
        player.sees("Boxed in: with Stamina 10, cards over 6 lose a zone.", "9 ▼ too high")


async def test_a_sum_too_long_for_its_card_is_in_figures_and_pointing_at_it_names_them():
    async with playing(a_race(["deep-breath", "flying-start", 7], on=["fort"] * 2)) as player:
        await player.press("1")
        player.sees("6 +5 +6 +1 = 18")
        await point_at(player, "Flying Start")
        player.sees("+5 Flying Start +6 set up earlier +1 slipstream = 18")
        await point_at(player, "round 2")
        player.sees("10 or more gains")


async def test_no_tooltip_covers_the_hand():
    async with playing(a_race(["tuck-in", 7, 7])) as player:
        await point_at(player, "Tuck In")
        assert player.app.screen.tooltip is None
        await point_at(player, "Sprint")
        assert player.app.screen.tooltip


async def test_the_only_shapes_on_a_card_are_suits_and_the_line_says_what_they_are_worth():
    async with playing(a_race(["tuck-in", 7, 7])) as player:
        player.sees("Tuck In", "■ cards have +2 here.")
        assert emblem_of("polo").symbol not in player.text


async def test_a_kick_is_offered_as_pulling_away_with_what_may_spoil_it():
    async with playing(a_race([12, 12, 12], rivals=[[7] * 12])) as player:
        await player.press("1", "2")
        player.sees("12 ▲ pull away", "unless they beat you by 3")


async def test_in_a_crowded_field_a_line_runs_from_the_players_name_to_its_mount():
    async with playing(a_race([7, 7, 7], rivals=[[7] * 12] * 3)) as player:
        player.sees("─" * 15 + " YOU ")
        await player.press("1")
        player.sees("─" * 5 + " made 7 ")
