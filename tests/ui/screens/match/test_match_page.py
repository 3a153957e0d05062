"""The Match's page, and the ways to it."""

import re

import pytest
from attrs import evolve

from horsegame import EndWeek
from horsegame.content.rulesets import load_rules
from horsegame.engine.championship.family import ChampionLearnt
from horsegame.engine.model.horse import OwnCard
from horsegame.engine.model.rules.families import ContestTerms
from horsegame.engine.stable.decks import card_of, strides_in
from tests.support.player import playing
from tests.support.waiting import until
from tests.support.year import (
    POLO,
    a_flier,
    a_learner,
    a_plodder,
    a_year,
    at_leg,
    changed,
    saved,
)

FAMILIES = load_rules("championship").families


def words_on(player, left=0):
    """The screen from a column on, as running text, since a sentence may be wrapped."""
    return " ".join(" ".join(row[left:] for row in player.rows).split())


def row_with(player, words):
    return next(row for row in player.rows if words in row)


async def test_it_is_one_click_or_one_key_from_any_tab():
    async with playing(saved(a_year())) as player:
        for tab in "dtl":
            await player.press(tab, "m")
            player.sees("Win two of these three legs")
        await player.press("escape", "y")
        await player.click("The Bronzewinds")
        player.sees("Win two of these three legs")
        assert "League" not in player.text


@pytest.mark.parametrize("key", FAMILIES)
async def test_all_that_a_family_says_fits_a_small_screen(key):
    family = FAMILIES[key]
    stable = a_year(family=key, rules=load_rules("championship"))
    async with playing(saved(stable)) as player:
        await player.press("m")
        beside_the_picture = words_on(player, left=24)
        advice_or_joke = "The contest wants" if "contest" in family.legs else family.about
        for words in (advice_or_joke, family.rule.about, "as it is today. It will be better"):
            assert words in beside_the_picture
        player.sees(family.course.name, "Lake Sentimental", family.champion.name)
        for sport in player.view.learning.fashion:
            assert stable.rules.sports[sport].name in words_on(player)


async def test_a_contest_has_an_exact_chance_and_a_race_a_simulated_one(monkeypatch):
    monkeypatch.setattr("horsegame.ui.widgets.race_chances.PAUSE", 0.01)
    # One mark in one round, at 10 or under: evens.
    rules = changed(match={"contest": ContestTerms(rounds=1, harder=1, target=1, cards_a_mark=12)})
    async with playing(saved(a_year(a_learner(), a_flier(), rules=rules))) as player:
        await player.press("m", "down")
        assert "50%" in row_with(player, "A contest of Chariot Racing")
        player.sees("for 1 mark in 1 round")
        await until(lambda: "…" not in row_with(player, "Lake Sentimental"))
        plain, flier = map(int, re.findall(r"(\d+)%", row_with(player, "Lake Sentimental")))
        assert plain < 50 < flier


async def test_a_horse_that_has_had_its_leg_is_not_offered_another():
    stable = at_leg(1, a_flier(), a_plodder()).takes_the_leg("flier").unasked()
    async with playing(saved(stable)) as player:
        player.sees("Win the 2nd leg this week. You have won 1 and lost 0")
        await player.press("m")
        player.sees("✓ Won. A race: The Long Drive")
        assert "used" in row_with(player, "Lake Sentimental")
        await player.press("up")
        player.sees("Flier won it.")


async def test_the_champion_shows_what_it_has_learnt_and_where():
    stable = a_year(meets=[evolve(POLO, contested=True)]).when(EndWeek()).unasked()
    async with playing(saved(stable)) as player:
        await player.press("m")
        player.sees("It has learnt 1 card.", "learnt at Polo in week 2")
        await player.click("Their champion")
        player.sees("Flying Start", "learnt at Polo in week 2", "born with")


async def test_a_fight_names_the_gang_and_the_hands_chance():
    async with playing(saved(at_leg(1, family="grimsdyke", hands=2))) as player:
        await player.press("m")
        player.sees("against 4 brigands")
        chance = re.search(r"A fight between hands: [<>]?(\d+%)", player.text)[1]
        await player.press("y")
        assert f"{chance} to win" in row_with(player, "The Match's fight is in week 22")


async def test_a_target_that_the_champion_has_raised_says_so():
    stable = a_year(week=10)
    before = stable.view.match.target
    moves = [
        key
        for key, move in strides_in(stable.rules).moves.items()
        if move.sport == stable.view.match.sport
    ]
    told = []
    for key, move in zip((11, 12), moves, strict=False):
        lesson = ChampionLearnt(key, OwnCard(card_of(move, stable.rules), "at Polo"))
        told.append(lesson.narrate(stable.state, stable.rules).text)
        stable.after(lesson)
    assert sum(f"raises the contest's target to {before + 1}" in line for line in told) == 1
    async with playing(saved(stable)) as player:
        await player.press("m", "down")
        player.sees(f"target {before + 1}, up ")
        assert "Every 2 of theirs raise the target by 1." in words_on(player)
