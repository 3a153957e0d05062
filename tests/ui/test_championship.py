"""The Championship on screen, under short house rules that leave nothing to the dice."""

import re

import pytest
from attrs import evolve

from horsegame import Assign, Buy, Campaign, EndWeek
from horsegame.content.rulesets import load_rules
from horsegame.engine.championship.lairs import MountDraft
from horsegame.engine.championship.strap import SwapDraft
from horsegame.engine.deciding import Decide
from horsegame.engine.founding import PickHorse
from horsegame.engine.model.horse import Job
from horsegame.engine.model.race import Order
from horsegame.engine.view import View
from horsegame.engine.week import ending_in_words
from horsegame.history import run_of
from horsegame.ui.text_style import percent
from tests.support.owners import Mouse
from tests.support.player import playing
from tests.support.waiting import until

RULES = load_rules("championship")
WEEKS = len(RULES.year.seasons)
SCROLLBAR = re.compile("[▁-▇]")
SHORT = """
extends = "championship"
raids = false
fate = false
year.weeks_a_season = {season}
advancement.turns = 1
start = {{ turns = {turns}, purse = "1d1", purse_unit = 9000 }}
racecraft.surge_costs = {surges}
strap.size = 1
mortgage.course.laps = 1
mortgage.course.sections = [{{ kind = "straight" }}, {{ kind = "straight" }}]
mortgage.course.rivals = [
    {{ name = "Mo", colour = "black", movement = {movement}, side = "Bronzewind", pacer = true }},
]
mortgage.gains = []

[contracts]
strikes = 2
offers = 1

[contracts.patrons]
{dismissed}
tester = {{ name = "Mr Test", says = "Hm.", demand = "{demand}", targets = [1], rewards = [5] }}
"""


@pytest.fixture
def short(tmp_path):
    """A year of two-week seasons, with one patron. It stands at the choice of a first horse."""

    def create(movement=1, demand="instalment", season=2, surges=(1, 1)):
        dismissed = "\n".join(f"{key} = false" for key in RULES.contracts.patrons)
        terms = {
            "movement": movement,
            "demand": demand,
            "dismissed": dismissed,
            "surges": [*surges],
        }
        path = tmp_path / "short.toml"
        path.write_text(SHORT.format(season=season, turns=season * WEEKS, **terms))
        return Campaign.create("Short", seed=1, rules=path)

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


def reads(player, *sentences):
    """Whole, however they are wrapped."""
    text = " ".join(SCROLLBAR.sub("", player.text).split())
    assert all(" ".join(each.split()) in text for each in sentences), player.text


def reads_every_card(player):
    """Each one's words are whole within its own border."""
    question = player.view.question
    reads(player, question.text)
    for card, option in zip(player.app.screen.query("OptionCard"), question.options, strict=False):
        left, top, right, bottom = card.content_region.corners
        words = "".join(row[left:right] for row in player.rows[top:bottom]).replace(" ", "")
        if question.id == "contract":
            assert option.then.split(".")[0].replace(" ", "") in words
        elif question.id != "mount":
            assert option.then.replace(" ", "") in words, player.text


async def test_the_first_screens_say_what_winning_is_and_offer_contracts():
    async with playing(hints=True) as player:
        await player.press("n", "enter")
        reads(player, f"in week {RULES.start.turns}, and they tear up the mortgage", "Take ")
        await player.press("enter")
        view = player.view
        reads_every_card(player)
        now, then = (
            view.old_final.final_today.fixture.rivals[0],
            view.old_final.final.fixture.rivals[0],
        )
        player.sees(view.championship.cup.twist.name, "no horse tried yet", "◇" * RULES.strap.size)
        await player.click("No contract yet")
        reads(player, f"On the day, speed {then.legs.movement}")
        reads(
            player, f"speed {now.legs.movement} now", f"{view.championship.interest_in(1)}c a week"
        )
        await player.click("Read on")
        reads(player, view.championship.cup.twist.about)
        await player.click("Back")
        await player.click(view.question.options[-1].label[:16])
        assert not player.view.contract
        await player.click("Sign with")
        contract = player.view.contract
        assert contract.patron == view.question.options[-1].label
        player.sees(f"{contract.text} by week {contract.due}", "Strikes 0 of")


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
        await player.press("down", "enter")
        assert player.view.question.id == "swap"
        reads_every_card(player)
        await player.press("9", "1")
        assert list(player.view.championship.brasses) == [offered[1]]
        player.sees("A patron for the season")


