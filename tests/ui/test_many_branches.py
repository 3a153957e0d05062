"""A week costs the same with any number of branches. Work is counted, and never timed."""

from collections import Counter

import pytest

from horsegame import Assign, Campaign, EndWeek, Rename
from horsegame.history import Branches, history_of
from horsegame.saves_folder import SavesFolder
from horsegame.store import save
from horsegame.store.database import Database
from horsegame.ui.week_plan import WeekPlan
from tests.support.player import playing


@pytest.fixture
def work(monkeypatch):
    """Counts the statements that are run, the rows that they give, and the rows replayed."""
    counts, each, step_through = Counter(), Database.each, save.step_through

    def counted_each(*arguments):
        counts["statements"] += 1
        for row in each(*arguments):
            counts["rows"] += 1
            yield row

    def counted_step(*arguments):
        counts["replayed"] += 1
        return step_through(*arguments)

    monkeypatch.setattr(Database, "each", counted_each)
    monkeypatch.setattr(save, "step_through", counted_step)
    return counts


def with_branches(count, then=lambda campaign: None):
    """A copy of Farm, with that many branches from week 9 or the weeks before it."""
    SavesFolder().copy("Farm", f"With {count}")
    campaign = Campaign.open(f"With {count}")
    history = history_of(campaign)
    for n in range(count):
        Branches(campaign).go_back_to(history.opening_of(9 - n % 3))
        then(campaign)
    campaign.switch("main")
    return campaign


async def test_unplayed_branches_add_nothing_to_the_week_that_names_a_new_one(campaign, work):
    costs = []
    for count in (1, 30):
        branched = with_branches(count)
        Branches(branched).go_back_to(history_of(branched).head)
        async with playing(branched) as player:
            await player.press("a")
            work.clear()
            await player.press("g")
            costs.append((work["statements"], work["replayed"]))
        assert "again" not in branched.branch_name
    assert costs[0] == costs[1]


async def test_played_and_planned_branches_add_nothing_to_a_week(campaign, work):
    def play_and_plan(campaign):
        campaign.do(EndWeek())
        WeekPlan().as_of(campaign).use(campaign.view.suggested_jobs())

    costs = []
    for count in (1, 30):
        async with playing(with_branches(count, play_and_plan)) as player:
            work.clear()
            await player.press("a", "g")
            player.sees("Week 9", "leaves you")
            costs.append(dict(work))
    assert costs[0] == costs[1]


def test_the_way_back_through_many_undos_is_read_only_once(campaign, work):
    horse = campaign.view.horses[0].id
    for n in range(10):
        campaign.do(Rename(horse, "Second thoughts"))
        campaign.undo()
        campaign.do(Rename(horse, f"Number {n}"))
    assert len(history_of(campaign).strands) == 11
    work.clear()
    history_of(campaign)
    assert work["statements"] == 1


def test_a_branch_that_repeats_older_ones_is_named_for_where_it_leaves_them_all(campaign):
    branches, horse = Branches(campaign), campaign.view.horses[0].id
    ninth_week = history_of(campaign).head
    campaign.do(Assign(campaign.view.suggested_jobs()))
    branches.go_back_to(ninth_week)
    branches.rename("week 9 again", "lazy")
    campaign.do(EndWeek())
    branches.go_back_to(ninth_week)
    campaign.do(EndWeek())
    branches.name_the_one_in_play()
    assert campaign.branch_name == "week 9 again"
    campaign.do(Rename(horse, "Novelty"))
    campaign.do(EndWeek())
    branches.name_the_one_in_play()
    assert "Novelty" in campaign.branch_name
