"""Words and figures that once misled players, each held to the truth."""

import re

import pytest
from attrs import evolve

from horsegame import Assign, Breed, Decide, EndWeek, Job
from horsegame.content.rulesets import load_rules
from horsegame.engine.championship.lairs import MountDraft
from horsegame.engine.drafting import DraftDealt
from horsegame.engine.model.race import Knacks
from horsegame.engine.model.world import Dilemma
from horsegame.engine.world.happenings import SomethingHappened
from horsegame.ui import places
from horsegame.ui.screens.race.account import Account
from horsegame.ui.screens.race.cast import cast_of
from horsegame.ui.screens.race.orders import OrderSheet
from horsegame.ui.screens.race.result import RaceResultScreen
from horsegame.ui.screens.race.screen import RaceScreen
from tests.support.championship import ROUND
from tests.support.player import playing
from tests.support.races import a_race, a_racer, after_a_round, to_the_line
from tests.support.reading import reads
from tests.support.rulesets import STANDARD
from tests.support.stables import a_horse
from tests.support.waiting import until
from tests.support.year import YEAR, a_learner, a_year, changed, saved

CHAMPIONSHIP = load_rules("championship")
FRONT, LAST = Knacks(head_start=2), Knacks(head_start=-2)


def sheet_for(race):
    return OrderSheet(race, STANDARD, cast_of(race, STANDARD))


async def test_second_place_in_the_front_zone_is_never_called_in_front():
    rival = a_racer(22, name="Quibble", knacks=FRONT)
    race = a_race(a_racer(20, knacks=FRONT), rivals=[rival], on=["straight"] * 3)
    race = after_a_round(race, STANDARD, strides={1: [9], 2: [9]})
    assert race.latest.order[:2] == (2, 1)
    account = Account(race, 1, STANDARD, cast_of(race, STANDARD))
    assert not any("in front" in account.sentence(1, room).plain for room in (999, 60, 20))
    async with playing() as player:
        await player.app.push_screen(RaceScreen(race, STANDARD, ride=lambda orders: race))
        await player.press()
        player.sees("You are 2nd", "front zone")
        assert "in front" not in player.text


@pytest.fixture
def few_runs(monkeypatch):
    for module in ("engine.views.racing", "ui.screens.race.chances"):
        monkeypatch.setattr(f"horsegame.{module}.CHANCE_RUNS", 50)


async def chances_up_to_the_start(stable):
    """The board's chance, the race card's, and the heading of the race before any order."""
    campaign = saved(stable)
    fixture = campaign.view.races.fixtures[0]
    on_the_board = round(100 * campaign.view.races.race_chance(fixture, "dobbin"))
    async with playing(campaign) as player:
        player.app.navigator.go(places.RaceEntry(campaign, fixture.id, ["dobbin"], None, print))
        await until(lambda: "% to win" in player.text)
        on_the_card = int(re.search(r"(\d+)% to win", player.text)[1])
        campaign.do(Assign({"dobbin": Job("race", fixture.id)}))
        player.app.navigator.go(places.Play(campaign))
        await player.press()
        await player.app.workers.wait_for_complete()
        await player.press()
        assert 0 < on_the_board == on_the_card < 100
        return on_the_card, player.rows[0]


async def test_a_tried_mount_has_one_chance_from_the_board_to_the_start(few_runs):
    stable = a_year(a_horse(revealed=True), rules=ROUND, family="")
    chance, heading = await chances_up_to_the_start(stable)
    assert heading.rstrip().endswith(f"to win {chance}%")


async def test_what_moves_the_chance_at_the_start_is_named(few_runs):
    flier = evolve(a_horse().legs, movement=22)
    stable = a_year(a_horse(revealed=False, legs=flier), rules=ROUND, family="")
    before, heading = await chances_up_to_the_start(stable)
    now, arrow, by = re.search(r"to win [<>]?(\d+)% tried ([▲▼])(\d+)", heading).groups()
    moved = int(by) if arrow == "▲" else -int(by)
    assert before + moved == pytest.approx(int(now), abs=1)


@pytest.mark.parametrize(("ambush", "starred"), [((), "ease"), (("dire-bats",), "sprint")])
def test_the_star_leads_away_from_the_bats(ambush, starred):
    tired = a_racer(19, 14, 8, exhaustion=3, knacks=LAST)
    race = a_race(tired, on=["fort", *["straight"] * 5], ambush=ambush)
    assert sheet_for(race).advice()[1].pace == starred


