"""Races against a family: the race card, and the family's rule in the hand and the sums."""

import pytest

from horsegame import Assign, Job
from horsegame.engine.model.race import Order
from horsegame.engine.views.card_race import CardRaceView
from tests.support.player import playing
from tests.support.waiting import until
from tests.support.year import YEAR, a_learner, a_year, at_leg, saved


def at_the_lake(family, rest, **more):
    """Under starter's orders for the Hill, whose ground is Gumption, with twelve cards alike."""
    stable = at_leg(3, a_learner(rest=rest), family=family, **more)
    return saved(stable.when(Assign({"dobbin": Job("race", "final")})))


async def test_the_races_page_and_the_race_card_speak_of_cards_and_not_of_speed():
    stable = at_leg(1, a_learner(cards="lemon"), family="fopp")
    paces = stable.state.fixtures[0].paces
    async with playing(saved(stable), (120, 40)) as player:
        await player.press("j")
        player.sees("This Season: Every ground", f"Sands {paces[0]}★", "Lord Ruffles")
        seen = player.text
        await player.press("v")
        player.sees("1ST LEG", "This Season: Every ground", "Lemon", "Waltz", "To win")
        assert f"{paces[-1]}★" in next(row for row in player.rows[::-1] if "Straight" in row)
        assert not any(word in (seen + player.text).lower() for word in ("speed", "surge"))


async def test_under_the_nuns_a_card_shows_what_it_counts_as():
    async with playing(at_the_lake("nuns", "3 gumption")) as player:
        await player.click("Begin")
        player.sees("Humility: Every card counts as 13 less its number. Moves use the printed one.")
        player.sees("3■→10", "+2 own ground", "╰ 12 ")
        assert "+7" not in player.text
        await player.press("1", "w")
        player.sees("3■ +7 Humility +2 own ground = 12")


async def test_under_the_nuns_a_move_is_not_credited_with_what_the_card_counts_as_anyway():
    stable = at_leg(3, a_learner(cards=", ".join(["couplet"] * 12)), family="nuns")
    async with playing(saved(stable.when(Assign({"dobbin": Job("race", "final")})))) as player:
        await player.click("Begin")
        await player.press("1", "1", "w")  # The last 3, and one more, is less than its own 10.
        player.sees("3◉ +7 Humility")
        assert "+1 Couplet" not in player.text


async def test_a_rule_that_adds_is_a_named_part_of_each_card():
    async with playing(at_the_lake("fopp", "6 moxie")) as player:
        await player.click("Begin")
        player.sees("-2 This Season", "╰ 4 ")


async def test_a_rule_that_adds_sprint_dice_is_counted_beside_the_hand():
    async with playing(at_the_lake("halloo", "6 moxie")) as player:
        await player.click("Begin")
        player.sees("+3-12")  # Three d4s.


@pytest.mark.parametrize("family", ["nuns", "mudge"])
async def test_the_stewards_can_inquire_into_a_race_under_a_rule(family):
    stable = a_year(week=6, family=family).when(Assign({"dobbin": Job("race", "cup")}))
    async with playing(saved(stable)) as player:
        await player.click("To the start")
        player.sees(YEAR.families[family].rule.name)
        await player.press("k", "i")
        await until(lambda: "You held" in player.text)


@pytest.mark.parametrize("key", ["k", "a"])
async def test_the_head_lad_keeps_a_chosen_card_when_he_digs_for_another_rider(key, monkeypatch):
    def keen_to_dig(view, number):
        """He plays the first card in hand, and digs for the second rider while he can."""
        first = view.hands[number][0].id
        return Order(dig=first) if number == 2 and not view.why_not_dig(2) else Order(card=first)

    monkeypatch.setattr(CardRaceView, "advice_for", keen_to_dig)
    stable = a_year(a_learner(), a_learner("ned"))
    race = Job("race", stable.state.fixtures[0].id)
    campaign = saved(stable.when(Assign({"dobbin": race, "ned": race})))
    chosen = campaign.view.race.hands[1][2]
    async with playing(campaign) as player:
        await player.press("3", key)
        ridden = player.view.race.race
        assert ridden.digs and ridden.rounds[0].standings[0].held.played == chosen.id
