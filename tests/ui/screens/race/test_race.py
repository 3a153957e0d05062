"""The race screens, played."""

import asyncio
import re

import pytest
from attrs import evolve

from horsegame import Assign, Campaign, Job, PickHorse
from horsegame.campaign import history_of, save_of
from horsegame.engine.model.race import Knacks
from horsegame.quick_play import DICE, QuickRace
from horsegame.ui import places
from horsegame.ui.screens.race.screen import RaceScreen
from horsegame.ui.terminal.capabilities import Capabilities
from tests.support.championship import ROUND
from tests.support.player import playing
from tests.support.races import a_race, a_racer
from tests.support.rulesets import CALM, STANDARD
from tests.support.waiting import until


def in_week_one(name):
    campaign = Campaign.create(name, seed=2, rules=CALM)
    campaign.do(PickHorse("founder/1"))
    return campaign


def at_the_start(name):
    campaign = in_week_one(name)
    campaign.do(Assign({"founder/1": Job("race", "village")}))
    return campaign


class SetRace(QuickRace):
    """A quick race whose field and course are given."""

    def __init__(self, race, rules):
        super().__init__(None, rules, "1", deck=DICE)
        self._whole = race


def quick(*ours, rules=STANDARD, on=("straight",) * 4, **more):
    """A race with no save, for these racers against a plain rival."""
    ours = (evolve(racer, side="player", style="smart") for racer in ours)
    return SetRace(a_race(*ours, rivals=[a_racer(name="Quibble")], on=on, **more), rules)


async def reckoned(player):
    await player.app.workers.wait_for_complete()
    await player.pilot.pause()


async def test_watching_skipping_and_resuming_give_the_same_events():
    async with playing(at_the_start("watched"), animated=True) as player:
        player.app.settings = evolve(player.app.settings, speed=60)
        await player.press("a")
        await until(lambda: not isinstance(player.app.screen, RaceScreen))
    async with playing(at_the_start("skipped"), animated=True) as player:
        await player.press("k")
    async with playing(at_the_start("resumed"), animated=True) as player:
        await player.press("a", "q")
    resumed = Campaign.open("resumed")
    assert resumed.view.phase == "racing" and resumed.view.race.race.rounds
    async with playing(resumed) as player:
        await player.press("a")
    campaigns = [Campaign.open(name) for name in ("watched", "skipped", "resumed")]
    assert {campaign.view.turn for campaign in campaigns} == {2}
    assert len({save_of(c).row(history_of(c).head).hash for c in campaigns}) == 1


async def test_pausing_stops_the_show_and_a_key_during_it_orders_nothing():
    async with playing(at_the_start("paused"), animated=True) as player:
        await player.press("h", "space")
        playback = player.app.screen.playback
        where = playback.at, playback.elapsed
        await player.pilot.pause(0.2)
        assert (playback.at, playback.elapsed) == where
        await player.press("s")
        assert len(player.view.race.race.rounds) == 1


async def test_the_picture_comes_to_rest_while_an_order_is_awaited(monkeypatch):
    monkeypatch.setattr("horsegame.ui.widgets.ticker.IDLE_AFTER", 999)  # Which would also stop it.
    async with playing(quick(a_racer()), animated=True) as player:
        picture = player.app.screen.query_one("#track")
        for round_ in (2, 3):
            await player.press("h")
            frame = picture.canvas
            await until(lambda frame=frame: picture.canvas.rows != frame.rows)
            if "Sprint" not in player.text:
                await player.press("enter")
            player.sees(f"round {round_} of 4", "Sprint")
            async with asyncio.timeout(60):
                while picture.canvas is not frame:
                    frame = picture.canvas
                    await player.pilot.pause(0.2)


async def test_a_race_is_ridden_by_mouse_with_its_place_chance_and_odds_in_view():
    race = quick(a_racer(name="Gravity"))
    async with playing(race) as player:
        await reckoned(player)
        # 18 + d12 is over 27 on 10 to 12, and under 22 on 1 to 3.
        player.sees("All 3 are level", "gain 25% lose 25%", "Sprint", "tires", "2 ahead")
        assert re.search(r"to win \d+%", player.text)
        await player.click("Sprint")
        await reckoned(player)
        standing = race.race.latest.standings[0]
        roll, sprint = standing.rolls
        player.sees(f"speed 18 + roll {roll} + sprint {sprint} = {18 + roll + sprint}", "tired 1")
        assert re.search(
            rf"You are {race.race.place_of(1)}\w\w of 3 +to win \S+% \S\S", player.text
        )


async def test_the_heading_gives_away_no_money():
    async with playing(at_the_start("Purse")) as player:
        player.sees("round 1 of")
        assert not re.search(r"\dc\b", player.text)


async def test_two_mounts_take_their_orders_in_any_order_and_the_round_waits_for_both():
    race = quick(a_racer(name="Gravity"), a_racer(22, name="Biscuit", exhaustion=2))
    async with playing(race) as player:
        await player.click("Biscuit", "Ease")
        player.sees("✓ Biscuit")
        await player.click("Biscuit", "Sprint")
        assert not race.race.rounds
        await player.press("right", "right", "enter")
        assert [each.pace for each in race.race.latest.standings[:2]] == ["ease", "sprint"]
        player.sees("speed 18 + roll", "speed 22 + roll")


