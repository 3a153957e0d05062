"""Learning a card, on screen."""

import pytest

from horsegame.engine.championship.card_drafts import CardDraft
from horsegame.engine.drafting import DraftDealt
from tests.support.player import playing
from tests.support.reading import reads, reads_in_a_column
from tests.support.year import YEAR, a_learner, a_year, saved

MOVES = YEAR.strides.moves
POLO = "tuck-in", "ride-off"


def offering(moves, *horses, for_anybody=False, family="bronzewind"):
    horses = horses or (a_learner(cards="2 gumption, lemon"),)
    draft = CardDraft(horses[0].id, moves, "at Polo", for_anybody)
    return saved(a_year(*horses, family=family).after(DraftDealt(draft)))


def first_cards(player, stall=0):
    return [card.move or card.number for card in player.view.horses[stall].deck[:2]]


async def test_the_gold_button_learns_a_card_in_place_of_the_marked_one():
    async with playing(offering(POLO), hints=True) as player:
        reads_in_a_column(player, *(MOVES[key].text for key in POLO))
        reads(player, YEAR.families["bronzewind"].rule.about)
        player.sees(f"{MOVES['tuck-in'].number}■", "✗ 2■  Gumption", "? help")
        player.sees("Forgets a plain 2■ for Tuck In, which can come to 11.", "takes any move")
        await player.click("Learn Tuck In")
        assert first_cards(player) == ["tuck-in", "lemon"]


@pytest.mark.parametrize(
    ("move", "promise"),
    [
        ("waltz", "can come to 15"),  # A 7, and up to +8.
        ("ducks-in-a-row", "can come to 11"),  # A 3, and +4 for each of two other cards.
        ("deep-breath", "comes to 8 over two rounds"),  # A 2, and +6 on the next.
        ("divot", "helps the cards played after it"),
        ("lemon", "counts as 6 and hinders rivals too"),
    ],
)
async def test_a_move_says_what_it_has_over_a_higher_plain_card(move, promise):
    async with playing(offering((move,), a_learner(rest="9 moxie"))) as player:
        player.sees(f"Forgets a plain 9◉ for {MOVES[move].name}, which {promise}.")


async def test_against_the_nuns_both_cards_are_counted_upside_down():
    async with playing(offering(POLO, a_learner(rest="9 moxie"), family="nuns")) as player:
        player.sees("a plain 9◉. In the Match that is 4, and Tuck In can come to 12.")


async def test_another_card_to_forget_is_one_click_and_is_read_first():
    async with playing(offering(POLO)) as player:
        assert MOVES["lemon"].text not in player.text
        await player.click("Lemon")
        reads(player, f"Lemon trick {MOVES['lemon'].text}")
        assert player.view.question
        _, foot = player.place_of("learn this")
        await player.click_at(player.rows[foot].rindex("learn this"), foot)
        assert first_cards(player) == [2, "ride-off"]


async def test_the_keys_choose_both_cards():
    async with playing(offering(POLO)) as player:
        await player.press("right", "down", "enter")
        assert first_cards(player) == [2, "ride-off"]


async def test_a_lairs_card_goes_to_the_horse_that_is_chosen():
    horses = a_learner("ann", "1, 2"), a_learner("bob", "9, 3")
    async with playing(offering(("bolt", "hex"), *horses, for_anybody=True)) as player:
        await player.click("○ Bob")
        player.sees("● Bob", "Forgets a plain 3◉")
        await player.press("2")
        assert (first_cards(player, 0), first_cards(player, 1)) == ([1, 2], [9, "hex"])


async def test_a_meets_card_is_for_its_winner_alone():
    async with playing(offering(POLO, a_learner("ann"), a_learner("bob"))) as player:
        await player.press("h")
        player.sees("Ann's deck")
        assert "Bob" not in player.text


async def test_nothing_is_advised_for_a_deck_that_is_better_already():
    async with playing(offering(POLO, a_learner(rest="12 moxie"))) as player:
        player.sees("likes the deck as it is")
        await player.press("enter")
        assert not player.view.question and first_cards(player) == [12, 12]


async def test_a_third_copy_can_only_take_the_place_of_another():
    async with playing(offering(POLO, a_learner(cards="2, tuck-in, tuck-in"))) as player:
        player.sees("has 2 already", "Learn Ride Off")
        await player.press("1")
        assert player.view.question
        await player.press("down")
        assert "has 2 already" not in player.text


async def test_the_longest_cards_and_a_full_stable_fit_a_small_screen():
    longest = sorted(MOVES, key=lambda key: -len(MOVES[key].name + MOVES[key].text))
    deck = ", ".join(longest[3:15])
    horses = [a_learner(f"bartholomew{letter}", deck) for letter in "abcde"]
    campaign = offering(tuple(longest[:3]), *horses, for_anybody=True)
    async with playing(campaign, hints=True) as player:
        reads_in_a_column(player, *(MOVES[key].text for key in longest[:3]))
        player.sees(*(MOVES[key].name for key in longest[:15]), "Learn nothing", "? help")
