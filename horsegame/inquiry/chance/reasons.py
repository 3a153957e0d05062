"""What the model is told of a position. It is all on show to the player."""

from functools import cached_property
from math import log, sqrt

from attrs import evolve

from horsegame.bots.expert.outlook import HOPELESS, Outlook, Prospect, log_odds
from horsegame.bots.expert.strength import Judge
from horsegame.engine.assign import why_idle
from horsegame.engine.championship.contract_terms import ContractStanding
from horsegame.engine.championship.family import match_in
from horsegame.engine.championship.match_view import LegShown
from horsegame.engine.model.match import LEGS_TO_WIN
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.view import View
from horsegame.inquiry.chance.model import Reasons

WON_AT_MEETS = "meets", "big-meets", "renown", "homebred-wins", "cards", "denials"
A_FORTUNE = 600
"""Coins beyond these were seldom put to use."""
A_POOR_ATTRIBUTE = 9


class Position:
    """A stable between two commands, in a year that has a Match."""

    def __init__(self, state: State, rules: Rules) -> None:
        self.state = state
        self.rules = rules
        self.view = View(state, rules)
        self.match = match_in(state)
        self.outlook = Outlook(self.view, Judge(self.match.family, rules))
        self.weeks_to_the_match = self.match.legs[0].week - state.turn

    # Contracts.

    @property
    def misses_allowed(self) -> int | None:
        """How many more contracts can be missed with the run going on, or None for any number."""
        run = self.state.championship
        if not (self.rules.contracts and run.counts_strikes):
            return None
        return self.rules.contracts.strikes - 1 - run.strikes

    @property
    def contracts_to_come(self) -> int:
        """How many seasons have still to open with a contract, before the Match's own."""
        year = self.rules.year
        assert year
        seasons = year.season_number(self.match.legs[0].week) - year.season_number(self.state.turn)
        return max(0, seasons - 1)

    def of_a_contract_to_come(self) -> Reasons:
        return {"unsigned": 1, "horses": len(self.state.horses) - 3, "debt": self._in_debt}

    def of_the_contract(self, contract: ContractStanding) -> Reasons:
        """Return the reasons why the running contract might be missed."""
        weeks = max(1, contract.due - self.state.turn + 1)
        left = contract.target - contract.progress
        reasons = self.of_a_contract_to_come() | {"unsigned": 0, contract.demand: 1}
        if contract.demand == "instalment":
            reasons["coins-short"] = max(-1, left / A_FORTUNE) / sqrt(weeks)
        elif left <= 0:
            return {"done": 1}
        elif contract.demand in WON_AT_MEETS:
            expected = weeks * self.view.championship.weekly_wins(contract.demand)
            reasons["wins-in-hand"] = log((expected + 0.2) / left)
            reasons["weeks"] = log(weeks)
        elif contract.demand in ("cups", "cup-places"):
            reasons["deck-for-the-cup"] = self._lead
        else:
            reasons["weeks-for-each"] = log(weeks / left)
        return reasons

    # The Match.

    @cached_property
    def _horses(self) -> list[Prospect]:
        """The horses that are free for a leg. One that cannot work is not ready until next week."""
        horses = []
        for horse in self.outlook.free:
            if why_idle(self.state.horses[horse.id], self.state, self.rules):
                horse = evolve(horse, ready=max(horse.ready, self.state.turn + 1))
            horses.append(horse)
        return horses

    @property
    def horses_free(self) -> list[str]:
        """The ids of the horses that have not had a leg."""
        return [horse.id for horse in self._horses]

    def of_a_leg(self, leg: LegShown, horse: str) -> Reasons | None:
        """Return the reasons why a leg might be won, or None if nobody can take it."""
        if leg.kind == "fight":
            return {"fight": 1}
        prospect = next((each for each in self._horses if each.id == horse), None)
        if not prospect or prospect.ready > leg.week:
            return None
        reasons = {leg.kind: 1, f"{leg.kind}-standing": self.outlook.standing(prospect, leg)}
        if leg.kind == "race":
            reasons[f"race-against-{self.match.family}"] = 1
        return reasons

    def of_the_match(self, line_up: float, missing: float) -> Reasons:
        """Return the reasons why a Match that has not begun might be won.

        `line_up` is the chance that the best line-up would have, and `missing` that of missing the
        running contract. All else is scaled by the share of the year that is left, so that the
        chance runs smoothly into the line-up's own as the Match begins.
        """
        state = self.state
        assert self.rules.year
        left = min(1, self.weeks_to_the_match / self.rules.year.weeks)
        time = sqrt(left)
        idle = [each for each in state.horses.values() if why_idle(each, state, self.rules)]
        return {
            "line-up": log_odds(line_up),
            "line-up-early": log_odds(line_up) * left,
            "weeks-left": left,
            "time": time,
            # The line-up knows only the horses that there are, and early on more will come.
            "horses-to-come": max(0, LEGS_TO_WIN - len(state.horses)) * left,
            "attributes": self._attributes() * time,
            "spirit": self._spirit() * time,
            "horses-off-work": len(idle) * time,
            "coins": min(1, max(0, state.balance) / A_FORTUNE) * left,
            "debt": self._in_debt * time,
            "contract-at-risk": missing * time,
            "rung": len(self.rules.rungs) * time / 5,
            "in-a-later-year": time if state.championship.past_matches else 0,
            f"against-{self.match.family}": time,
            f"background-{state.background}": left,
            f"difficulty-{state.difficulty}": left,
        }

    @property
    def _lead(self) -> float:
        """How far the best deck is ahead of the champion's."""
        outlook = self.outlook
        theirs = outlook.strength(outlook.champion)
        return max([HOPELESS, *(outlook.strength(horse) - theirs for horse in outlook.free)])

    @property
    def _in_debt(self) -> float:
        if self.state.balance >= 0:
            return 0
        return 1 + self.state.turns_in_debt

    def _attributes(self) -> float:
        """Return how good the stable is at meets, from each horse's two best attributes."""
        bests = (sorted(horse.attributes.values())[1:] for horse in self.outlook.free)
        return sum(sum(two) / 2 - A_POOR_ATTRIBUTE for two in bests) / 5

    def _spirit(self) -> float:
        """Return how many horses' worth of spirit the stable is short of, as a number below 0."""
        return sum(horse.spirit / horse.max_spirit - 1 for horse in self.state.horses.values())
