"""A standard campaign's errands, one after another: by keys, and then by mouse."""

from horsegame import Campaign, Job
from horsegame.campaign import history_of, save_of
from horsegame.store.verify import verify_save
from tests.support.owners import Keys, Mouse
from tests.support.player import playing

RACE = Job("race", "village")
RULES = (
    "raids = false\nfate = false\nadvancement.turns = 1\nstart.purse_unit = 2000\nstart.turns = 4"
)


def row_of(player, job):
    return [row.job for row in player.app.screen.board.jobs.rows].index(job)


async def end_week(owner):
    await owner.answer("g", "Run week")
    await owner.reach_the_stable()


async def test_by_keyboard_with_a_break_in_the_middle_of_a_race(saves):
    saves.mkdir()
    (saves / "brief.toml").write_text(RULES)
    async with playing() as player:
        await player.press("o", *"Keys", "down", "1", "down", *["right"] * 3, "enter")
        player.sees("Pick your first horse")
        await player.press("enter", "n", *"Ned", "enter")
        player.sees("Week 1/4", "1 Ned")
        await player.press(*["down"] * row_of(player, RACE), "enter")
        player.sees("The course", "to win")
        await player.press("enter", "g", "s")
        player.sees("round 2 of", "Hold", "%")
        digest = player.app.campaign.digest

    async with playing() as player:
        owner = Keys(player)
        await player.press("c")
        assert player.app.campaign.digest == digest
        await owner.reach_the_stable()
        await player.press("e")
        player.sees("there is no buying")
        await player.press("enter")
        player.sees("Ned evolves", "maximum spirit")
        await player.press("enter")
        player.sees("This week: the horses' work")
        await end_week(owner)

        await player.press("d", "end", "enter")
        player.sees("Yours!")
        await player.press("escape")
        assert len(player.view.horses) == 2
        await end_week(owner)
        await player.press("t", "down", "enter")
        assert (player.app.campaign.branch_name, len(player.view.horses)) == ("week 3 again", 1)
        await end_week(owner)
        await end_week(owner)
        player.sees("The last week is run", "Of your")
        await player.press("c")
        player.sees("Week 5 ")
        assert verify_save(save_of(player.app.campaign)).ok


async def test_by_mouse(tmp_path):
    (tmp_path / "brief.toml").write_text(RULES.replace("turns = 4", "turns = 9"))
    Campaign.create("Mouse", seed=1, rules=tmp_path / "brief.toml").close()
    async with playing(size=(120, 40)) as player:
        owner = Mouse(player)
        await player.click("Load", "Open")
        await owner.take_card(1)
        assert player.view.horses[0].id == "founder/2"
        await owner.give(0, 5)
        await end_week(owner)
        await player.click("Same again")
        await end_week(owner)
        assert player.view.horses[0].meets == 2

        await player.click("Yard", "Build or pull down", "Build 1 stall", "Stable  R")
        assert player.view.stalls == 2
        await end_week(owner)

        await player.click("Market", "Tack shop", "Lemon", "Buy one", "Races", "Enter ")
        assert (player.view.yard.gear, list(player.app.plan.jobs.values())) == (
            {"lemon": 1},
            [RACE],
        )
        await player.click("Stable  R", "Run week", "Tricks", "Lemon", "Hold")
        assert not player.view.yard.gear.get("lemon")
        await owner.reach_the_stable()
        await player.click("Races", "Form book", "Result", "Back", "Breeding", "Breed:")
        player.sees("Meet the foal")
        await player.click("Its own page")
        player.sees("Pedigree", player.view.stud.mount.name)
        await player.click("Back", "Ledger", "Every entry", "Breeding")
        player.sees("was bred from")
        assert "was fed" not in player.text
        campaign = player.app.campaign
        assert sum(line.amount for line in history_of(campaign).ledger()) == campaign.view.balance
