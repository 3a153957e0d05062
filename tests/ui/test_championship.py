"""An older save's Championship on screen, under short rules that leave nothing to the dice.

The year against a family is tested with each of its screens.
"""

import pytest
from attrs import evolve

from horsegame import Assign, Buy, Campaign, EndWeek
from horsegame.content.converter import structure
from horsegame.engine.deciding import Decide
from horsegame.engine.founding import PickHorse
from horsegame.engine.model.horse import Job
from horsegame.engine.model.race import Order
from horsegame.engine.model.rules.championship import Patron
from horsegame.engine.model.rules.course import Course
from horsegame.engine.model.rules.world import Background
from horsegame.ui.text_style import percent
from tests.support.championship import CHAMPIONSHIP as RULES
from tests.support.owners import Mouse
from tests.support.player import playing
from tests.support.reading import reads, reads_in_a_column
from tests.support.waiting import until
from tests.support.year import changed

SEASONS = len(RULES.year.seasons)


@pytest.fixture
def short(monkeypatch):
    """A year of two-week seasons, with one patron. It stands at the choice of a first horse."""

    def create(movement=1, demand="instalment", season=2, surges=(1, 1), perks=""):
        pacer = {"name": "Mo", "colour": "black", "side": "Bronzewind", "pacer": True}
        course = {
            "name": "Lake Sentimental",
            "sections": [{"kind": "straight"}, {"kind": "straight"}],
            "rivals": [pacer | {"movement": movement}],
        }
        patron = {
            "name": "Mr Test",
            "says": "Hm.",
            "demand": demand,
            "targets": [1],
            "rewards": [5],
        }
        rules = changed(
            evolve(RULES, raids=None, fate=None),
            year={"weeks_a_season": season},
            advancement={"turns": 1},
            start={"turns": season * SEASONS, "purse_unit": 3000},
            racecraft={"surge_costs": tuple(surges)},
            strap={"size": 1},
            mortgage={"course": structure(Course, course), "gains": ()},
            contracts={"strikes": 2, "offers": 1, "patrons": {"tester": structure(Patron, patron)}},
        )
        if perks:
            gifted = structure(Background, {"name": "Gifted", "about": "", "perks": perks})
            rules = evolve(rules, backgrounds={"gifted": gifted})
        monkeypatch.setattr("horsegame.campaign.load_rules", lambda _: rules)
        return Campaign.create("Short", seed=1)

    return create


def idle_until(campaign, reached):
    """Take the first of whatever is offered, and otherwise rest."""
    while not reached(view := campaign.view):
        if view.choices:
            campaign.do(PickHorse(view.choices[0].id))
        else:
            campaign.do(Decide(0) if view.question else EndWeek())
    return campaign


def asking(kind):
    return lambda view: view.question and view.question.id == kind


def on_final_day(view):
    return view.turn == view.last_turn and view.phase == "stable"


def reads_every_card(player):
    question = player.view.question
    reads(player, question.text)
    reads_in_a_column(player, *(card.text for card in question.hand.cards))


async def test_the_first_screens_say_what_winning_is_and_offer_a_contract(short):
    async with playing(short(), hints=True) as player:
        reads(player, f"in week {2 * SEASONS}, and they tear up the mortgage", "Take ")
        await player.press("enter")
        reads(player, "Mr Test", "Missing it is a strike, and strike 2 ends the run.")
        await player.click("Sign with")
        assert player.view.contract.patron == "Mr Test"


async def test_a_brass_is_picked_and_then_swapped_for_another(short):
    campaign = idle_until(short(), asking("brass"))
    idle_until(campaign, lambda view: view.championship.brasses and asking("brass")(view))
    (held,), offered = (
        campaign.view.championship.brasses.values(),
        campaign.view.question.draft.cards,
    )
    async with playing(campaign, (120, 40)) as player:
        reads_every_card(player)
        reads(player, held.about)
        assert "form" not in player.text.split()
        await player.press("down", "enter")
        assert player.view.question.id == "swap"
        reads_every_card(player)
        await player.press("9", "1")
        assert list(player.view.championship.brasses) == [offered[1]]
        player.sees("A patron for the season")


async def test_evolving_offers_quirks_and_keeps_the_weeks_plan(short):
    campaign = idle_until(short(), lambda view: view.phase == "stable")
    campaign.do(Buy())
    idle_until(campaign, lambda view: view.turn == 2 and view.phase == "stable")
    first, second = sorted(campaign.view.horses, key=lambda mount: -len(mount.quirks))
    async with playing(campaign) as player:
        step = campaign.view.horses.index(first)
        await player.press(*["right"] * step)
        await player.press("end", "up", "enter")
        stat, lessons = next(iter(RULES.racecraft.lessons.items()))
        player.sees(
            f"{player.view.week.tuition(first.id, stat)}c",
            f"+{lessons.gain * len(lessons.weeks)} at most",
        )
        await player.press("enter", *["left"] * step, "e")
        reads(player, "A pick of quirks follows")
        await player.press("enter", "enter")
        reads_every_card(player)
        quirk = player.view.question.draft.cards[0]
        await player.press("1")
        assert quirk in next(m for m in player.view.horses if m.id == second.id).quirks
        assert player.app.page.board.plan == {first.id: Job("train", stat)}
        await player.press(str(2 - step))
        player.sees("spending this week evolving")


