from horsegame import Campaign
from horsegame.content.ladder import ladder
from horsegame.history import run_of
from horsegame.saves_folder import SavesFolder
from tests.support.player import playing


async def test_after_a_win_one_click_starts_the_next_rung_with_the_champions_foal(winner):
    async with playing(winner) as player:
        champion, _ = SavesFolder().progress().champions.values()
        player.sees(f"Next, rung 1: {ladder()[0].name}", "A feat to try")
        await player.click("Rung 1 ▶")
        player.sees(f"Rung 1, {ladder()[0].name}")
        assert (player.view.turn, player.view.rules.rungs) == (0, ladder()[:1])
        assert player.view.choices[0].parents[0].name == champion.horse.name
        player.sees("1 champion's foal", "'s foal, and brings")
        assert player.view.match.family != "bronzewind"


async def test_the_cabinet_outlives_the_campaign_and_starts_only_an_open_rung(winner):
    brass = next(iter(winner.view.championship.brasses.values())).name
    winner.close()
    SavesFolder().delete("Winner")
    async with playing(notifications=True) as player:
        await player.click("Extras", "Trophy cabinet", "Feats")
        player.sees("Ladder 1", "Champions 2", "Earned by Winner")
        await player.press("right")
        player.sees(brass)
        await player.click("Ladder", "2. ", "New run")
        player.sees("Win on the rung below")
        await player.press("up", "enter", "enter")
        assert run_of(player.app.campaign).rung == 1


async def test_an_old_champion_is_offered_except_on_the_daily_seed(winner):
    SavesFolder().record(run_of(winner))
    async with playing() as player:
        await player.press("n")
        player.sees("Rung", "Foal of", "nobody")
        await player.click("daily")
        assert "Foal of" not in player.text


async def test_a_damaged_cabinet_is_named_and_stops_no_game(saves):
    campaign = Campaign.create("On", rules="championship")
    (saves / "progress.db").write_text("not a database" * 99)
    async with playing(campaign, notifications=True) as player:
        await player.pilot.pause(0.1)
        player.sees("Pick your first horse", "progress.db")
