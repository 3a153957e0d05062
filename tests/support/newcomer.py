"""Somebody who has never played, reads every screen, and clicks only gold buttons."""

import re
from collections import defaultdict
from contextlib import suppress
from functools import lru_cache

from horsegame.ui.first_run import parts
from tests.support.waiting import until

GAME_WORDS = {
    "Razzledazzle": "razzle(dazzle)?", "Gumption": "gumption", "Moxie": "moxie", "bow": "a bow",
    "branch": "branch(es)?", "brass": "brass(es)?",
    "contest": "contests?", "contested": "contested", "contract": "contracts?", "cup": "cups?",
    "debut": "debuts?", "deck": "decks?", "dig deep": "digs?|digging|dug",
    "drill": "drill(s|ed|ing)?",
    "fashion": "fashions?", "foreclosure": "foreclos(es?|ed|ures?)",
    "ground": "grounds?", "hands": "hands(?! you| over)|hired hand",
    "happening": "a happening|happenings", "kick": "kick(s|ed)?", "kit": "kits?",
    "rung": r"(next|a) rung|rung \d+", "lair": "lairs?", "ledger": "ledgers?", "leg": "legs?",
    "mark": r"(a|\d+) marks?", "Match": "match", "meet": "meets?", "morale": "morale",
    "mortgage": "mortgages?", "move": "moves?", "need": "(the|its|a|your|full) need",
    "pace": "pacer?s?", "plain": "plain",
    "quirk": "quirks?", "renown": "renown", "ruin": "ruins?", "save": r"(a|no|\d+) saves?",
    "scout": "scouts?",
    "skill": "skill", "slipstream": "slipstream", "slump": "slump(s|ed)?|crushed",
    "spirit": "spirits?", "sprint": "sprint(s|ed|ing)?", "stamina": "stamina",
    "strength": "strength", "stud": "stud", "suit": "suits?",
    "timeline": "timelines?", "tired": "tire[sd]?|tiredness|exhaustion", "trick": "tricks?",
    "zone": "zones?",
}  # fmt: skip
"""The words to which the Championship gives a meaning of its own, with their other forms.

One that is also everyday English, as in "needs a rest", is matched in its game sense. One that
means what it means anywhere, as upkeep, a patron or a dud do, is left out.
"""

A_NAME = re.compile(r"\b(?!(?:The|A|Your|No|Win) )[A-Z][\w']+(?: (?:of |the )*[A-Z][\w']+)+")
"""Such as the Daffodil Cup or Second Wind. It names one thing, and asks nothing of the reader."""


@lru_cache(maxsize=16)
def game_words_in(text):
    text = A_NAME.sub("", text)
    return frozenset(
        word for word, forms in GAME_WORDS.items() if re.search(rf"\b({forms})\b", text, re.I)
    )


def _on_one_line(text):
    return " ".join(text.replace("│", " ").split())


class Newcomer:
    def __init__(self, player):
        self.player = player
        self._has_seen_the_board = False
        self.introduced = set()
        self.unexplained = {}
        """Each word that was on screen before its sentence, with that screen."""
        self.new_words = defaultdict(list)
        """By week. The horse, the family and the trial come before week 1, a screen at a time."""
        self.screens = []

    @property
    def screen(self):
        return type(self.player.app.screen).__name__

    @property
    def _when(self):
        if not self._has_seen_the_board:
            return f"screen {len(self.screens)}"
        return f"week {self.player.view.turn}"

    def _sentences(self):
        """Everything that the head lad might be saying by way of an introduction."""
        app = self.player.app
        said = [app.guide.sentence(part) for part in parts()]
        if self.screen == "TrialScreen":
            said.append(app.screen._trial.sentence())
        return filter(None, said)

    def _explained_in(self, text):
        flat = _on_one_line(text)
        return game_words_in("\n".join(s for s in self._sentences() if _on_one_line(s) in flat))

    def _has_caught_up(self):
        """Whether each new word has its sentence, which may be drawn a frame after it."""
        text = self.player.text
        new = game_words_in(text) - self.introduced - self.unexplained.keys()
        return not new or new <= self._explained_in(text)

    async def read(self):
        with suppress(TimeoutError):
            await until(self._has_caught_up, seconds=5)
        toasts = [each.message for each in self.player.app._notifications]
        text = "\n".join([self.player.text, *toasts])
        self.screens.append(text)
        if self.screen == "StableScreen":
            self._has_seen_the_board = True
        known = self.introduced | self.unexplained.keys()
        if game_words_in(text) - self.introduced:
            self.introduced |= self._explained_in(text)
        for word in sorted(game_words_in(text) - known):
            self.new_words[self._when].append(word)
            if word not in self.introduced:
                self.unexplained[word] = text

    async def step(self):
        """Read the screen, and click what is gold. On a board with no plan, that is Suggest."""
        player = self.player
        assert not player.app.failure
        await until(lambda: self._way_on and self._way_on.region)
        await self.read()
        await player.click_at(*map(int, self._way_on.region.center))

    @property
    def _way_on(self):
        """The gold button or, in a cup or a leg, which have none, the head lad's."""
        if self.screen == "CardRaceScreen":
            return next(iter(self.player.app.screen.query("Button.-main")), None)
        return self.player.gold

    async def play_to_the_ending(self):
        while self.screen != "EndingScreen":
            assert len(self.screens) < 1000, f"stuck on:\n{self.player.text}"
            await self.step()
        await self.read()