async def test_a_surge_changes_the_odds_and_is_paid_for_in_spirit(short):
    campaign = idle_until(short(movement=RULES.species["horse"].movement), on_final_day)
    async with playing(campaign) as player:
        await player.press("a", "g")
        race = player.view.race
        surge, costs = race.race.entrants[0].knacks.surge, race.surges(1)
        player.sees("THE FINAL", "the yard is yours", f"+{surge}, {costs[0]} spirit")
        assert "★" not in player.text
        await player.press("v")
        player.sees("★")
        await player.click("Surge")
        hold = race.paces(1, {1: Order(surge=True)})[0].odds
        assert hold != race.paces(1, {})[0].odds
        player.sees(f"gain {percent(hold.forward)} lose {percent(hold.back)}")
        await player.press("h")
        assert player.view.race.race.surges_of(1) == 1
        player.sees("○ Surge", f"{costs[1]} spirit")
        await player.press("k")
        player.sees("never surges")
        await player.click("Keep the reins")
        assert len(player.view.race.race.rounds) == 1


async def test_a_suggestion_gives_the_lessons_that_the_contract_asks_for(short):
    campaign = idle_until(short(demand="lessons"), lambda view: view.turn == 2)
    async with playing(campaign) as player:
        await player.press("a")
        assert "train" in {job.kind for job in player.app.plan.jobs.values()}


async def test_a_week_that_would_miss_a_fatal_contract_asks_first(short):
    campaign = idle_until(short(demand="lessons"), lambda view: view.turn == 2)
    async with playing(campaign) as player:
        await player.press("g", "down", "enter", "enter", "enter", "enter")
        player.sees("or the run ends")
        await player.press("g", "down", "enter", "enter", "g")
        player.sees("The contract is due this week")
        await player.press("enter")
        assert player.view.turn == 4
        await player.press("end", "up", "enter", "enter", "g")
        assert (player.view.turn, player.view.championship.strikes) == (5, 1)


async def test_winters_contract_is_offered_as_the_way_into_the_final(short):
    campaign = idle_until(
        short(), lambda view: view.season == "winter" and asking("contract")(view)
    )
    async with playing(campaign) as player:
        reads(player, "your way into the final: miss it and the run is over")


async def play_to_the_final(player):
    owner = Mouse(player)
    await owner.reach_the_stable()
    while not on_final_day(player.view):
        await player.click("Run week")
        await owner.reach_the_stable()


async def test_skipping_a_final_with_no_surges_to_waste_does_not_ask(short):
    campaign = idle_until(short(season=1, surges=[]), on_final_day)
    campaign.do(Assign({campaign.view.horses[0].id: Job("race", "final")}))
    async with playing(campaign) as player:
        await player.press("k")
        assert player.view.over


async def test_a_championship_is_won_and_carried_on(short):
    async with playing(short(season=1), (120, 40)) as player:
        await play_to_the_final(player)
        player.sees("The final, at")
        await player.click("Run week")
        player.sees("Nobody is entered for the final")
        await player.click("Go back", "THE FINAL")
        assert "forfeit" not in player.text
        await player.click("Enter ", "Run week", "k skip", "Let him ride")
        await player.click("Carry on", "Carry on")
        reads(player, "CHAMPIONS, AND THE YARD IS YOURS", "comes home first", "tears the mortgage")
        await player.click("The reckoning ▶")
        player.sees(
            "CHAMPIONS", "the yard is yours", "won the final", f"{player.view.score.total:,}"
        )
        await player.click("Yearbook")
        player.sees("Won the Championship")
        await player.click("Back", "hall of fame")
        await until(lambda: "★ won" in player.text)
        player.sees("Hall of fame   ○ championship", "★ won")
        await player.click("Back", "Carry on")
        assert player.view.won and not player.view.over


async def test_a_championship_is_lost(short):
    async with playing(short(movement=40, season=1)) as player:
        await play_to_the_final(player)
        await player.press("a", "g", "a", "down", "enter", "enter", "enter")
        assert player.view.ending == "beaten"
        reads(player, "take the yard", "their own planks")
        await player.press("enter")
        player.sees("LOST", "the final", "Go back to week")
        assert "Carry on" not in player.text


@pytest.mark.parametrize("ending", ["struck-out", "shut-out"])
async def test_missed_contracts_end_a_run_in_their_own_words(short, ending):
    campaign = short(demand="lessons")
    while ending == "shut-out" and campaign.view.turn < campaign.view.last_turn - 2:
        view = idle_until(campaign, lambda view: view.phase == "stable").view
        horse = view.horses[0].id
        lessons = (o.job for o in view.openings(horse) if o.job.kind == "train" and not o.closed)
        campaign.do(Assign({horse: next(lessons)}))
    async with playing(idle_until(campaign, lambda view: view.over)) as player:
        assert player.view.ending == ending
        reads(player, "LOST", player.view.ending_in_words)
        await player.press("y")
        player.sees("Never reached the final")


async def test_a_cup_is_presented(short):
    campaign = short(season=1, perks="movement +20")
    view = idle_until(campaign, lambda view: view.phase == "stable").view
    campaign.do(Assign({view.horses[0].id: Job("race", "cup")}))
    async with playing(campaign) as player:
        await player.click("k skip", "Let him ride", "Carry on")
        player.sees(f"{view.horses[0].nickname} wins {view.championship.cup.fixture.course.name}!")
