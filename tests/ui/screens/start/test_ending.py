from multiprocessing import active_children

from horsegame import Campaign, EndWeek
from horsegame.bots.catalogue import BOTS, bots_for
from horsegame.bots.play import autoplay
from horsegame.campaign import save_of
from horsegame.store.reports import yearbook
from tests.support.player import playing
from tests.support.rulesets import STANDARD
from tests.support.runs import rested, run_of
from tests.support.waiting import until


async def test_the_bots_play_the_players_own_seed_background_and_difficulty(tmp_path, saves):
    (path := tmp_path / "short.toml").write_text("start.turns = 4")
    start = {"background": list(STANDARD.backgrounds)[-1]}
    start["difficulty"] = list(STANDARD.difficulties)[-1]
    campaign = Campaign.create("Twin", seed=3, rules=path, **start)
    autoplay(campaign, BOTS["sports"])
    async with playing(campaign) as player:
        assert "bots" not in player.text and not active_children()
        await player.click("Score")
        player.sees("Luck or judgement", "What counted")
        await until(lambda: f"of {len(bots_for(STANDARD))} bots" in player.text)
        panel = {row[47:].split()[0]: row.split()[-1] for row in player.rows if row[47:].strip()}
        assert panel["You"] == panel["sports"] == str(campaign.view.score.total)
        assert set(bots_for(STANDARD)) <= set(panel)
        await player.press("escape", "n")
        player.sees("New campaign", "Twin 2", "the path of a .toml file")
        path.rename(saves / path.name)
        await player.press("escape", "n")
        view = player.view
        assert (view.over, view.last_turn) == (False, 4)
        assert [view.background, view.difficulty] == list(start.values())


async def test_a_new_run_on_the_same_terms_is_one_key_away():
    async with playing(rested("Farm 2", ironman=True)) as player:
        await player.press("n")
        fresh = player.app.campaign
        assert (fresh.view.turn, fresh.view.rules.name, fresh.ironman) == (1, "classic", True)
        assert (fresh.name, fresh.seed != "1") == ("Farm", True)
        await until(lambda: not active_children())


async def test_the_yearbook_is_read_copied_and_saved_over_nothing(saves):
    campaign = rested("[/]a")
    book = yearbook(run_of(campaign))
    async with playing(campaign) as player:
        await player.click("Yearbook")
        player.sees(*book.splitlines()[:3])
        await player.click("Copy", "Save as text")
        assert player.app.clipboard == book
        (taken := saves / "[-]a yearbook.txt").write_text("precious")
        await player.press("enter")
        player.sees("There is already")
        await player.press("escape", "s", "enter")
    assert taken.read_text() == "precious"
    assert (saves / "[-]a yearbook 2.txt").read_text("utf-8") == book


async def test_the_hall_says_its_marks_in_words_and_keeps_rulesets_apart():
    with rested("Iron", ironman=True), rested("Tree") as tree:
        tree.branch("b", at=24)
        tree.switch("b")
        tree.do(EndWeek())
        save_of(tree).mark_bot_played()
    async with playing() as player:
        await player.click("Extras", "Hall of fame")
        player.sees(
            "● classic: 2", "◆ ironman", "↳ went back once  ▣ bot-played", "Seed 1, classic"
        )
        await player.click("standard")
        player.sees("Nobody yet")
        assert "Iron" not in player.text
        await player.press("enter", "right", "enter")
        player.sees("The yearbook", "Iron: ")


async def test_the_hall_says_so_if_a_run_is_replaced_while_it_is_open(saves, tmp_path):
    rested("Farm", seed=1).close()
    rested("Other", seed=2, saves=tmp_path).close()
    async with playing(notifications=True) as player:
        await player.press("h")
        (tmp_path / "Other.sqlite").replace(saves / "Farm.sqlite")
        await player.press("enter")
        player.sees("Hall of fame", "'Farm' has been replaced")
