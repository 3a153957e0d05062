from horsegame import Campaign
from horsegame.campaign import chronicle_of, save_of
from horsegame.store.checkup import verify
from tests.ui.player import playing


async def test_a_whole_campaign_by_keyboard():
    async with playing() as player:
        await player.press("n", *"Keys", "down", "1", "enter")
        player.sees("Pick your first horse")
        await player.press("enter", "n", *"Ned", "enter")
        player.sees("Week 1 of 24", "1 Ned")
        for _ in range(8):
            await player.press("a", "g", "enter")

        await player.press("e", "enter")
        player.sees("Ned evolves", "maximum spirit")
        await player.press("enter", "g", "enter")

        await player.press(*["down"] * 6, "enter")
        player.sees("Race card", "pacer")
        await player.press("enter", "g", "s")
        player.sees("round 2/", "Hold", "%")
        digest = player.app.campaign.digest

    async with playing() as player:
        await player.press("c")
        assert player.app.campaign.digest == digest
        player.sees("round 2/")
        await player.press("k")
        player.sees("Decided", "1st")
        await player.press("enter")
        player.sees("Week 10", "Ned")
        await player.press("enter", "d", "end", "enter")
        player.sees("Sold!")
        await player.press("escape", "g", "enter")
        assert len(player.view.horses) == 2

        await player.press("t", "down", "enter", *"other", "enter")
        player.sees("Keys · other", "Week 11 of 24")
        assert len(player.view.horses) == 1
        while not player.view.over:
            await player.press("a", "g", "enter")
        player.sees("The last week is run", "The reckoning", str(player.view.score.total))
        await player.press("c")
        player.sees("Week 25 ")
        assert verify(save_of(player.app.campaign)).ok


async def test_a_whole_campaign_by_mouse():
    Campaign.create("Mouse", seed=1).close()
    async with playing(size=(120, 40)) as player:

        async def weeks(count):
            for _ in range(count):
                await player.click("suggest", "run week", "carry on")

        await player.click("Load", "open")
        await player.click(player.view.choices[1].name[:12], "take this one")
        assert player.view.horses[0].id == "founder/2"
        await player.click(player.view.openings("founder/2")[0].name, "run week", "carry on")
        await player.click("same again", "run week", "carry on")
        assert player.view.horses[0].meets == 2
        await weeks(6)

        await player.click("build", "Build 1 stall", "run week", "carry on")
        assert player.view.stalls == 2
        await player.click("dealer", "tack shop", "Lemon", "buy one", "esc back", "esc back")
        await player.click("village race", "enter the race", "run week")
        await player.click("action", "Lemon", "Hold")
        assert not player.view.gear
        await player.click("auto", "replay", "skip", "carry on", "carry on")
        await player.click("form", "result")
        player.sees("Decided")
        await player.click("carry on", "back")
        await weeks(3)

        await player.click("breed", player.view.horses[0].name, "champion", "breed!")
        player.sees("Meet the foal", "Pedigree", player.view.stud.mount.name)
        await player.click("back", "run week", "carry on")
        await player.click("ledger", "Breeding")
        player.sees("was bred from")
        assert "was fed" not in player.text
        await player.click("back", "quit", "Continue")
        await weeks(25 - player.view.turn)
        player.sees("The last week is run")
        campaign = player.app.campaign
        assert sum(line.amount for line in chronicle_of(campaign).ledger()) == campaign.view.balance
