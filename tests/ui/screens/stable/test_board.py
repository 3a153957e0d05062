"""The week board: every chance in view, and one click to give a job."""

import re

import pytest

from horsegame import Buy, BuyGear, Campaign, EndWeek, Job, PickHorse
from horsegame.engine.views.racing import win_chances
from horsegame.ui.places import Play
from tests.support.championship import ROUND
from tests.support.owners import Mouse
from tests.support.player import playing
from tests.support.rulesets import STANDARD
from tests.support.stables import a_horse
from tests.support.waiting import until
from tests.support.year import POLO, YEAR, a_learner, a_year, saved

RICH = "raids = false\nfate = false\nstart.purse_unit = 20000\n"


@pytest.fixture
def stable_of(tmp_path):
    def create(count, rules=RICH):
        (tmp_path / "house.toml").write_text(rules)
        campaign = Campaign.create("Board", seed=1, rules=tmp_path / "house.toml")
        for command in (PickHorse("founder/1"), *[Buy()] * (count - 1), EndWeek()):
            campaign.do(command)
        return campaign

    return create


@pytest.mark.parametrize("count", [1, 8])
async def test_every_horses_chance_in_every_meet_is_in_view_with_training_and_rest(
    stable_of, count
):
    """With no twists or quirks, it is 5% for each point of the attribute, less the grade's."""
    untwisted = "".join(f"sports.{sport}.perks = []\n" for sport in STANDARD.sports)
    harder = {"village": 0, "county": 2, "grand": 5}
    campaign = stable_of(count, f"{RICH}character.born = 0\n{untwisted}")
    async with playing(campaign, hints=True) as player:
        view = player.view
        for meet in view.week.meets:
            row = next(
                r for r in player.rows if r[1:].startswith(view.rules.sports[meet.sport].name[:7])
            )
            shown = [word.strip("▸!") for word in row.split() if "%" in word]
            attribute = STANDARD.sports[meet.sport].attribute
            needs = [max(0, mount[attribute] - harder[meet.grade]) for mount in view.horses]
            assert shown == [f"{5 * need}%" for need in needs]
        player.sees("Train…", "Rest", "Run week")


async def test_a_click_gives_a_job_takes_it_from_another_and_takes_it_back(stable_of):
    async with playing(stable_of(2), (120, 40)) as player:
        first, second = (mount.id for mount in player.view.horses)
        mouse, plan, job = Mouse(player), player.app.plan, player.app.page.board.jobs.rows[2].job
        digest = player.app.campaign.digest
        for stall, jobs in ((0, {first: job}), (1, {second: job})):
            await mouse.give(stall, 2)
            assert plan.jobs == jobs
        (average,) = re.findall(r"✓ *\d+%!* *avg (\d+)c", player.text)
        player.sees(f"Expect +{average}c")
        await mouse.give(1, 2)
        assert plan.jobs == {} and player.app.campaign.digest == digest


async def test_the_plan_outlasts_a_look_at_every_tab_and_a_number_picks_a_stall(stable_of):
    async with playing(stable_of(3)) as player:
        await player.press("3", "enter")
        jobs = dict(player.app.plan.jobs)
        assert list(jobs) == [player.view.horses[2].id]
        for tab, words in (("Races", "Your best"), ("Ledger", "Next upkeep"), ("Yard", "Plans")):
            await player.click_at(player.rows[0].index(tab), 0)
            player.sees(words)
            assert len(player.app.screen_stack) == 3
        await player.click_at(1, 0)
        assert [row.count("✓") for row in player.rows if "%" in row and "✓" in row] == [1]
        assert player.app.plan.jobs == jobs


async def test_a_fit_stable_is_asked_before_it_stands_idle(stable_of):
    async with playing(stable_of(1)) as player:
        await player.click("Run week")
        player.sees("Nobody has a job")
        await player.click("Run the week anyway")
        assert player.view.turn == 3


async def test_the_last_week_of_a_debt_is_warned_of_and_says_what_to_do(stable_of):
    campaign = stable_of(1, 'extends = "standard"\nfate = false\nraids = false\n')
    while campaign.view.money.turns_in_debt < campaign.view.rules.debt.forecloses_after - 1:
        campaign.do(EndWeek())
    async with playing(campaign) as player:
        await player.press("a", "g")
        player.sees("The bank forecloses this week", f"You owe {-player.view.balance:,}c", "Sell a")
        await player.click("Go back")
        assert not player.view.over


async def test_a_click_on_the_word_train_opens_the_lessons(stable_of):
    async with playing(stable_of(1)) as player:
        await player.click("Train…")
        player.sees(f"A lesson for {player.view.horses[0].nickname}")


async def test_the_weeks_total_leaves_out_what_was_bought_before_it(stable_of):
    campaign = stable_of(1, f"customs.one_action = false\n{RICH}")
    campaign.do(Buy())
    after_buying = campaign.view.balance
    campaign.do(EndWeek())
    async with playing(campaign) as player:
        player.app.navigator.go(Play(campaign, report=2))
        await player.press()
        player.sees(f"The week leaves you {after_buying:,}c")


async def test_the_racing_dealers_week_is_announced(stable_of):
    async with playing(stable_of(1)) as player:
        await player.click("Market")
        player.sees("Racing dealer: week 3")
        await player.press("escape", "a", "g")
        player.sees("The racing dealer is at the Market this week only.")


