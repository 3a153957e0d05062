"""A year on screen, under rules that are rich and sure to bring raids and happenings.

What a week allows depends on its dice, so each errand is run in the first week that suits it.
"""

import shutil
from collections import Counter

from horsegame import Assign, Breed, Build, Buy, Campaign, Evolve, Job
from horsegame.campaign import history_of, save_of
from horsegame.store.verify import verify_save
from tests.support.player import playing
from tests.support.rulesets import EVENTFUL

RACE = Job("race", "village")


class Keys:
    """Deals with whatever a week opens with, and notes what that was."""

    def __init__(self, player):
        self.player, self.met = player, Counter()

    async def answer(self, key, words):
        self.player.sees(words)
        await self.player.press(key)

    async def carry_on(self):
        await self.answer("enter", "carry on")

    async def choose(self, number, option):
        await self.answer(str(number), option.label[:20])

    async def end_week(self, suggested=True):
        turn = self.player.view.turn
        if suggested:
            await self.answer("a", "suggest")
        await self.answer("g", "run week")
        await self.read_report(turn)

    async def read_report(self, turn):
        self.player.sees(f"Week {turn}", "leaves you")
        await self.carry_on()
        await self.meet_the_week()

    async def meet_the_week(self):
        if question := self.player.view.question:
            self.player.sees(question.title)
            await self.choose(len(question.options), question.options[-1])
            self.met["happening"] += 1
            await self.carry_on()
        elif self.player.view.encounter:
            await self.meet_raiders()
        assert self.player.view.phase in ("stable", "over")

    async def meet_raiders(self):
        """A fight may cost a horse that an errand needs, so it comes last."""
        self.player.sees("A raid on the yard")
        if not self.met["pay"]:
            await self.answer("p", "p pay")
            self.met["pay"] += 1
        elif self.player.view.turn < 19:
            await self.answer("h", "hide the horses")
            self.met["hide"] += 1
        else:
            await self.answer("f", "f fight")
            if self.player.view.fight:
                await self.answer("k", "skip to the end")
                await self.carry_on()
            self.met["fight"] += 1
        self.player.sees("When the dust settles")
        await self.carry_on()

    async def wait_for(self, command):
        """Play weeks until one allows the command, which may be a function of the view."""
        for _ in range(12):
            view = self.player.view
            wanted = command(view) if callable(command) else command
            if wanted and not view.why_not(wanted):
                return
            await self.end_week()
        raise AssertionError(f"no week allowed {wanted}")

    async def see_out_the_year(self):
        for _ in range(self.player.view.turn, 25):
            await self.end_week()
        self.player.sees("The last week is run")
        assert set(+self.met) == {"happening", "pay", "hide", "fight"}


class Mouse(Keys):
    async def answer(self, key, words):
        await self.player.click(words)

    async def choose(self, number, option):
        await self.player.click(option.label[:20])
        if self.player.view.question:
            await self.player.click("enter choose")


def first_horse_races(view):
    return Assign({view.horses[0].id: RACE})


async def test_a_whole_campaign_by_keyboard(saves):
    saves.mkdir()
    shutil.copy(EVENTFUL, saves)
    async with playing() as player:
        owner = Keys(player)
        await player.press("n", *"Keys", "down", "1", "down", *["right"] * 3, "enter")
        player.sees("Pick your first horse")
        assert player.view.rules.name == "eventful"
        await player.press("enter", "n", *"Ned", "enter")
        player.sees("Week 1 of 24", "1 Ned")
        ned = player.view.horses[0].id

        await owner.wait_for(first_horse_races)
        turn, rows = player.view.turn, [opening.job for opening in player.view.openings(ned)]
        await player.press(*["down"] * rows.index(RACE), "enter")
        player.sees("The course", "to win")
        await player.press("enter", "g", "s")
        player.sees("round 2 of", "Hold", "%")
        digest = player.app.campaign.digest

    async with playing() as player:
        owner.player = player
        await player.press("c")
        assert player.app.campaign.digest == digest
        player.sees("round 2 of")
        await player.press("k")
        player.sees("Decided", "1st")
        await player.press("enter")
        player.sees("Ned")
        await owner.read_report(turn)

        await owner.wait_for(Evolve(ned, "spirit"))
        await player.press("e", "enter")
        player.sees("Ned evolves", "maximum spirit")
        await player.press("enter")
        await owner.end_week(suggested=False)

        await owner.wait_for(Buy())
        turn, herd = player.view.turn, len(player.view.horses)
        await player.press("d", "end", "enter")
        player.sees("Sold!")
        await player.press("escape")
        assert len(player.view.horses) == herd + 1
        bought = player.view.horses[-1].id
        await owner.end_week(suggested=False)

        await player.press("t", "down", "enter", *"other", "enter")
        player.sees("Keys · other", f"Week {turn} of 24")
        assert bought not in {mount.id for mount in player.view.horses}
        await owner.meet_the_week()
        await owner.see_out_the_year()
        player.sees("The reckoning", f"{player.view.score.total:,}")
        await player.press("c")
        player.sees("Week 25 ")
        assert verify_save(save_of(player.app.campaign)).ok


async def test_a_whole_campaign_by_mouse():
    Campaign.create("Mouse", seed=1, rules=EVENTFUL).close()
    async with playing(size=(120, 40)) as player:
        owner = Mouse(player)
        await player.click("Load", "open")
        await player.click(player.view.choices[1].name[:12], "take this one")
        assert player.view.horses[0].id == "founder/2"
        await player.click(player.view.openings("founder/2")[0].name)
        await owner.end_week(suggested=False)
        await owner.wait_for(lambda view: (jobs := view.last_weeks_jobs()) and Assign(jobs))
        meets = player.view.horses[0].meets
        await player.click("same again")
        await owner.end_week(suggested=False)
        assert player.view.horses[0].meets == meets + 1 > 1

        await owner.wait_for(Build())
        stalls = player.view.stalls
        await player.click("u build", "s stalls", "Build 1 stall", "esc back")
        assert player.view.stalls == stalls + 1
        await owner.end_week(suggested=False)

        await owner.wait_for(first_horse_races)
        turn, lemons = player.view.turn, player.view.gear.get("lemon", 0)
        await player.click("d dealer", "tack shop", "Lemon", "buy one", "esc back", "esc back")
        assert player.view.gear["lemon"] == lemons + 1
        await player.click("village race", "enter the race", "run week")
        await player.click("Tricks", "Lemon", "Hold")
        assert player.view.gear.get("lemon", 0) == lemons
        await player.click("auto", "replay", "skip", "carry on")
        await owner.read_report(turn)
        await player.click("f form", "result")
        player.sees("Decided")
        await player.click("carry on", "back")

        await owner.wait_for(lambda view: view.stud and Breed("founder/2", view.stud.mount.id))
        await player.click("b breed", player.view.horses[0].name, "champion", "breed!")
        player.sees("Meet the foal", "Pedigree", player.view.stud.mount.name)
        await player.click("back")
        await owner.end_week(suggested=False)
        await player.click("l ledger", "Breeding")
        player.sees("was bred from")
        assert "was fed" not in player.text
        await player.click("back", "quit", "Continue")
        await owner.see_out_the_year()
        campaign = player.app.campaign
        assert sum(line.amount for line in history_of(campaign).ledger()) == campaign.view.balance
