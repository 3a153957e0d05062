"""The player's chance to win at each point of a race, simulated between frames."""

import asyncio
from collections.abc import Sequence
from functools import lru_cache
from time import perf_counter

from horsegame.engine.model.race import Race
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.views.racing import CHANCE_RUNS, WinningChance
from horsegame.ui.screens.race.cast import ours_in

FIRST_LOOK = 100
"""How many runs will do for a figure, until there are all of them."""
SLICE = 0.002
"""Seconds of simulating, after which the screen has its turn."""

# Kept, so that the result starts where the race left off.
_prospect = lru_cache(maxsize=128)(WinningChance)


class Chances:
    def __init__(self, race: Race, rules: Rules, dug: bool = True) -> None:
        """Without `dug`, a dig counts towards the round that it is for, and not the one before."""
        self._rules = rules
        self._dug = dug
        self.backed: Sequence[int] = ours_in(race)
        """Whose chance is given. At the table, it is each rider's side in turn."""
        self._prospects: list[WinningChance] = []
        self.extend(race)

    def extend(self, race: Race) -> None:
        self._race = race
        del self._prospects[-1:]  # Digging deep may have changed the hand since.
        for rounds in range(len(self._prospects), len(race.rounds) + 1):
            self._prospects.append(_prospect(race.cut_to(rounds, self._dug), self._rules))

    def settled(self, rounds: int) -> bool:
        """Whether nothing is left to chance: the race is over, or all who are backed are out."""
        race = self._race
        racing = any(n in self.backed for n in race.after(rounds).order)
        return rounds == race.course.rounds or not racing

    def after(self, rounds: int) -> float | None:
        """The chance after this many rounds, or None until there are runs enough to go by."""
        if self.settled(rounds):
            return float(self._race.after(rounds).order[0] in self.backed)
        prospect = self._prospects[rounds]
        wins = sum(prospect.winners[n] for n in self.backed)
        return wins / prospect.runs if prospect.runs >= FIRST_LOOK else None

    def all(self) -> list[float | None]:
        """The chance at the start, and after each round."""
        return [self.after(n) for n in range(len(self._prospects))]

    async def refine(self, rounds: int) -> bool:
        """Bring one figure a stage on, this round's or the nearest. False once all are done."""

        def priority(n: int) -> tuple[bool, float]:
            can_wait = self._prospects[n].runs >= FIRST_LOOK and n != rounds
            return can_wait, abs(n - rounds - 0.4)  # Of two as near, the later comes first.

        wanted = [
            n
            for n, prospect in enumerate(self._prospects)
            if prospect.runs < CHANCE_RUNS and not self.settled(n)
        ]
        if not wanted:
            return False
        prospect = self._prospects[min(wanted, key=priority)]
        goal = FIRST_LOOK if prospect.runs < FIRST_LOOK else CHANCE_RUNS
        while prospect.runs < goal:
            until = perf_counter() + SLICE
            while prospect.runs < goal and perf_counter() < until:
                prospect.simulate(1)
            await asyncio.sleep(SLICE / 2)
        return True
