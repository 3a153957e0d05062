"""A card being learnt, a combination firing and a foal's deal: each is shown, and each skips."""

import re

import pytest
from attrs import evolve

from horsegame.engine.championship.card_drafts import CardDraft
from horsegame.engine.drafting import DraftDealt
from horsegame.engine.model.rules.strides import Bylaw, Clause
from horsegame.ui.screens.race.cards.playback import CardPlayback
from tests.support.player import playing
from tests.support.waiting import until
from tests.support.year import a_learner, a_year, saved
from tests.ui.screens.market.test_market import a_shop
from tests.ui.screens.race.test_cards import SetRace

BY_KEY_OR_CLICK = pytest.mark.parametrize("by", ["key", "click"])
FOR_EVER = 3600


@pytest.fixture(autouse=True)
def lingering(monkeypatch):
    """Each scene holds its last picture, however slow the machine is to look."""
    monkeypatch.setattr("horsegame.ui.widgets.card_learnt.ENDS", FOR_EVER)
    monkeypatch.setattr("horsegame.ui.screens.breeding.foal_deal.AT_REST", FOR_EVER)


def hurried(player):
    player.app.settings = evolve(player.app.settings, speed=4)


async def skip(player, by, words):
    if by == "key":
        await player.press("g")
    else:
        await player.click(words)


def asking(draft):
    return saved(a_year(a_learner(cards="2 gumption")).after(DraftDealt(draft)))


def small_cards(row):
    return re.findall(r"[│┃] ?(\d+[★■◉]) [│┃]", row)


def deck_on_show(player):
    return max(map(small_cards, player.rows), key=len)


@BY_KEY_OR_CLICK
async def test_the_old_card_leaves_the_deck_and_the_new_one_goes_in(by):
    draft = CardDraft("dobbin", ("tuck-in",), "at Polo")
    async with playing(asking(draft), animated=True) as player:
        hurried(player)
        await player.press("1")
        player.sees("Dobbin learns Tuck In", "✗ forgotten", "✓ learnt")
        learnt = player.view.horses[0].deck[0]
        await until(lambda: deck_on_show(player) == [f"{learnt.number}■", *["7◉"] * 11])
        week = player.view.turn
        await skip(player, by, "forgotten")
        player.sees("Run week")
        assert player.view.turn == week  # The key did no more than skip.


async def test_a_move_learnt_in_place_of_its_improved_self_is_not_said_to_go_up():
    horse = a_learner(cards="9 gumption tuck-in")
    year = a_year(horse).after(DraftDealt(CardDraft("dobbin", ("tuck-in",), "at Polo")))
    async with playing(saved(year), animated=True) as player:
        await player.press("up")
        await player.press("1")
        assert player.view.horses[0].deck[0].number == 6  # As it is printed.
        player.sees("Dobbin learns Tuck In", "✗ forgotten", "✓ learnt")


async def test_a_bought_card_is_staged_and_the_scene_closes_by_itself(monkeypatch):
    async with playing(a_shop(), animated=True) as player:
        await player.press("d", "t", "enter")
        player.sees("Ann learns Tuck In")
        monkeypatch.setattr("horsegame.ui.widgets.card_learnt.ENDS", 0)
        await until(lambda: "Tack shop" in player.text)


async def test_with_no_motion_a_card_is_learnt_with_no_scene():
    async with playing(asking(CardDraft("dobbin", ("tuck-in",), "at Polo"))) as player:
        await player.press("1")
        player.sees("Run week")


def adding(name, amount):
    return Bylaw(name, f"+{amount}.", (Clause("add", amount),))


@BY_KEY_OR_CLICK
async def test_a_combination_stacks_its_parts_and_names_each_cause(by, monkeypatch):
    monkeypatch.setitem(CardPlayback.SECONDS, "roll", FOR_EVER)
    quick = SetRace(["level-the-lance", 8, 4], paces=(3, 15, 7, 7))
    race = quick._whole
    ours = evolve(race.entrants[0], bylaws=(adding("Horseshoe", 1),))
    fixture = evolve(race.fixture, rule=adding("Droit", 2))
    quick._whole = evolve(race, fixture=fixture, entrants=(ours,))
    async with playing(quick, animated=True) as player:
        hurried(player)
        await player.press("1", "enter", "2")
        await until(lambda: "19 in all, against 15" in player.text)  # 8, doubled, +1 and +2.
        player.sees(
            "8 the card",
            "+8 doubled by Level the Lance",
            "+1 Horseshoe, your brass",
            "+2 Droit, the family's rule",
        )
        await skip(player, by, "the card")
        player.sees("round 3 of 4", "key 1", "key 2", "key 3")
        assert "in all, against" not in player.text and len(quick.race.rounds) == 2


async def test_a_move_that_needs_no_help_is_not_a_combination(monkeypatch):
    monkeypatch.setitem(CardPlayback.SECONDS, "roll", FOR_EVER)
    async with playing(SetRace(["flying-start", 8, 4]), animated=True) as player:
        hurried(player)
        await player.press("1")
        await until(lambda: player.app.screen.playback.showing("roll"))
        assert "the card" not in player.text


@BY_KEY_OR_CLICK
async def test_a_foal_is_dealt_six_cards_from_each_parents_row(by):
    parents = a_learner("ann", rest="3 gumption"), a_learner("bob", rest="12 razzledazzle")
    async with playing(saved(a_year(*parents, stalls=5)), animated=True) as player:
        hurried(player)
        await player.press("b")
        await player.click("Breed:")
        dealt = ["3■"] * 6 + ["12★"] * 6
        await until(lambda: dealt in map(small_cards, player.rows))
        player.sees("Ann gives 6", "Bob gives 6", "is dealt its deck")
        await skip(player, by, "Ann gives")
        player.sees("Meet the foal", "From Ann", "From Bob")
