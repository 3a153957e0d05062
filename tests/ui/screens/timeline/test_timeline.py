"""Browsing, making and comparing branches."""

from horsegame import Campaign, EndWeek
from horsegame.bots.play import autoplay
from horsegame.bots.trainer import sensible
from horsegame.campaign import history_of
from horsegame.history import Branches
from horsegame.ui.screens.timeline.compare import WEEKS_CHARTED
from horsegame.ui.screens.timeline.graph import graph_rows, spans_of
from tests.support.owners import Mouse
from tests.support.player import playing


def test_the_graph_forks_where_the_branches_do():
    campaign = Campaign.create("Tree", seed=1, rules="classic")
    autoplay(campaign, sensible, 3)
    for name, turn in (("b", 3), ("c", 2)):
        campaign.branch(name, at=turn)
        campaign.switch(name)
        campaign.do(EndWeek())
    branches = Branches(campaign)
    nodes = graph_rows(spans_of(branches, branches.all()), 1, 30)
    assert [f"{node.graph.plain} {node.week.turn}" for node in nodes] == [
        "  ◉   4",
        "◉ │   4",
        "│ │ ◉ 3",
        "├─● │ 3",
        "●   │ 3",
        "├───● 2",
        "●     2",
        "●     1",
    ]


async def test_the_example_opens_and_its_branches_can_be_compared_named_archived_and_played():
    async with playing() as player:
        await player.press("e", "t")
        player.sees("▶ main", "racing life", "bloodline")
        await player.click("Compare", "racing life")
        player.sees("They parted in week 7", "(not in this future)", "dotted: score")
        await player.press("escape", "home", "n", *"foals", "enter")
        player.sees("foals")
        await player.press("a")
        assert "foals" not in player.text
        await player.press("v")
        player.sees("archived: foals")
        await player.click("Switch", "racing life")
        assert player.app.campaign.branch_name == "racing life"
    assert Campaign.open("Example").branch_name == "racing life"


async def test_futures_far_apart_are_both_charted():
    campaign = Campaign.create("Long", seed=1, rules="classic", timed=False)
    campaign.branch("stayed")
    for _ in range(WEEKS_CHARTED + 5):
        campaign.do(EndWeek())
    async with playing(campaign) as player:
        await player.press("t")
        await player.click("Compare")
        await Mouse(player).pick(0)
        player.sees("They parted in week 1", "■ stayed", "week 1 ", "Week 126")


async def test_scrubbing_shows_the_stable_as_it_stood(campaign):
    async with playing(campaign) as player:
        await player.press("t")
        newest = f"  {player.view.horses[1].nickname}  "
        player.sees(newest)
        await player.press("end")
        assert newest not in player.text


async def test_a_race_is_branched_from_its_third_round():
    async with playing() as player:
        await player.press("e", "t")
        await player.click("Switch", "racing life", "Timeline")
        race, timeline = next(history_of(player.app.campaign).races()), player.app.screen
        weeks = [(i.value.span.branch.name, i.value.week.turn) for i in timeline.table.items]
        await player.press("home", *["down"] * weeks.index(("racing life", race.turn)))
        await player.click("Mid-week", "Round 3", "OK")
        player.sees(race.course.split()[-1], "round 3 of")
        assert len(player.view.race.race.rounds) == 2


async def test_undo(campaign):
    digest = campaign.digest
    async with playing(campaign) as player:
        await player.press("a", "g", "enter", "z")
        player.sees("Week 9/24")
        assert campaign.digest == digest
