"""The player's chance to win at each point of a race, simulated between frames.

A figure is shown only once all its runs are in, so it never changes while it is on screen.
"""

import asyncio
from collections.abc import Collection, Sequence
from functools import lru_cache
from time import perf_counter

from horsegame.engine.model.race import Race
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.views.racing import CHANCE_RUNS, WinningChance, win_chances
from horsegame.ui.screens.race.cast import Billing, ours_in

SLICE = 0.004
"""Seconds of simulating, after which the screen has its turn."""
RUNS_AT_A_TIME = 2

# Kept, so that the result starts where the race left off.
_prospect = lru_cache(maxsize=128)(WinningChance)


async def on_the_race_card(race: Race, untried: Collection[int], rules: Rules) -> list[float]:
    """Work out each runner's chance, from what is known before the start."""
    shares: list[float] = []
    for latest in win_chances(race, untried, rules, CHANCE_RUNS, RUNS_AT_A_TIME):
        shares = latest
        await asyncio.sleep(0)
    return shares


class Chances:
    def __init__(self, race: Race, rules: Rules, billing: Billing | None = None) -> None:
        """Follow a race, whose race card showed the `billing`."""
        self._rules = rules
        self._billing = billing
        self.billed: float | None = None
        """The race card's chance, once it is known, if the start has told the player more."""
        self.backed: Sequence[int] = ours_in(race)
        """Whose chance is given. At the table, it is each rider's side in turn."""
        self._prospects: list[WinningChance] = []
        self.extend(race)

    def extend(self, race: Race) -> None:
        self._race = race
        for rounds in range(len(self._prospects), len(race.rounds) + 1):
            self._prospects.append(_prospect(race.cut_to(rounds), self._rules))

    def settled(self, rounds: int) -> bool:
        """Whether nothing is left to chance: the race is over, or all who are backed are out."""
        race = self._race
        racing = any(n in self.backed for n in race.after(rounds).order)
        return rounds == race.course.rounds or not racing

    def after(self, rounds: int) -> float | None:
        """The chance after this many rounds, or None until it has been worked out."""
        if self.settled(rounds):
            return float(self._race.after(rounds).order[0] in self.backed)
        prospect = self._prospects[rounds]
        if prospect.runs < CHANCE_RUNS:
            return None
        return sum(prospect.winners[n] for n in self.backed) / prospect.runs

    def all(self) -> list[float | None]:
        """The chance at the start, and after each round until it was settled."""
        chances = []
        for rounds in range(len(self._prospects)):
            chances.append(self.after(rounds))
            if self.settled(rounds):
                break
        return chances

    async def refine(self, rounds: int) -> bool:
        """Work out one more figure, this round's or the nearest. Return False once all are done."""
        wanted = [n for n in range(len(self._prospects)) if self.after(n) is None]
        if not wanted:
            return await self._recall_the_race_card()
        nearest = min(reversed(wanted), key=lambda n: abs(n - rounds))
        prospect = self._prospects[nearest]
        while prospect.runs < CHANCE_RUNS:
            until = perf_counter() + SLICE
            while prospect.runs < CHANCE_RUNS and perf_counter() < until:
                prospect.simulate(1)
            await asyncio.sleep(SLICE / 4)
        return True

    async def _recall_the_race_card(self) -> bool:
        """Work out `billed` if it is wanted, and return whether it was."""
        billing = self._billing
        if not billing or self.billed is not None or self._race.rounds:
            return False
        if not billing.untried:
            return False
        shares = await on_the_race_card(billing.race, billing.untried, self._rules)
        self.billed = sum(shares[n - 1] for n in self.backed)
        return True
