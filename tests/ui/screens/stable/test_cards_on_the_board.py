"""The week board where horses own decks: the meets' cards, the drill, and the Match's legs."""

import pytest
from attrs import evolve

from horsegame import Assign, Decide, Job
from horsegame.ui.places import Play
from horsegame.ui.widgets.decks import SHAPES
from tests.support.owners import Mouse
from tests.support.player import playing
from tests.support.waiting import until
from tests.support.year import (
    DIVE,
    HORSEBALL,
    POLO,
    YEAR,
    a_flier,
    a_learner,
    a_plodder,
    a_year,
    at_leg,
    saved,
)

MOVES = YEAR.strides.moves
CHAMPION = YEAR.families["bronzewind"].champion.name
ENTERED = evolve(POLO, contested=True)
FIVE = [a_learner(name) for name in ("dobbin", "hangover", "ned", "sal", "tom")]


def row_with(player, words):
    player.sees(words)
    return next(row for row in player.rows if words in row)


@pytest.mark.parametrize("size", [(80, 24), (120, 34), (120, 40)])
async def test_a_full_yard_has_every_job_and_the_whole_of_a_meets_cards_in_view(size):
    async with playing(saved(a_year(*FIVE)), size, hints=True) as player:
        for meet in player.view.week.meets:
            player.sees(YEAR.sports[meet.sport].name.split()[0])
        for row in player.app.page.board.jobs.rows[:3]:
            assert len(row.meet.moves) == 2
            for move in row.meet.moves:
                player.sees(MOVES[move].name, MOVES[move].text)
            await player.press("down")
        player.sees("Drill…", "Rest", "Run week", "? help", *(horse.name for horse in FIVE))
        assert "Speed" not in player.text


async def test_a_meet_shows_its_cards_its_chance_and_its_money():
    async with playing(saved(a_year(meets=[HORSEBALL, POLO]))) as player:
        row = row_with(player, "Polo")  # A county meet is won on 8 or under, at 10c a pip.
        for words in (*(MOVES[move].name for move in POLO.moves), "county", "10-80c", "40%"):
            assert words in row
        assert row_with(player, "50%").split() == ["village", "Horseball", "10-100c", "50%"]
        await player.press("enter")
        assert "xpect" not in player.text
        player.sees("Dobbin: 40% to win ", "c and one of these cards at Polo.")
        await player.click("More…")
        player.sees("Wins on a d20 of 8 or under: Gumption 10, county meet -2")
        await player.click("Enter Dobbin")
        assert player.app.plan.jobs == {"dobbin": Job("compete", "polo")}


@pytest.mark.parametrize("horses", [1, 3, 5])
async def test_every_meet_and_race_shows_its_grade_however_full_the_yard(horses):
    async with playing(saved(a_year(*FIVE[:horses], week=6, meets=[POLO, HORSEBALL]))) as player:
        grades = [row.split()[0] for row in player.rows if "Polo  " in row or "Horseball" in row]
        assert grades == ["county", "village"]
        assert row_with(player, "Race: ").split()[0] == "village"
        assert row_with(player, "or: Daffodil Cup").split()[0] == "cup"


async def test_a_risk_is_told_in_words():
    async with playing(saved(a_year(a_learner(spirit=1), meets=[POLO]))) as player:
        player.sees("40% risky", "to run out of spirit")
        assert "!" not in player.text


async def test_an_empty_cup_is_asked_about_once():
    campaign = saved(a_year(week=6, meets=[HORSEBALL]))
    async with playing(campaign) as player:
        await Mouse(player).give(0, 0)
        await player.click("Run week")
        player.sees("Nobody is entered for the cup", "The Daffodil Cup is run this week, against")
        await player.click("Go back", "Run week")
        assert campaign.view.turn == 7


async def test_a_cup_that_is_entered_is_not_asked_about():
    campaign = saved(a_year(week=6, meets=[HORSEBALL]))
    async with playing(campaign) as player:
        await Mouse(player).give(0, 2)
        await player.click("Run week")
        player.sees(f"{CHAMPION} runs for the Bronzewinds")


async def test_the_card_that_the_board_says_the_family_wants_is_the_one_that_it_learns():
    async with playing(saved(a_year(meets=[ENTERED, HORSEBALL]))) as player:
        assert "♞" in row_with(player, "Polo") and "♞" not in row_with(player, "Horseball")
        (wanted,) = (MOVES[m] for m in POLO.moves if "♞" in row_with(player, MOVES[m].text))
        player.sees(f"scout teaches {CHAMPION} {wanted.name}, unless you win.")
        await player.click("Run week", "Run the week anyway")
        player.sees(f"{CHAMPION} learnt {wanted.name} from their scout at Polo")


