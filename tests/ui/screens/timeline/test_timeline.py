"""Browsing, making and comparing branches."""

from horsegame import Assign, Campaign, EndWeek, Job
from horsegame.bots.play import autoplay
from horsegame.bots.trainer import sensible
from horsegame.campaign import history_of
from horsegame.history import Branches, History, run_of
from horsegame.ui.screens.timeline.compare import WEEKS_CHARTED
from horsegame.ui.screens.timeline.futures import Chapter, futures_in, story_of
from tests.support.owners import Mouse
from tests.support.player import playing
from tests.support.waiting import until


def a_tree():
    """Three weeks of `main`, and branches that rested in weeks 3 and 2 instead."""
    campaign = Campaign.create("Tree", seed=1, rules="classic")
    autoplay(campaign, sensible, 3)
    for name, turn in (("b", 3), ("c", 2)):
        campaign.branch(name, at=turn)
        campaign.switch(name)
        campaign.do(EndWeek())
    return campaign


def test_a_future_is_one_story_with_shared_weeks_in_the_older_colour():
    main, b, c = futures = futures_in(Branches(a_tree()))
    rows = [
        (row.week.turn, row.ink) if isinstance(row, Chapter) else row.future.name
        for row in story_of(b, futures, 1, 30)
    ]
    assert rows == [(4, b.ink), "main", (3, b.ink), "c", (2, main.ink), (1, main.ink)]
    assert len({main.ink, b.ink, c.ink}) == 3


async def test_the_example_opens_and_its_branches_can_be_compared_named_archived_and_played():
    async with playing(size=(120, 40)) as player:
        await player.press("e", "t")
        player.sees("main", "bloodline", "into the ruins instead:")
        await player.click("Compare", "into the ruins")
        player.sees("They parted in week", "after week 10", "“into the ruins” has got no further")
        await player.press("escape", "tab", "tab", "n", *"foals", "enter")
        player.sees("foals")
        await player.press("a")
        assert "foals" not in player.text
        await player.press("v")
        player.sees("archived: foals")
        await player.click("Switch", "into the ruins")
        assert player.app.campaign.branch_name == "into the ruins"
    assert Campaign.open("Example").branch_name == "into the ruins"


async def test_compare_sets_the_same_week_side_by_side():
    campaign = a_tree()
    with Campaign.open("Tree", branch="main") as main:
        main.branch("main then", at=3)
        main.switch("main then")
        expected = [f"{each.view.balance:,}c" for each in (campaign, main)]
    async with playing(campaign) as player:
        await player.press("t")
        await player.click("Compare", "main  ")
        player.sees("after week 2")
        row = next(row for row in player.rows if row.split()[:1] == ["Money"] and "c" in row[7:20])
        assert row.index(expected[0]) < row.rindex(expected[1])


async def test_a_branch_is_named_for_the_choice_that_made_it():
    campaign = Campaign.create("Named", seed=1)
    autoplay(campaign, sensible, 3)
    async with playing(campaign) as player:
        await player.press("t", "down", "down", "enter")
        assert campaign.branch_name == "week 2 again"
        campaign.do(Assign({campaign.view.horses[0].id: Job("train", "moxie")}))
        await player.press("t")
        assert campaign.branch_name.endswith(": train Moxie")
        assert run_of(campaign).went_back == 1


async def test_a_bot_plays_on_an_abandoned_future_and_marks_only_its_own():
    campaign = a_tree()
    before = Branches(campaign).all()
    async with playing(campaign) as player:
        await player.press("t", "tab")
        await player.click("Bot plays on")
        await until(lambda: "▣ bot after main" in player.text)
        await player.press("tab", "x")
    with Campaign.open("Tree") as mine, Campaign.open("Tree", branch="bot after main") as bots:
        assert Branches(mine).all()[:-1] == before
        assert (mine.branch_name, run_of(mine).marks) == ("c", ["branched"])
        assert run_of(mine).mark("branched") == "↳ went back twice"
        assert bots.view.over
        assert "bot-played" in run_of(bots).marks


async def test_a_future_that_has_not_played_on_can_be_compared():
    campaign = Campaign.create("Long", seed=1, rules="classic", timed=False)
    campaign.branch("stayed")
    for _ in range(WEEKS_CHARTED + 5):
        campaign.do(EndWeek())
    async with playing(campaign) as player:
        await player.press("t")
        await player.click("Compare")
        await Mouse(player).pick(0)
        player.sees("They parted in week 1", "━ stayed", "“stayed” has got no further")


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
        await player.click("Switch", "into the ruins", "Timeline")
        race, timeline = next(history_of(player.app.campaign).races()), player.app.screen
        weeks = [isinstance(i.value, Chapter) and i.value.week.turn for i in timeline.table.items]
        await player.press("home", *["down"] * weeks.index(race.turn))
        await player.click("Mid-week", "Round 3")
        player.sees(race.course.split()[-1], "round 3 of")
        assert len(player.view.race.race.rounds) == 2


async def test_undo(campaign):
    digest = campaign.digest
    async with playing(campaign) as player:
        await player.press("a", "g", "enter", "z")
        player.sees("Week 9/24")
        assert campaign.digest == digest


async def test_many_branches_are_offered_ten_at_a_time(campaign):
    for n in range(1, 13):
        campaign.branch(f"plan {n:02}", at=2)
    async with playing(campaign) as player:
        await player.press("t", "s")
        player.sees("plan 01", "plan 10", "More…", "2 others")
        assert "plan 11" not in player.text
        await player.click("More…", "plan 12")
        assert campaign.branch_name == "plan 12"


async def test_only_the_forks_on_the_page_are_replayed(monkeypatch):
    with Campaign.create("Long", seed=1, rules="classic", timed=False) as long:
        for _ in range(32):
            long.do(EndWeek())
        for week in (3, 4, 5, 31):
            long.branch(f"from week {week}", at=week)
        forks = []
        fork_from = History.fork_from

        def counted(ours, theirs):
            forks.append(theirs.turn)
            return fork_from(ours, theirs)

        monkeypatch.setattr(History, "fork_from", counted)
        async with playing(long) as player:
            await player.press("t")
            player.sees("from week 31 stops here")
        assert set(forks) == {31}
