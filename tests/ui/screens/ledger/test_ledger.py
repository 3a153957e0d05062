import re

from horsegame import Campaign, EndWeek, Sell
from horsegame.campaign import history_of
from tests.support.player import playing

# Seven-figure sums, which are more than any real campaign reaches in ten years.
DEAR = 'extends = "classic"\nstalls.upkeep = 9000\nstart.purse_unit = 20000\n'


async def test_a_week_unfolds_into_entries_that_add_up_to_it(campaign):
    entries = [line for line in history_of(campaign).ledger() if line.turn == 8]
    async with playing(campaign, (80, 40)) as player:
        await player.press("l")
        row = next(row for row in player.rows if "▸ Week 8 " in row)
        assert row.split()[-2:] == [
            f"{sum(e.amount for e in entries):+,}c",
            f"{entries[0].balance:,}c",
        ]
        assert entries[-1].text not in player.text
        await player.click("▸ Week 8")
        player.sees(*(entry.text[:20] for entry in entries))
        player.sees(f"the money lasts {int(player.view.balance / player.view.money.bill.net)} week")


async def test_each_horse_has_its_return(campaign):
    async with playing(campaign) as player:
        await player.click("Ledger", "What pays?")
        for mount in player.view.horses:
            assert f"{mount.profit:+,}c" in next(
                r for r in player.rows if r.startswith(f" {mount.nickname} ")
            )


async def test_no_figure_is_cut_at_week_240(tmp_path):
    (tmp_path / "dear.toml").write_text(DEAR)
    campaign = Campaign.create("Old", seed=3, rules=tmp_path / "dear.toml", timed=False)
    for _ in range(239):
        campaign.do(EndWeek())
    assert campaign.view.balance < -(10**6)
    async with playing(campaign) as player:
        for _ in range(14):
            player.sees("Week 240", f"{campaign.view.balance:,}c")
            assert not re.search(r"[\d,]…", player.text), player.text
            await player.press("full_stop")
        assert type(player.app.page).__name__ == "StableScreen"
        await player.pilot.resize_terminal(200, 50)
        for key in "lt":
            await player.press(key)
            assert not re.search(r"[\d,]…", player.text), player.text


async def test_a_horse_that_has_left_keeps_its_return(campaign):
    mount = campaign.view.horses[0]
    campaign.do(Sell(mount.id))
    async with playing(campaign) as player:
        await player.click("Ledger", "What pays?")
        net = f"{mount.profit + mount.sale_price:+,}c"
        assert any("horse, gone" in row and net in row for row in player.rows), player.text