async def test_next_weeks_cards_are_one_click_away():
    dancer = a_learner("sal", **{YEAR.sports[DIVE.sport].attribute: 15})
    async with playing(saved(a_year(dancer, meets=[POLO], next_meets=[DIVE]))) as player:
        await player.click("See next week")
        player.sees("Sal 50%", *(MOVES[move].text for move in DIVE.moves))
        await player.click("This week's")
        player.sees(*(MOVES[move].text for move in POLO.moves))


async def test_the_deck_in_view_is_that_of_the_horse_in_hand():
    horses = a_learner(cards="9 gumption, 3"), a_learner("sal", "lemon", rest="2 razzledazzle")
    async with playing(saved(a_year(*horses)), (120, 40)) as player:
        player.sees("Dobbin 3◉ " + "7◉ " * 10 + "9■  with no moves")
        await player.press("right")
        lemon = f"{MOVES['lemon'].number}{SHAPES[YEAR.sports['lemon-sticking'].attribute]}"
        player.sees("Sal " + "2★ " * 11 + f"{lemon}  with Lemon")


@pytest.mark.parametrize(
    ("click", "shown", "told"),
    [("5◉", "3◉→5◉", "took the 3 of Moxie to 5"), ("3■", "3◉→3■", "turned the 3 of Moxie to Gum")],
)
async def test_a_drill_is_two_clicks(click, shown, told):
    async with playing(saved(a_year(a_learner(cards="3")))) as player:
        await player.click("Drill…", click)
        player.sees(f"✓{shown}", f"Fees {YEAR.learning.drills.fee}c")
        await player.click("Run week")
        assert player.text.index("Dobbin was drilled") < player.text.index(told)


async def test_a_drill_can_be_chosen_by_keys():
    async with playing(saved(a_year(a_learner(cards="3, 11 gumption")))) as player:
        await player.press("end", "up", "enter", "down", *["right"] * 11)
        player.sees("Turn the 11 of Gumption to Razzledazzle: 40c")
        await player.press("enter")
        assert player.app.plan.jobs == {"dobbin": Job("train", "razzledazzle-2")}


async def test_a_deck_of_nothing_but_moves_says_why_it_has_no_drill():
    async with playing(saved(a_year(a_learner(rest="lemon")))) as player:
        await player.click("Drill…")
        player.sees("Dobbin has no plain card to drill.", "Run week")


async def test_a_stable_in_debt_can_race_on_credit():
    async with playing(saved(a_year(balance=-10, meets=[POLO]))) as player:
        await Mouse(player).give(0, 1)
        player.sees("on credit", "The fee can be owed, even in debt")
        assert player.app.plan.jobs == {"dobbin": Job("race", "village")}


async def test_a_contest_takes_one_horse_and_is_kept_in_the_plan():
    campaign = saved(at_leg(1, a_plodder(), a_flier(), family="mudge"))
    contest = Job("contest", YEAR.families["mudge"].sport)
    async with playing(campaign, notifications=True) as player:
        assert "100%" in row_with(player, "1st leg: ")
        player.sees("A horse takes only one leg. If it waits: 2nd leg")
        await Mouse(player).give(0, 0)
        await Mouse(player).give(1, 0)
        await until(lambda: "One horse to a leg" in player.text)
        assert "✓100%" in row_with(player, "1st leg: ")
    async with playing(type(campaign).open("Year")) as player:
        assert player.app.plan.jobs == {"flier": contest}


async def test_a_horse_that_has_had_its_leg_is_shown_so_and_is_not_suggested():
    stable = at_leg(1, a_flier(), a_learner(), a_learner("sal"), family="mudge")
    async with playing(saved(stable.takes_the_leg("flier").unasked())) as player:
        assert "had leg" in row_with(player, "2nd leg: Twice")
        player.sees("Flier has had its leg")
        await player.click("Run week")
        player.sees("Nobody is entered for this week's leg")
        await player.click("Go back", "Suggest")
        (entered,) = (key for key, job in player.app.plan.jobs.items() if job.kind == "race")
        assert entered != "flier"


async def test_the_week_of_a_fight_says_that_it_needs_hands():
    async with playing(saved(at_leg(1, family="grimsdyke"))) as player:
        player.sees("1st leg: hire hands to fight")


async def test_a_won_card_is_in_the_report_and_then_on_the_horses_page():
    stable = a_year(a_learner(cards="2", gumption=30), week=4, meets=[ENTERED])
    campaign = saved(stable.when(Assign({"dobbin": Job("compete", "polo")})))
    async with playing(campaign) as player:
        player.app.navigator.go(Play(campaign, report=4))
        await player.press()
        player.sees("wins a card", "Dobbin beat the family's scout")
    campaign = saved(stable.when(Decide(0)).unasked(), "Later")
    async with playing(campaign) as player:
        await player.press("h")
        move = MOVES[POLO.moves[0]]
        player.sees(move.name, "learnt at Polo in week", "born with them")
        assert all(word in player.text for word in move.text.split())
        assert not any(word in player.text for word in ("Speed", "Evolve…", "gallop", "Loves"))
