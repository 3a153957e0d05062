"""How wonderful the horses, how magnificent the stables."""

from attrs import frozen

from horsegame.engine.model.horse import Horse
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.prices import worth_of


@frozen
class Score:
    horses: int
    pasture: int
    stables: int
    renown: int
    cash: int

    @property
    def total(self) -> int:
        return self.horses + self.pasture + self.stables + self.renown + self.cash


def points_for(horse: Horse, rules: Rules) -> int:
    scoring = rules.score
    points = worth_of(horse, rules) // scoring.worth_divisor
    for score in horse.razzledazzle, horse.gumption, horse.moxie:
        if score > scoring.attribute_over:
            points += (score - scoring.attribute_over) * scoring.attribute_points
    return points


def cost_of_buildings(state: State, rules: Rules) -> int:
    built = state.buildings
    return sum(
        rules.buildings[name].price * built[: n + 1].count(name) for n, name in enumerate(built)
    )


def score_of(state: State, rules: Rules) -> Score:
    scoring = rules.score
    return Score(
        horses=sum(points_for(horse, rules) for horse in state.horses.values()),
        pasture=state.pasture_points,
        stables=len(state.horses) * rules.stalls.price // scoring.stall_divisor
        + cost_of_buildings(state, rules) // scoring.building_divisor,
        renown=state.renown * scoring.renown_points,
        # Towards zero, so that a coin of debt costs no more than a coin of cash earns.
        cash=abs(state.balance) // scoring.cash_divisor * (-1 if state.balance < 0 else 1),
    )


def rank_for(points: int, rules: Rules) -> str:
    ranks = sorted(rules.score.ranks, key=lambda rank: rank.points)
    return next((rank for rank in reversed(ranks) if points >= rank.points), ranks[0]).title
