"""The chance to win one year's Match, from the model's three parts."""

from collections.abc import Sequence
from itertools import product

from attrs import Factory, evolve, frozen

from horsegame.bots.expert.outlook import chance, log_odds
from horsegame.engine.championship.family import match_in
from horsegame.engine.championship.leg_chances import chance_of_the_match
from horsegame.engine.championship.match_view import LegShown
from horsegame.engine.deciding import Decide
from horsegame.engine.game import decide
from horsegame.engine.model.commands import CommandContext
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.view import View
from horsegame.inquiry.chance.model import Model, Reasons
from horsegame.inquiry.chance.reasons import Position

HALF_AS_SURE = 12
"""So many weeks before the Match, a leg's log-odds are halved."""


@frozen
class Forecast:
    model: Model
    rules: Rules
    year: int = 0
    """How many Matches came before the one in question."""
    corrections: dict[tuple[int, str], float] = Factory(dict)
    """What a leg's own odds add to the model's log-odds, by the leg's number and the horse's id."""

    def knowing(self, state: State, leg: LegShown, horse: str, odds: float) -> "Forecast":
        """Return a forecast that agrees with the odds which a horse had, as it took its leg."""
        guess = self.of_a_leg(Position(state, self.rules), leg, horse)
        correction = {(leg.number, horse): log_odds(odds) - log_odds(guess)}
        return evolve(self, corrections=self.corrections | correction)

    def chance(self, state: State) -> float:
        """Return the chance from a state in which no race, fight or contest is under way."""
        run = state.championship
        if len(run.past_matches) > self.year:
            return float(run.past_matches[self.year].won)
        result = match_in(state).result
        if result.won or result.lost or state.ending:
            return float(result.won)
        position = Position(self._with_drafts_answered(state), self.rules)
        if position.weeks_to_the_match <= 0:
            return self._with_the_best_line_up(position, {})
        return self._of_lasting(position) * self.model.match.chance(self.reasons(position))

    def reasons(self, position: Position) -> Reasons:
        """Return the reasons why a Match that has not begun might be won."""
        line_up = self._with_the_best_line_up(position, {})
        return position.of_the_match(line_up, self.of_missing(position))

    def as_a_leg_begins(self, state: State, horse: str, odds: float) -> float:
        """Return the chance once a horse, or none, is entered for this week's leg at those odds."""
        return self._with_the_best_line_up(Position(state, self.rules), {horse: odds})

    def of_a_leg(self, position: Position, leg: LegShown, horse: str) -> float:
        """Return a horse's chance in a leg, or that of the hands in a fight.

        The further off the Match is, the nearer it is to an even chance.
        """
        reasons = position.of_a_leg(leg, horse)
        if not reasons and position.weeks_to_the_match <= 0:
            return 0
        guess = log_odds(self.model.leg.chance(reasons) if reasons else 0)
        guess += self.corrections.get((leg.number, horse), 0)
        return chance(guess / (1 + max(0, position.weeks_to_the_match) / HALF_AS_SURE))

    def of_missing(self, position: Position) -> float:
        """Return the chance that the running contract is missed, which is 0 if there is none."""
        contract = position.view.contract
        return self.model.contract.chance(position.of_the_contract(contract)) if contract else 0

    def _with_the_best_line_up(self, position: Position, entered: dict[str, float]) -> float:
        """Return the chance of two legs. `entered` has the horse and odds of any that has begun."""
        legs = position.outlook.legs
        known = [*map(float, position.match.result.legs), *entered.values()]
        horses = ["", *(key for key in position.horses_free if key not in entered)]
        chances = [
            {key: self.of_a_leg(position, leg, key) for key in horses}
            for leg in legs[len(entered) :]
        ]
        best = 0.0
        for line_up in product(horses, repeat=len(chances)):
            taking = [key for key in line_up if key]
            if len(set(taking)) == len(taking):
                to_come = [each[key] for each, key in zip(chances, line_up, strict=True)]
                best = max(best, chance_of_the_match([*known, *to_come]))
        return best

    def _of_lasting(self, position: Position) -> float:
        """Return the chance that the patrons do not end the run before the Match."""
        if position.misses_allowed is None:
            return 1
        missing = self.of_missing(position)
        later = self.model.contract.chance(position.of_a_contract_to_come())
        return _at_most(position.misses_allowed, [missing] + [later] * position.contracts_to_come)

    def _with_drafts_answered(self, state: State) -> State:
        """Return the state after the head lad's answers, so that a card counts once it is won."""
        context = CommandContext(state, self.rules)
        while context.state.draft and (question := View(context.state, self.rules).question):
            decide(context, Decide(question.advised))
        return context.state


def _at_most(count: int, chances: Sequence[float]) -> float:
    """Return the chance that no more than so many of some separate things happen."""
    if count < 0:
        return 0
    if not chances:
        return 1
    first, *rest = chances
    return first * _at_most(count - 1, rest) + (1 - first) * _at_most(count, rest)
