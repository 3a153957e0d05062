"""Two owners who play whatever is on the screen, one by keys alone and one by mouse alone."""

from collections import Counter

ANSWERS = {
    "PickScreen": ("enter", "Take "),
    "MeetsScreen": ("enter", "Carry on"),
    "ReportDialog": ("enter", "Carry on"),
    "RaceResultScreen": ("enter", "Carry on"),
    "Scene": ("enter", " ▶ "),
    "RaceScreen": ("k", "k skip"),
    "CardRaceScreen": ("k", "k skip"),
    "CallScreen": ("enter", " ▶"),
}


class Keys:
    def __init__(self, player):
        self.player, self.met = player, Counter()

    @property
    def screen(self):
        return type(self.player.app.screen).__name__

    async def answer(self, key, words):
        self.player.sees(words)
        await self.player.press(key)

    async def pick(self, n):
        """One of a dialog's answers."""
        await self.player.press(*["down"] * n, "enter")

    async def take_the_advice(self):
        await self.player.press("enter")

    async def take_card(self, n):
        await self.player.press(*["right"] * n, "enter")

    async def give(self, stall, row):
        await self.player.press(str(stall + 1), "home", *["down"] * row, "space")

    async def reach_the_stable(self, prefer=lambda option: 0):
        """Deal with everything else, taking the card that `prefer` rates highest."""
        while (screen := self.screen) not in ("StableScreen", "EndingScreen"):
            self.met[screen] += 1
            assert self.met[screen] < 200, f"stuck on:\n{self.player.text}"
            view = self.player.view
            if screen in ANSWERS:
                await self.answer(*ANSWERS[screen])
            elif screen == "ContestScreen":
                await self.answer("enter", "Carry on" if view.match.contest.over else "Go on")
            elif screen == "LearningScreen":
                await self.take_the_advice()
            elif screen == "Ask":
                await self.pick(1)
            elif screen == "LineUpScreen":
                pay = view.balance >= view.trouble.encounter.toll
                await self.answer(*(("p", "p Pay") if pay else ("h", "h Hide")))
            else:
                cards = view.question.options[: len(self.player.app.screen.query("OptionCard"))]
                open_cards = (n for n, option in enumerate(cards) if not option.closed)
                await self.take_card(max(open_cards, key=lambda n: prefer(cards[n])))


class Mouse(Keys):
    async def answer(self, key, words):
        await self.player.click(words)

    async def click_on(self, selector, n=0):
        region = self.player.app.screen.query(selector)[n].region
        await self.player.click_at(region.x + 2, region.y + region.height // 2)

    async def pick(self, n):
        await self.click_on("AnswerButton", n)

    async def take_the_advice(self):
        await self.click_on("Button.-primary")

    async def take_card(self, n):
        await self.click_on("OptionCard", n)
        await self.click_on("Button.-primary")

    async def give(self, stall, row):
        board = self.player.app.screen.board
        left, pitch, _ = board.columns_in(board.size.width)
        await self.player.click_at(left + pitch * stall + 3, board.region.y + row)