async def test_the_most_crowded_orders_still_show_their_odds_and_prices():
    racer = a_racer(knacks=Knacks(surge=4, surge_costs=(2,)))
    async with playing(quick(racer, racer, rules=ROUND, on=["village"])) as player:
        player.sees("▲25% ▼25%", "s Sprint tires", "c Shortcut", "▲50% ▼50%", "u Surge 2 spirit")


async def test_a_click_on_a_rival_offers_tricks_with_their_danger_first():
    race = quick(a_racer(gear=("lemon", "sword")))
    async with playing(race) as player:
        await player.click("Quibble")
        # A d20 + 1 reaches armour 12 on 11 or more.
        player.sees("50% to hit: slows it by 3; 1 left", "You are disqualified. 50% to hit")
        assert "Metronome" not in player.text
        await player.click("Lemon Quibble")
        assert not race.race.rounds
        await player.click("Hold")
        (beat,) = race.race.latest.beats
        assert (beat.who, beat.what, beat.target) == (1, "lemon", 2)


async def test_a_surge_shows_its_price_changes_the_odds_and_runs_out():
    race = quick(a_racer(knacks=Knacks(surge=4, surge_costs=(2,))), rules=ROUND)
    async with playing(race) as player:
        player.sees("u ○ Surge +4, 2 spirit")
        await player.click("Surge")
        # 18 + 4 + d12 is over 27 on 6 to 12, and never under 22.
        player.sees("gain 58% lose 0%")
        await player.press("h")
        player.sees("+ surge 4 =", "No surge left")


async def test_danger_is_told_before_the_order():
    race = quick(a_racer(hit_points=3), on=["briars"] * 2, ambush=("brigands",))
    async with playing(race) as player:
        player.sees("Brigands!", "Racer has 3 health: the brigands could pull it up.")
        await player.click("Racer has 3 health")
        player.sees("The race in full", "The brigands are about to shoot")


async def test_the_first_race_teaches_in_three_rounds():
    async with playing(quick(a_racer(), a_racer()), hints=True) as player:
        for lesson in ("middle zone", "gains a zone", "Furthest ahead"):
            for _mount in range(2):
                player.sees(lesson)
                await player.press("h")
        assert "Furthest ahead" not in player.text


async def test_the_dice_are_shown_against_the_pace_while_a_round_plays():
    race = quick(a_racer())
    async with playing(race, animated=True) as player:
        await player.press("h", "space")
        screen = player.app.screen
        while not screen.playback.showing("roll"):
            screen.playback.advance(0.1)
        screen.mutate_reactive(RaceScreen.playback)
        await player.pilot.pause()
        player.sees("Racer holds: speed 18 + the dice…", "rolling…")
        while not screen.playback.rolled:
            screen.playback.advance(0.1)
        screen.mutate_reactive(RaceScreen.playback)
        await player.pilot.pause()
        (roll,) = race.race.latest.standings[0].rolls
        assert re.search(rf"Racer +18\+ +{roll} .* 21 │ 22 23 24 25 26 27 │ 28 ", player.text)
        player.sees("All 3 are level", f"speed 18 + roll {roll} = {18 + roll}")


@pytest.mark.parametrize("terminal", [Capabilities("none"), Capabilities(unicode=False)])
async def test_without_colour_or_unicode_each_runner_is_drawn_beside_its_name(terminal):
    async with playing(quick(a_racer(name="Gravity")), terminal=terminal) as player:
        for name in ("Gravity", "Quibble", "Metronome"):
            row = next(row for row in player.rows if name in row)
            assert "__o__/^>" in row and ("YOU" in row) == (name == "Gravity")


async def test_the_result_says_where_the_race_turned_and_can_be_watched_again():
    async with playing(quick(a_racer(), on=["hill", "ford", "bog"])) as player:
        await player.press("k")
        await reckoned(player)
        assert re.search(r"(Won|Lost) in round \d, at the (Hill|Ford|Bog), from ", player.text)
        assert re.search(r"start +Hill +Ford +Bog", player.text)
        await player.click("Watch it again")
        player.sees("replay", "round 1 of 3")
        await player.press("enter", "enter", "enter")
        await player.click("Carry on")
        player.sees("New campaign")


async def test_the_card_has_the_course_in_plain_words_and_chances_that_add_up():
    campaign, entered = in_week_one("Card"), []
    entry = places.RaceEntry(campaign, "county", ["founder/1"], None, lambda: entered.append(1))
    async with playing(campaign) as player:
        player.app.page.go(entry)
        await until(lambda: "The course" in player.text)
        await reckoned(player)
        player.sees("never been tried", ": about ")
        assert "Con " not in player.text
        await player.press("tab")
        chances = re.findall(r"(\d+)% *$", player.text, re.M)
        assert sum(map(int, chances)) == pytest.approx(100, abs=4)
        await player.click(", 70c")
        assert entered == [1]