async def test_the_result_names_the_bats_and_its_chart_stops_when_the_mount_is_out():
    on = ["fort", "briars", "village", "bridge", "hill"] * 2
    race = a_race(a_racer(hit_points=4, knacks=LAST), on=on, ambush=("dire-bats",))
    race = after_a_round(race, STANDARD, course=[1, 8, 8, 1, 20, 5])
    async with playing() as player:
        await player.app.push_screen(RaceResultScreen(to_the_line(race, STANDARD, 0), STANDARD))
        await player.press()
        reads(player, "The dire bats took 4 health from Racer.")
        places_by_round = next(row for row in player.rows if row.strip().startswith("place"))
        assert places_by_round.split() == ["place", "2nd", "out"]


@pytest.mark.parametrize(
    ("laps", "labels"),
    [(1, "after start Briars Village Bridge"), (4, "round 0 1 2 3 4 5 6 7 8 9 10 11 12")],
)
async def test_the_charts_labels_are_whole_names_or_else_numbers(laps, labels):
    race = a_race(a_racer(), on=["briars", "village", "bridge"] * laps)
    async with playing() as player:
        await player.app.push_screen(RaceResultScreen(to_the_line(race, STANDARD, 0), STANDARD))
        await player.press()
        reads(player, labels)


def meeting_the_drover(rules, week, happenings=CHAMPIONSHIP):
    drover = {"drover": happenings.happenings["drover"]}
    rules = evolve(rules, happenings=drover, boons=happenings.boons, market=happenings.market)
    stable = a_year(week=week, rules=rules)
    return stable.after(SomethingHappened(Dilemma("drover", "dobbin")))


def test_the_championships_discount_lasts_until_every_dealer_has_called():
    for week in range(2, 14):
        stable = meeting_the_drover(YEAR, week).when(Decide(1))
        for dealer in CHAMPIONSHIP.market.dealers.values():
            assert dealer.next_call(week + 1) < stable.state.boons["dealers-friend"]


@pytest.mark.parametrize(
    ("week", "words"),
    [
        (5, "(from week 6)"),
        (4, "(from week 5; the racing dealer's comes too late)"),
        (24, "(but none comes in time)"),
    ],
)
def test_a_discount_says_which_stock_it_will_be_in_time_for(week, words):
    """Standard's is for five weeks, and its racing dealer calls in weeks 3, 9 and so on."""
    question = meeting_the_drover(YEAR, week, STANDARD).view.question
    assert question.options[1].then.endswith(words)


def test_a_horse_and_its_grandfoal_are_close_kin_and_cousins_are_not():
    rules = changed(breeding={"debut": 0}, yard={"most_stalls": 9, "parents_rest": 0})
    stable = a_year(*map(a_learner, "abcd"), rules=rules, balance=9000)

    def foal_of(first, second):
        stable.when(Breed(first, second))
        foal = list(stable.state.horses)[-1]
        stable.when(EndWeek()).unasked()
        return foal

    grandfoal = foal_of(foal_of("a", "b"), "c")
    cousin = foal_of(foal_of("a", "b"), "d")
    assert stable.view.learning.passes_a_dud(Breed("a", grandfoal))
    assert not stable.view.learning.passes_a_dud(Breed(cousin, grandfoal))


async def test_the_mount_that_a_happening_offers_is_described_and_is_the_one_that_comes():
    campaign = saved(meeting_the_drover(YEAR, 2))
    async with playing(campaign) as player:
        offered = player.text
        await player.click("Take the orn: ")
    orn = campaign.view.horses[-1]
    assert f"{orn.colour} orn" in offered and f"Moxie {orn.moxie}" in offered
    assert next(card.name for card in orn.deck if card.move) in offered


async def test_a_full_yard_can_make_room_for_a_lairs_mount():
    stable = a_year(a_learner(), a_learner("ned"), rules=changed(yard={"most_stalls": 2}))
    stable.after(DraftDealt(MountDraft(next(iter(YEAR.lairs.mounts)), a_learner("found"))))
    async with playing(saved(stable)) as player:
        await player.click("Make room", "Keep them all", "Make room", "Sell Ned")
        assert [mount.id for mount in player.view.horses] == ["dobbin", "found"]
        assert player.view.phase == "stable" and player.view.balance > 1000