async def test_a_third_entry_or_a_second_race_says_who_has_lost_its_job(stable_of):
    async with playing(stable_of(2), notifications=True) as player:
        first, second = player.view.horses
        await Mouse(player).give(0, 6)
        await Mouse(player).give(1, 7)
        assert player.app.plan.jobs == {second.id: Job("race", "county")}
        await until(lambda: f"leaves {first.nickname} with no job" in player.text)
        player.sees(f"{second.nickname}'s top prize", "no job")
        await player.press("g")
        player.sees(f"{first.nickname} has no job")
        await player.click("Go back")
        await Mouse(player).give(0, len(player.app.page.board.jobs.rows) - 1)
        await player.press("g")
        assert player.view.phase == "racing"


async def test_a_horse_whose_entry_can_no_longer_be_paid_for_is_not_left_idle_unasked():
    campaign = saved(a_year(a_horse(), rules=ROUND, family="", balance=100))
    async with playing(campaign) as player:
        await Mouse(player).give(0, 7)
        assert player.app.plan.jobs == {"dobbin": Job("race", "county")}
        while not campaign.view.why_not(BuyGear("lemon")):
            campaign.do(BuyGear("lemon"))
        await player.press("g")
        player.sees("Dobbin has no job")


async def test_an_older_championship_has_its_lessons():
    async with playing(saved(a_year(a_horse(), rules=ROUND, family=""))) as player:
        await player.click("Train…")
        assert any("Moxie, 40c" in row and "10 to 12 this week" in row for row in player.rows)
        await player.click("Moxie, 40c", "Run week")
        assert player.view.horses[0].moxie == 12


async def test_a_tired_horse_is_still_seen_to_be_ready_to_evolve():
    stable = a_year(a_horse(exhaustion=2, evolves=1), rules=ROUND, family="")
    async with playing(saved(stable)) as player:
        await player.click("evolve")
        player.sees("Evolve Dobbin")
        await player.press("escape")
        player.sees("tired")


@pytest.mark.parametrize("rules", [STANDARD, ROUND])
async def test_in_debt_each_race_says_why_it_is_closed_and_that_it_is_one_or_the_other(rules):
    async with playing(saved(a_year(a_horse(), rules=rules, family="", balance=-10))) as player:
        first, second = (row for row in player.rows if row.startswith((" Race: ", "   or: ")))
        assert "in debt" in first and "in debt" in second
        await player.click("in debt")
        player.sees("you have -10c")


async def test_a_horse_that_cannot_work_says_why_once_and_in_full_under_the_cursor():
    horses = a_learner(), a_learner("ned", slump="winded"), a_learner("sal", debut=9)
    async with playing(saved(a_year(*horses))) as player:
        assert (player.text.count("unfit"), player.text.count("foal")) == (1, 1)
        assert " - " not in player.text
        await player.press("2", "down")
        player.sees("Ned needs a week's rest.")


async def test_a_crowded_stall_shows_every_state_at_once():
    horses = [a_horse(f"longname{n}", exhaustion=2, evolves=1, slump="winded") for n in range(5)]
    async with playing(saved(a_year(*horses, rules=ROUND, family="")), hints=True) as player:
        assert [player.text.count(word) for word in ("tired", "evolve", "unfit")] == [5, 5, 5]


async def test_suggest_gives_its_reasons_until_the_cursor_moves():
    stable = a_year(a_learner(), a_learner("ned", spirit=1), meets=[POLO]).signed("big-meets", 2)
    async with playing(saved(stable)) as player:
        player.sees("Click a % to give a job, or Suggest")
        await player.click("Suggest")
        player.sees("For the contract: Dobbin at Polo.", "To recover: Ned rests.")
        await player.press("down")
        assert "For the contract" not in player.text


async def test_the_head_lad_asks_for_a_foal_and_leads_to_the_pen():
    async with playing(saved(a_year().signed("foals", 1, due=6))) as player:
        await player.click("Breed a foal by week 6")
        assert player.app.page.SECTION == "pen"


async def test_idle_money_is_pointed_out_when_nothing_else_presses():
    async with playing(saved(a_year().signed("meets", 1, due=6))) as player:
        assert player.view.balance >= 5 * player.view.shop.card_price
        await player.click("Coins in the bank win no races")
        player.sees("Forgets")


async def test_the_price_of_four_cards_is_not_idle_money():
    stable = a_year(balance=4 * YEAR.learning.shop.card_price).signed("meets", 1, due=6)
    async with playing(saved(stable)) as player:
        player.sees("Run week")
        assert "Coins in the bank" not in player.text


async def test_a_races_guess_gives_way_to_a_chance_close_to_the_race_cards(stable_of, monkeypatch):
    monkeypatch.setattr("horsegame.ui.widgets.race_chances.PAUSE", 0.01)
    campaign = stable_of(1)
    view = campaign.view
    race, untried = view.races.race_card(view.races.fixtures[0].id, [view.horses[0].id])
    *_, (on_the_card, *_) = win_chances(race, untried, view.rules, 400, 100)
    assert on_the_card > 0.1
    async with playing(campaign) as player:
        await until(lambda: any(re.search(r"Race: .* \d+%", row) for row in player.rows))
        row = next(row for row in player.rows if "Race: " in row)
        assert int(re.search(r"(\d+)%", row)[1]) == pytest.approx(100 * on_the_card, abs=8)


async def test_a_purchase_is_labelled_with_its_stall_and_the_week_that_it_takes(stable_of):
    async with playing(stable_of(1)) as player:
        before = player.view.balance
        await player.click("Market", "A horse, unseen")
        assert player.view.balance == before
        await player.click("Buy it unseen: 250c with its stall, and the week's action", "Back")
        assert player.view.balance == before - 150 - 100
        player.sees("This week: buying and breeding")