@pytest.mark.parametrize("kind", ["swap", "mount"])
async def test_the_longest_swap_and_a_found_mount_fit_a_small_screen(kind, monkeypatch):
    campaign = idle_until(Campaign.create("Rare", seed=1, rules="championship"), asking("contract"))
    state, brasses = run_of(campaign).state, RULES.strap.brasses
    new, *held = sorted(brasses, key=lambda key: -len(brasses[key].name + brasses[key].about))
    horse = evolve(next(iter(state.horses.values())), id="found", revealed=True)
    draft = SwapDraft(tuple(held[: RULES.strap.size]), new)
    if kind == "mount":
        draft = MountDraft(about=next(iter(RULES.lairs.mounts)), mount=horse)
    monkeypatch.setattr(campaign, "view", View(state.with_championship(draft=draft), RULES))
    async with playing(campaign, hints=True) as player:
        reads_every_card(player)
        assert (f"Speed {horse.legs.movement}" in player.text) == (kind == "mount")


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


async def test_a_suggestion_that_ignores_the_contract_says_so(short):
    campaign = idle_until(short(demand="lessons"), lambda view: view.turn == 2)
    async with playing(campaign, notifications=True) as player:
        await player.press("a")
        assert "train" not in {job.kind for job in player.app.plan.jobs.values()}
        await until(lambda: "thinks only of prizes" in player.text)


async def test_a_week_that_would_miss_a_fatal_contract_asks_first(short):
    campaign = idle_until(short(demand="lessons"), lambda view: view.turn == 2)
    async with playing(campaign) as player:
        await player.press("g", "down", "enter", "enter", "enter")
        player.sees("Strikes 1 of 2")
        await player.press("g", "down", "enter", "enter", "g")
        player.sees("The contract is due this week")
        await player.press("enter")
        assert player.view.turn == 4
        await player.press("end", "up", "enter", "enter", "g")
        assert (player.view.turn, player.view.championship.strikes) == (5, 1)


async def test_winters_contract_is_not_shown_with_strikes_in_hand(short):
    campaign = idle_until(short(), lambda view: view.contract and view.contract.opens_the_final)
    async with playing(campaign) as player:
        player.sees("Needed for final")
        assert "Strikes" not in player.text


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
        player.sees("The final, at", "Final this week")
        await player.click("Run week")
        player.sees("Nobody is entered for the final")
        await player.click("Go back", "THE FINAL")
        assert "forfeit" not in player.text
        await player.click("Enter ", "Run week", "k skip", "Let him ride")
        await player.click("Carry on", "Carry on")
        reads(player, "CHAMPIONS, AND THE YARD IS YOURS", "comes home first", "tears the mortgage")
        await player.click("The reckoning ▶")
        player.sees("CHAMPIONS", "the yard is yours", "Victory", f"{player.view.score.total:,}")
        await player.click("Yearbook")
        player.sees("Won the Championship")
        await player.click("Back", "Hall of fame")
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
        player.sees("LOST", "The reckoning")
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
        reads(player, "LOST", ending_in_words(ending, RULES))
        await player.press("y")
        player.sees("Never reached the final")


async def test_a_cup_is_presented(short, tmp_path):
    campaign = short(season=1)
    rules = (tmp_path / "short.toml").read_text()
    (tmp_path / "short.toml").write_text(f'backgrounds.smallholder.perks = "movement +20"\n{rules}')
    campaign.close()
    campaign = Campaign.create("Cup", seed=1, rules=tmp_path / "short.toml")
    view = idle_until(campaign, lambda view: view.phase == "stable").view
    campaign.do(Assign({view.horses[0].id: Job("race", "cup")}))
    async with playing(campaign) as player:
        await player.click("k skip", "Let him ride", "Carry on")
        player.sees(f"{view.horses[0].nickname} wins {view.championship.cup.fixture.course.name}!")
